#include "Readers.h"
#include "core/Tr.h"

namespace labgate::config {

Result<ConfigNodes> readRouterOs(const QString &text)
{
    static const QStringList verbs{"add", "set", "remove", "enable", "disable", "unset"};
    const std::vector<SourceLine> lines = sourceLines(text);
    TreeBuilder tree;
    std::optional<size_t> menu;
    for (size_t i = 0; i < lines.size(); ++i) {
        const SourceLine &first = lines[i];
        QString line = lines[i].text;
        if (line.startsWith('#'))
            continue;
        // An export breaks a long line anywhere, even inside a word.
        while (line.endsWith('\\')) {
            if (++i == lines.size())
                return errorAt(first.number, Tr::tr("The config ends in the middle of a statement."));
            line.chop(1);
            // A blank that would start the next line is written as `\_`, so it depends on where the break falls.
            line += lines[i].text.startsWith(u"\\_") ? ' ' + lines[i].text.mid(2) : lines[i].text;
        }
        if (hasOpenQuote(line))
            return errorAt(first.number, Tr::tr("The quote %1 is never closed.").arg('"'));
        tree.setLineNumber(first.number);
        QStringList words = quotedWords(line);
        // Version 7 also takes `/ip/address/add`.
        if (line.startsWith('/'))
            words = words.front().split('/', Qt::SkipEmptyParts) + words.mid(1);
        const auto verb = std::ranges::find_if(words, [](const QString &word) { return verbs.contains(word); });
        if (line.startsWith('/'))
            menu = tree.enter(TreeBuilder::top, '/' + QStringList(words.begin(), verb).join(' '));
        else if (!menu || verb != words.begin())
            return noConfigLine(first);
        if (verb != words.end())
            tree.add(*menu, QStringList(verb, words.end()).join(' '), ConfigNode::Kind::Statement);
    }
    return tree.nodes();
}

} // namespace labgate::config
