#pragma once

#include "LinePattern.h"
#include "compliance/inventory/Fleet.h"
#include "evaluate/Expressions.h"

namespace labgate::compliance {

/// One of the device's outputs, or why it cannot be read.
Result<Lines> linesOf(const Rules &rules, const Member &device, const QString &label);

/// A test of lines that must or must not be there. It needs no Python, and is for one thread.
class LineTest
{
public:
    /// All three must outlive it.
    LineTest(const Rule &test, const Rules &rules, const Fleet &fleet);

    /// The label of the output that it reads.
    const QString &label() const { return m_label; }
    Evaluation evaluate(const Result<Lines> &lines);

private:
    using Span = std::span<const Lines::Line>;
    using Match = LinePattern::Match;
    /// What one evaluation has found so far.
    struct Findings;

    Result<> inspect(Span block, const Lines::Line *head, Findings &findings) const;
    Result<> require(const LinePattern &pattern, Span block, const Lines::Line *head, Findings &findings) const;
    Result<> forbid(Span block, const Lines::Line *head, Findings &findings) const;
    Result<> inspectBlocks(Findings &findings);
    bool isBlockOnAnyDevice();

    const Rule &m_test;
    const Rules &m_rules;
    const Fleet &m_fleet;
    QString m_label;
    std::vector<LinePattern> m_required;
    std::vector<LinePattern> m_forbidden;
    std::vector<LinePattern> m_within;
    std::optional<bool> m_isBlockOnAnyDevice;
};

} // namespace labgate::compliance
