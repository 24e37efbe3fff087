#include "config/JunosStatements.h"
#include "core/Tr.h"
#include "core/system/Files.h"

#include <QRegularExpression>

namespace labgate::config {
namespace {

using Kind = ConfigNode::Kind;

constexpr qsizetype deepest = 64;

Result<ConfigNodes> readBraces(const QString &text)
{
    static const QRegularExpression token(R"((?s)/\*.*?\*/|#[^\n]*+|"(?:[^"\\]++|\\.)*+"|[{};\[\]"]|[^\s{};\[\]"]++)");
    TreeBuilder tree;
    std::vector<size_t> open{TreeBuilder::top};
    QStringList words;
    int number = 1;
    qsizetype counted = 0;
    const auto lineOf = [&](qsizetype offset) { return int(QStringView(text).first(offset).count(u'\n')) + 1; };
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        const QString word = match.captured();
        if (word.startsWith('#') || word.startsWith(u"/*"))
            continue;
        if (words.isEmpty()) {
            number += int(QStringView(text).sliced(counted, match.capturedStart() - counted).count(u'\n'));
            counted = match.capturedStart();
            tree.setLineNumber(number);
        }
        if (word == u"\"")
            return errorAt(lineOf(match.capturedStart()), Tr::tr("The quote %1 is never closed.").arg(word));
        if (word == u"}") {
            if (open.size() == 1 || !words.isEmpty())
                return errorAt(lineOf(match.capturedStart()), Tr::tr("A brace closes where none can."));
            open.pop_back();
        } else if (word == u"{" || word == u";") {
            const bool isInactive = words.removeOne(inactiveMark);
            words.removeOne("protect:");
            words.removeOne("replace:");
            if (words.isEmpty() || std::ssize(open) > deepest)
                return errorAt(lineOf(match.capturedStart()), Tr::tr("A statement is missing or nested too deeply."));
            const size_t node = tree.enter(open.back(), std::exchange(words, {}).join(' '),
                                           word == u"{" ? Kind::Section : Kind::Statement);
            if (isInactive)
                tree.enter(node, inactiveMark, Kind::Statement);
            if (word == u"{")
                open.push_back(node);
        } else {
            words << word;
        }
    }
    if (open.size() > 1 || !words.isEmpty())
        return errorAt(lineOf(text.size()), Tr::tr("The config ends in the middle of a statement."));
    return tree.nodes();
}

Result<ConfigNodes> readSetLines(const std::vector<SourceLine> &lines)
{
    TreeBuilder tree;
    for (const SourceLine &line : lines) {
        const QStringList words = quotedWords(line.text);
        const QString verb = words.value(0);
        if (words.size() < 2 || (verb != u"set" && verb != u"deactivate" && verb != u"protect"))
            return noConfigLine(line);
        if (hasOpenQuote(line.text))
            return errorAt(line.number, Tr::tr("The quote %1 is never closed.").arg('"'));
        tree.setLineNumber(line.number);
        if (verb == u"set")
            addJunosPath(tree, words.mid(1));
        else if (verb == u"deactivate")
            addJunosInactiveMark(tree, words.mid(1));
    }
    return tree.nodes();
}

} // namespace

Result<ConfigNodes> readJunos(const QString &text)
{
    std::vector<SourceLine> lines = sourceLines(text);
    std::erase_if(lines, [](const SourceLine &line) { return line.text.startsWith('#'); });
    const bool isSetForm =
        !lines.empty() && lines.front().text.startsWith(u"set ") && !lines.front().text.endsWith(';');
    return isSetForm ? readSetLines(lines) : readBraces(unixText(text).chopped(1));
}

} // namespace labgate::config
