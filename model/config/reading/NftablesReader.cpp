#include "Readers.h"
#include "core/Tr.h"

namespace labgate::config {
namespace {

/// With single spaces, and without a comment such as `# handle 4`.
QString cleaned(const QString &line)
{
    QStringList words = quotedWords(line);
    words.erase(std::ranges::find_if(words, [](const QString &word) { return word.startsWith('#'); }), words.end());
    return words.join(' ');
}

/// How many more braces open than close, outside quotes.
qsizetype openBraces(const QString &line)
{
    qsizetype open = 0;
    bool isQuoted = false;
    for (const QChar character : line) {
        isQuoted ^= character == '"';
        open += isQuoted ? 0 : (character == '{') - (character == '}');
    }
    return open;
}

} // namespace

Result<ConfigNodes> readNftables(const QString &text)
{
    const std::vector<SourceLine> lines = sourceLines(text);
    const Error cutShort =
        errorAt(lines.empty() ? 1 : lines.back().number, Tr::tr("The config ends in the middle of a statement."));
    TreeBuilder tree;
    std::vector<size_t> open{TreeBuilder::top};
    for (size_t i = 0; i < lines.size(); ++i) {
        QString line = cleaned(lines[i].text);
        if (line.isEmpty() || (open.size() == 1 && line == u"flush ruleset"))
            continue;
        if (line == u"}") {
            if (open.size() == 1)
                return errorAt(lines[i].number, Tr::tr("A brace closes where none can."));
            open.pop_back();
        } else if (open.size() == 1 && !(line.startsWith(u"table ") && line.endsWith('{'))) {
            return noConfigLine(lines[i]);
        } else if (line.endsWith('{') && open.size() < 3) {
            // Only a table and its objects are blocks. Further in, a brace starts the elements of a set.
            open.push_back(tree.enter(open.back(), line.chopped(1).trimmed()));
        } else {
            for (qsizetype depth = openBraces(line); depth > 0;) {
                if (++i == lines.size())
                    return cutShort;
                const QString more = cleaned(lines[i].text);
                depth += openBraces(more);
                line += ' ' + more;
            }
            tree.add(open.back(), line, ConfigNode::Kind::Statement);
        }
    }
    if (open.size() > 1)
        return cutShort;
    return tree.nodes();
}

} // namespace labgate::config
