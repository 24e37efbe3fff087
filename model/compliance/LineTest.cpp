#include "LineTest.h"

#include "core/Files.h"
#include "core/Masking.h"
#include "core/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate::compliance {
namespace {

constexpr size_t mostSteps = 50;
constexpr qsizetype longestLine = 500;

/// What ends the banner that this line opens; nothing if it opens none, or closes it again.
QByteArray bannerEnd(const QByteArray &words)
{
    static const QRegularExpression opening(R"(\Abanner [\w-]+(?: (\^C|[^\w\s])(.*))?\z)");
    const auto match =
        words.startsWith("banner ") ? opening.match(QString::fromUtf8(words)) : QRegularExpressionMatch();
    if (!match.hasMatch() || (match.hasCaptured(1) && match.captured(2).contains(match.captured(1))))
        return {};
    return match.hasCaptured(1) ? match.captured(1).toUtf8() : QByteArray("EOF");
}

QString shown(const Lines::Line &line)
{
    return maskSecrets(QString::fromUtf8(line.words)).left(longestLine);
}

void addStep(Evaluation &evaluation, ExplanationStep::Kind kind, const QString &source, const QString &value)
{
    if (evaluation.steps.size() < mostSteps)
        evaluation.steps.push_back({kind, source, value});
}

void fail(Evaluation &evaluation, const QString &source, const QString &value)
{
    if (evaluation.outcome == Evaluation::Outcome::Pass) {
        evaluation.message = source + ": " + value;
        evaluation.steps.clear();
    }
    evaluation.outcome = Evaluation::Outcome::Fail;
    addStep(evaluation, ExplanationStep::Kind::Value, source, value);
}

} // namespace

Lines::Lines(const QByteArray &text)
{
    const QList<QByteArray> lines = unixText(QString::fromUtf8(text)).toUtf8().split('\n');
    const bool isExport = std::ranges::any_of(lines, [](const QByteArray &line) { return line.startsWith('/'); });
    for (qsizetype i = 0; i < lines.size(); ++i) {
        QByteArray words = lines[i].simplified();
        if (words.isEmpty() || words.startsWith('!') || words.startsWith('#'))
            continue;
        const qsizetype first = i;
        // RouterOS breaks long lines so.
        while (isExport && words.endsWith('\\') && i + 1 < lines.size())
            words = words.chopped(1) + lines[++i].simplified();
        m_lines.push_back({words, int(first) + 1, int(lines[first].indexOf(lines[first].trimmed().front()))});
        // A banner that never ends hides nothing, or a forbidden line after it would pass unseen.
        if (const QByteArray end = bannerEnd(words); !end.isEmpty()) {
            const auto last = std::find_if(lines.begin() + i + 1, lines.end(), [&](const QByteArray &line) {
                return end == "EOF" ? line.trimmed() == end : line.contains(end);
            });
            i = last == lines.end() ? i : last - lines.begin();
        }
    }
}

Result<QByteArray> asConfig(const QByteArray &text)
{
    static const QRegularExpression framing(
        R"((?i)\A(building configuration|current configuration|end\z|\S+[#>] ?sh|sh(ow)? run))");
    static const QRegularExpression refusal(
        R"(\A(% |%[A-Z][a-z]|Command authorization failed|(-?(ba)?sh|vtysh): |Exiting: failed to connect))");
    static const QRegularExpression opening(R"(\A(Building configuration\.\.\.|Current configuration : \d+ bytes)\z)");
    // A capture may begin with a login, other commands or the time.
    constexpr int preambleLines = 30;
    bool hasContent = false;
    bool awaitsEnd = false;
    const Lines lines(text);
    for (const Lines::Line &line : lines.all()) {
        if (line.words.startsWith("--More--") || line.words.startsWith("<--- More --->"))
            return Error{
                Tr::tr("Line %1 of the config is a pager's prompt, so lines may be missing.").arg(line.number)};
        if (line.indent == 0 && QString::fromUtf8(line.words).contains(refusal))
            return Error{Tr::tr("Line %1 of the config is an error message: %2").arg(line.number).arg(shown(line))};
        awaitsEnd = line.words != "end" && (awaitsEnd || ((!hasContent || line.number <= preambleLines) &&
                                                          QString::fromUtf8(line.words).contains(opening)));
        hasContent = hasContent || !QString::fromUtf8(line.words).contains(framing);
    }
    if (!hasContent)
        return Error{Tr::tr("The config is empty.")};
    if (awaitsEnd)
        return Error{Tr::tr("The config is cut short: it begins as 'show running-config' does, but has no 'end'.")};
    return text;
}

