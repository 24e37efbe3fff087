#include "ConfigPaths.h"

#include "config/prediction/Prediction.h"

#include <QRegularExpression>
#include <QSet>

namespace labgate {
namespace {

/// FRR's grammar decides what stands under what, however the text is indented.
QString indented(const QString &text, ConfigSyntax syntax)
{
    const auto tree = syntax == ConfigSyntax::Frr ? parseConfig(text, syntax) : Error{};
    return tree ? tree->text() : text;
}

bool hasHeading(const QString &config)
{
    static const QRegularExpression heading(R"(^(frr (version|defaults) |Current configuration))",
                                            QRegularExpression::MultilineOption);
    return config.contains(heading);
}

/// The block that a statement stands in. The entries of one list or route map are one section.
QString sectionOf(const QString &path)
{
    static const QRegularExpression list(R"(\A(?:\S+ ){0,2}(?:[\w-]+-list|route-map) (?:standard |expanded )?\S+)");
    const QString head = path.section(" > ", 0, 0);
    const auto entry = list.match(head);
    return entry.hasMatch() ? entry.captured() : head;
}

QSet<QString> sectionsOf(const QString &config, ConfigSyntax syntax)
{
    QSet<QString> sections;
    for (const QString &path : statementsOf(indented(config, syntax)))
        sections << sectionOf(path);
    return sections;
}

} // namespace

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

QStringList omittedFromCopy(const QString &config, const QString &candidate, ConfigSyntax syntax)
{
    // A ruleset that clears its tables first does replace them.
    static const QRegularExpression clearing(R"(^\s*(flush|delete|destroy) (ruleset|table|chain)\b)",
                                             QRegularExpression::MultilineOption);
    // Lines to add may restate one or two of a small config.
    constexpr qsizetype fewestCopied = 3;
    const auto headOf = [](const QString &path) { return path.section(" > ", 0, 0); };
    QSet<QString> written;
    const QString placed = indented(candidate, syntax);
    for (const QString &text : {candidate, placed}) {
        for (const PlacedLine &line : placedLines(text))
            written << line.path << QString("> " + line.path).replace("> no ", "> ").mid(2);
    }
    const QStringList own = statementsOf(indented(config, syntax));
    const QSet<QString> known = setOf(own);
    const qsizetype added =
        std::ranges::count_if(statementsOf(placed), [&](const QString &path) { return !known.contains(path); });
    QStringList omitted = own;
    QSet<QString> copiedHeads;
    const qsizetype copied = omitted.removeIf([&](const QString &path) {
        if (written.contains(path))
            copiedHeads << headOf(path);
        return written.contains(path);
    });
    // Every config begins alike, so these lines do not show that one was copied.
    static const QRegularExpression preamble(R"(\A(frr|hostname|service|log|line)\b)");
    if (std::ranges::all_of(copiedHeads, [](const QString &head) { return head.contains(preamble); }) && added > 0)
        return {};
    // A candidate that only restates lines can mean nothing but the loss of the others.
    const bool isWhole = copied > 0 && (added == 0 || hasHeading(candidate));
    const bool isCopy =
        copied >= fewestCopied && (copied > omitted.size() || (copiedHeads.size() > 1 && copied > added));
    if ((!isWhole && !isCopy) || candidate.contains(clearing))
        return {};
    // A copy of one block says nothing about the rest.
    if (!isWhole && copiedHeads.size() == 1)
        omitted.removeIf([&](const QString &path) { return !copiedHeads.contains(headOf(path)); });
    if (const auto tree = syntax == ConfigSyntax::Frr ? parseConfig(config, syntax) : Error{}) {
        const QStringList merged = statementsOf(predictedConfig(*tree, candidate).text());
        const QSet<QString> staying = setOf(merged);
        omitted.removeIf([&](const QString &path) { return !staying.contains(path); });
    }
    if (!isPartOf(config, candidate, syntax))
        return omitted;
    const QSet<QString> sections = sectionsOf(candidate, syntax);
    QStringList inside = omitted;
    inside.removeIf([&](const QString &path) { return !sections.contains(sectionOf(path)); });
    return inside.isEmpty() ? omitted : inside;
}

bool isPartOf(const QString &config, const QString &candidate, ConfigSyntax syntax)
{
    const QSet<QString> all = sectionsOf(config, syntax);
    const QSet<QString> shared = sectionsOf(candidate, syntax) & all;
    const auto namesRouter = [](const QString &section) { return section.startsWith("hostname "); };
    return 2 * shared.size() <= all.size() && !hasHeading(candidate) && std::ranges::none_of(shared, namesRouter);
}

} // namespace labgate
