#include "ConfigPaths.h"

#include <QRegularExpression>
#include <QSet>

namespace labgate {

std::vector<PlacedLine> placedLines(const QString &config)
{
    std::vector<PlacedLine> placed;
    std::vector<size_t> above;
    for (const ConfigLine &line : configLines(config)) {
        std::erase_if(above, [&](size_t head) { return placed[head].line.indent >= line.indent; });
        PlacedLine one{line, line.words.join(' ')};
        if (!above.empty()) {
            one.path.prepend(placed[above.back()].path + " > ");
            one.parent = placed[above.back()].line.number;
        }
        above.push_back(placed.size());
        placed.push_back(std::move(one));
    }
    return placed;
}

QStringList statementsOf(const QString &config)
{
    static const QRegularExpression closer(R"(\A(exit(-\S+)?|end|\})\z)");
    const std::vector<PlacedLine> lines = placedLines(config);
    QStringList statements;
    for (size_t i = 0; i < lines.size(); ++i) {
        const bool opens = i + 1 < lines.size() && lines[i + 1].parent == lines[i].line.number;
        if (!opens && !lines[i].line.words.front().contains(closer))
            statements << lines[i].path;
    }
    return statements;
}

QStringList omittedFromCopy(const QString &config, const QString &candidate)
{
    // A ruleset that clears its tables first does replace them.
    static const QRegularExpression clearing(R"(^\s*(flush|delete|destroy) (ruleset|table|chain)\b)",
                                             QRegularExpression::MultilineOption);
    // Lines to add may restate one or two of a small config.
    constexpr qsizetype fewestCopied = 3;
    const auto headOf = [](const QString &path) { return path.section(" > ", 0, 0); };
    QSet<QString> written;
    for (const PlacedLine &line : placedLines(candidate))
        written << line.path << QString("> " + line.path).replace("> no ", "> ").mid(2);
    QStringList omitted = statementsOf(config);
    QSet<QString> copiedHeads;
    const qsizetype copied = omitted.removeIf([&](const QString &path) {
        if (written.contains(path))
            copiedHeads << headOf(path);
        return written.contains(path);
    });
    const bool isCopy = copied >= fewestCopied && copied > omitted.size();
    // A copy of one block says nothing about the rest.
    if (copiedHeads.size() == 1)
        omitted.removeIf([&](const QString &path) { return !copiedHeads.contains(headOf(path)); });
    return isCopy && !candidate.contains(clearing) ? omitted : QStringList();
}

} // namespace labgate