LineTest::LineTest(const Rule &test)
    : m_label(test.values["output"].exists() ? test.values["output"].text() : QString("config")),
      m_match(test.values["match"].text()), m_blockMayBeAbsent(test.values["if_present"].boolean()),
      m_required(patternsOf(test.values["must_contain"])), m_forbidden(patternsOf(test.values["must_not_contain"])),
      m_within(patternsOf(test.values["within"]))
{
}

std::vector<LineTest::Pattern> LineTest::patternsOf(const YamlNode &written) const
{
    std::vector<Pattern> patterns;
    for (const QString &text : written.texts())
        patterns.push_back(
            {maskSecrets(text), text.toUtf8().simplified(), m_match == u"regex" ? Regex::compile(text) : Regex()});
    return patterns;
}

Result<bool> LineTest::matches(const Pattern &pattern, const Lines::Line &line) const
{
    if (m_match == u"regex") {
        LABGATE_TRY(pattern.regex);
        const auto found = pattern.regex->find(line.words);
        LABGATE_TRY(found);
        return found->count > 0;
    }
    const qsizetype size = pattern.words.size();
    const bool endsThere =
        line.words.size() == size || (line.words.size() > size && m_match != u"line" && line.words[size] == ' ');
    return endsThere && line.words.startsWith(pattern.words);
}

Result<> LineTest::inspect(Span block, const QString &place, Evaluation &evaluation) const
{
    for (const Pattern &pattern : m_required) {
        const Lines::Line *found = nullptr;
        for (auto line = block.begin(); !found && line != block.end(); ++line) {
            const auto isMatch = matches(pattern, *line);
            LABGATE_TRY(isMatch);
            found = *isMatch ? &*line : nullptr;
        }
        if (!found)
            fail(evaluation, place.isEmpty() ? Tr::tr("Missing") : Tr::tr("Missing under '%1'").arg(place),
                 pattern.written);
        else if (evaluation.outcome == Evaluation::Outcome::Pass)
            addStep(evaluation, ExplanationStep::Kind::Value, Tr::tr("Found in line %1").arg(found->number),
                    shown(*found));
    }
    for (const Lines::Line &line : block) {
        for (const Pattern &pattern : m_forbidden) {
            const auto isMatch = matches(pattern, line);
            LABGATE_TRY(isMatch);
            if (!*isMatch)
                continue;
            fail(evaluation,
                 place.isEmpty() ? Tr::tr("Forbidden in line %1").arg(line.number)
                                 : Tr::tr("Forbidden in line %1, under '%2'").arg(line.number).arg(place),
                 shown(line));
            break;
        }
    }
    return {};
}

Result<> LineTest::inspectBlocks(Span lines, Evaluation &evaluation) const
{
    bool hasBlock = false;
    for (auto head = lines.begin(); head != lines.end(); ++head) {
        const auto isHead = matches(m_within.front(), *head);
        LABGATE_TRY(isHead);
        if (!*isHead)
            continue;
        hasBlock = true;
        const auto end =
            std::find_if(head + 1, lines.end(), [&](const Lines::Line &line) { return line.indent <= head->indent; });
        LABGATE_TRY(inspect({head + 1, end}, shown(*head), evaluation));
    }
    if (!hasBlock && !m_required.empty() && !m_blockMayBeAbsent)
        fail(evaluation, Tr::tr("Missing block"), m_within.front().written);
    else if (!hasBlock)
        addStep(evaluation, ExplanationStep::Kind::Value, Tr::tr("No such block"), m_within.front().written);
    return {};
}

Evaluation LineTest::evaluate(const Lines &lines) const
{
    Evaluation evaluation{Evaluation::Outcome::Pass};
    const Result<> inspected =
        m_within.empty() ? inspect(lines.all(), {}, evaluation) : inspectBlocks(lines.all(), evaluation);
    if (!inspected)
        return {Evaluation::Outcome::Error, inspected.error().message};
    if (evaluation.steps.empty())
        addStep(evaluation, ExplanationStep::Kind::Note, Tr::tr("No forbidden line is there."), {});
    return evaluation;
}

} // namespace labgate::compliance
