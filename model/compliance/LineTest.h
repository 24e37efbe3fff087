#pragma once

#include "Rules.h"
#include "core/Regex.h"
#include "evaluate/Expressions.h"

namespace labgate::compliance {

/// A config or an output as lines of words, without its comments and the text of its banners.
class Lines
{
public:
    struct Line {
        /// With single spaces.
        QByteArray words;
        int number = 0;
        int indent = 0;
    };

    explicit Lines(const QByteArray &text);

    std::span<const Line> all() const { return m_lines; }

private:
    std::vector<Line> m_lines;
};

/// The text, unless a capture caught nothing, only the start, or the device's refusal. Nothing forbidden is in
/// those, so any parser that skips what it does not know would let them pass.
Result<QByteArray> asConfig(const QByteArray &text);

/// A test of lines that must or must not be there. It needs no Python, and is for one thread.
class LineTest
{
public:
    explicit LineTest(const Rule &test);

    /// The label of the output that it reads.
    const QString &label() const { return m_label; }
    Evaluation evaluate(const Lines &lines) const;

private:
    using Span = std::span<const Lines::Line>;
    struct Pattern {
        QString written;
        QByteArray words;
        Result<Regex> regex;
    };

    std::vector<Pattern> patternsOf(const YamlNode &written) const;
    Result<bool> matches(const Pattern &pattern, const Lines::Line &line) const;
    Result<> inspect(Span block, const QString &place, Evaluation &evaluation) const;
    Result<> inspectBlocks(Span lines, Evaluation &evaluation) const;

    QString m_label;
    QString m_match;
    bool m_blockMayBeAbsent;
    std::vector<Pattern> m_required;
    std::vector<Pattern> m_forbidden;
    std::vector<Pattern> m_within;
};

} // namespace labgate::compliance
