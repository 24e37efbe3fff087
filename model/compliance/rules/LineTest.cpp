#include "LineTest.h"

#include "Selectors.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "evaluate/ConfigData.h"

#include <algorithm>

namespace labgate::compliance {
namespace {

constexpr size_t mostSteps = 50;
constexpr qsizetype longestLine = 500;

/// A statement alone may not show that it holds a secret, as with the name of a Junos SNMP community.
QString shown(const Lines::Line &line)
{
    const auto whole = std::ranges::find(line.otherSpellings, Lines::Spelling::Form::Whole, &Lines::Spelling::form);
    const QByteArray own = maskSecrets(line.words);
    if (whole != line.otherSpellings.end() && own == line.words) {
        if (const QByteArray masked = maskSecrets(whole->words); masked != whole->words)
            return QString::fromUtf8(masked).left(longestLine);
    }
    return QString::fromUtf8(own).left(longestLine);
}

void addStep(Evaluation &evaluation, ExplanationStep::Kind kind, const QString &source, const QString &value)
{
    if (evaluation.steps.size() < mostSteps)
        evaluation.steps.push_back({kind, source, value});
}

void fail(Evaluation &evaluation, const QString &source, const QString &value)
{
    if (evaluation.status == Status::Passed) {
        evaluation.message = source + ": " + value;
        evaluation.steps.clear();
    }
    evaluation.status = Status::Failed;
    addStep(evaluation, ExplanationStep::Kind::Value, source, value);
}

std::vector<LinePattern> patternsOf(const Rule &test, const QString &key, LinePattern::Role role)
{
    std::vector<LinePattern> patterns;
    for (const QString &text : test.values[key].texts())
        patterns.emplace_back(text, LinePattern::modeOf(test.values["match"].text()), role);
    return patterns;
}

int depthUnder(const Lines::Line *head)
{
    return head ? head->depth + 1 : 0;
}

} // namespace

struct LineTest::Findings {
    const Lines &lines;
    Evaluation evaluation{Status::Passed};
    /// A line whose redacted value could make the test fail.
    const Lines::Line *doubted = nullptr;
};

Result<Lines> linesOf(const Rules &rules, const Member &device, const QString &label)
{
    auto state = LABGATE_GET(rawStateOf(rules, device, label));
    // The lines of any other output are read whether or not its serializer could parse them.
    if (!state.isConfig)
        state.serializer = {};
    const auto tree = LABGATE_GET(treeOf(state));
    return Lines(tree);
}

LineTest::LineTest(const Rule &test, const Rules &rules, const Fleet &fleet)
    : m_test(test), m_rules(rules), m_fleet(fleet),
      m_label(test.values["output"].exists() ? test.values["output"].text() : QString("config")),
      m_required(patternsOf(test, "must_contain", LinePattern::Role::Content)),
      m_forbidden(patternsOf(test, "must_not_contain", LinePattern::Role::Content)),
      m_within(patternsOf(test, "within", LinePattern::Role::Block))
{
}

Result<> LineTest::require(const LinePattern &pattern, Span block, const Lines::Line *head, Findings &findings) const
{
    const Lines::Line *doubted = nullptr;
    for (const Lines::Line &line : block) {
        const auto match =
            LABGATE_GET(pattern.sees(line, head) ? pattern.match(line, findings.lines, depthUnder(head)) : Match::No);
        if (match == Match::Unknown)
            doubted = &line;
        if (match != Match::Yes)
            continue;
        if (findings.evaluation.status == Status::Passed)
            addStep(findings.evaluation, ExplanationStep::Kind::Value, Tr::tr("Found in line %1").arg(line.number),
                    shown(line));
        return {};
    }
    if (doubted)
        findings.doubted = doubted;
    else
        fail(findings.evaluation, head ? Tr::tr("Missing under '%1'").arg(shown(*head)) : Tr::tr("Missing"),
             pattern.written());
    return {};
}

Result<> LineTest::forbid(Span block, const Lines::Line *head, Findings &findings) const
{
    for (size_t i = 0; i < block.size() && !m_forbidden.empty(); ++i) {
        const Lines::Line &line = block[i];
        Match worst = Match::No;
        for (const LinePattern &pattern : m_forbidden) {
            const auto match = LABGATE_GET(
                pattern.sees(line, head) ? pattern.match(line, findings.lines, depthUnder(head)) : Match::No);
            worst = std::max(worst, match);
        }
        if (worst == Match::Unknown)
            findings.doubted = &line;
        if (worst != Match::Yes)
            continue;
        fail(findings.evaluation,
             head ? Tr::tr("Forbidden in line %1, under '%2'").arg(line.number).arg(shown(*head))
                  : Tr::tr("Forbidden in line %1").arg(line.number),
             shown(line));
        // The path of each line under it would match again.
        if (!line.otherSpellings.empty())
            i += line.descendants;
    }
    return {};
}

Result<> LineTest::inspect(Span block, const Lines::Line *head, Findings &findings) const
{
    for (const LinePattern &pattern : m_required)
        LABGATE_TRY(require(pattern, block, head, findings));
    return forbid(block, head, findings);
}

Result<> LineTest::inspectBlocks(Findings &findings)
{
    LABGATE_TRY(findings.lines.nesting());
    const LinePattern &within = m_within.front();
    const Span lines = findings.lines.all();
    bool hasBlock = false;
    // The paths of the lines in a block begin as the block's own does, so those lines are matched without them.
    size_t blockEnd = 0;
    for (size_t i = 0; i < lines.size(); ++i) {
        const Lines::Line &head = lines[i];
        const auto match =
            LABGATE_GET(i < blockEnd && !head.otherSpellings.empty()
                            ? within.match({.words = head.words, .isRedacted = head.isRedacted}, findings.lines, 0)
                            : within.match(head, findings.lines, 0));
        if (match == Match::No)
            continue;
        const Span block = lines.subspan(i + 1, head.descendants);
        if (match == Match::Unknown) {
            findings.doubted = within.sees(head) && !block.empty() ? &head : findings.doubted;
            continue;
        }
        m_isBlockOnAnyDevice = true;
        blockEnd = std::max(blockEnd, i + 1 + head.descendants);
        if (!within.sees(head))
            continue;
        hasBlock = true;
        LABGATE_TRY(inspect(block, &head, findings));
    }
    if (hasBlock || findings.doubted)
        return {};
    if (!isBlockOnAnyDevice())
        return Error{Tr::tr("No device has a block '%1', so nothing was checked.").arg(within.written())};
    if (!m_required.empty() && !m_test.values["if_present"].boolean())
        fail(findings.evaluation, Tr::tr("Missing block"), within.written());
    else
        addStep(findings.evaluation, ExplanationStep::Kind::Value, Tr::tr("No such block"), within.written());
    return {};
}

/// A misspelt block is absent everywhere. The devices that a narrowed run leaves out count too, if they have been read.
bool LineTest::isBlockOnAnyDevice()
{
    const auto hasBlock = [this](const Pick &pick) {
        const auto lines = linesOf(m_rules, *pick.device, m_label);
        return lines && std::ranges::any_of(lines->all(), [&](const Lines::Line &line) {
                   const auto match = m_within.front().match(line, *lines, 0);
                   return match && *match == Match::Yes;
               });
    };
    const auto picksOne = [&](const QString &name) {
        const Rule *selector = m_rules.find(Section::Selectors, name);
        const auto picks = selector ? select(*selector, m_fleet) : std::vector<Pick>();
        return picks && std::ranges::any_of(*picks, hasBlock);
    };
    if (!m_isBlockOnAnyDevice)
        m_isBlockOnAnyDevice = std::ranges::any_of(m_test.values["selectors"].texts(), picksOne);
    return *m_isBlockOnAnyDevice;
}

Evaluation LineTest::evaluate(const Result<Lines> &lines)
{
    if (!lines)
        return {Status::Error, lines.error().message};
    Findings findings{*lines};
    const Result<> inspected = m_within.empty() ? inspect(lines->all(), nullptr, findings) : inspectBlocks(findings);
    if (!inspected)
        return {Status::Error, inspected.error().message};
    if (findings.doubted && findings.evaluation.status == Status::Passed)
        return {Status::Error, Tr::tr("The outcome depends on what is redacted in line %1: %2")
                                   .arg(findings.doubted->number)
                                   .arg(shown(*findings.doubted))};
    if (findings.evaluation.steps.empty())
        addStep(findings.evaluation, ExplanationStep::Kind::Note, Tr::tr("No forbidden line is there."), {});
    return findings.evaluation;
}

} // namespace labgate::compliance
