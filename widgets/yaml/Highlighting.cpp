#include "CodeView.h"

#include "widgets/theme/Theme.h"

#include <QRegularExpression>
#include <QTextBlock>

#include <array>

namespace labgate::yaml {
namespace {

using theme::Tone;

QTextLayout::FormatRange tinted(qsizetype begin, qsizetype length, Tone tone)
{
    QTextCharFormat format;
    format.setForeground(theme::color(tone));
    return {int(begin), int(length), format};
}

/// Whether one of the less indented lines above opens a `|` or `>` text.
bool isInBlockScalar(QTextBlock line)
{
    static const QRegularExpression opener(R"(\A( *(?:- +)*)[^#]*?(?<=[:-] )\s*[|>][-+\d]*\s*(#.*)?\z)");
    constexpr int farthest = 500;
    const int own = indentOf(line.text());
    // Looking past a list's item for its key would go through the whole list.
    const auto startsItem = [](const QString &text) { return QStringView(text).trimmed().startsWith(u"- "); };
    int indent = startsItem(line.text()) ? 0 : own;
    for (int above = 0; above < farthest && indent > 0 && (line = line.previous()).isValid(); ++above) {
        const QString text = line.text();
        if (indentOf(text) >= indent || indentOf(text) == text.size())
            continue;
        // The keys after `- config: |` are indented too, but no further than that key.
        if (const auto match = opener.match(text); match.hasMatch())
            return own > match.capturedLength(1) || !text.contains(':');
        if (startsItem(text))
            break;
        indent = indentOf(text);
    }
    return false;
}

/// For FRR and nftables.
QList<QTextLayout::FormatRange> highlightConfig(const QString &text)
{
    static const QRegularExpression token(
        R"re((^\s*(?:[!#].*|exit\S*|end$)))re"
        R"re(|(^\s*(?:router \S+|interface|route-map|address-family .*|vrf|table|chain|bfd$|line vty)))re"
        R"re(|((?<!\S)(?:permit|accept)(?![\w-])|(?<=description ).*|"[^"]*"))re"
        R"re(|((?<!\S)(?:no|deny|drop|reject|shutdown)(?![\w-])))re"
        R"re(|((?<![\w.-])(?:\d[\d.:/]*|[\da-fA-F]*:[\da-fA-F:]*:[\da-fA-F:./]*)(?![\w-])))re"
        R"re(|((?<!\S)[A-Z][\w.-]*))re");
    // One for each group above: comment or exit, section, what lets pass, what does not, number or address, name.
    static const std::array tones{Tone::Muted,  Tone::Accent, Tone::Passed,
                                  Tone::Failed, Tone::Error,  Tone::Exploratory};
    QList<QTextLayout::FormatRange> ranges;
    for (const QRegularExpressionMatch &match : token.globalMatch(text))
        ranges << tinted(match.capturedStart(), match.capturedLength(), tones[size_t(match.lastCapturedIndex() - 1)]);
    return ranges;
}

} // namespace

int indentOf(const QString &line)
{
    int indent = 0;
    while (indent < line.size() && line[indent] == ' ')
        ++indent;
    return indent;
}

QList<QTextLayout::FormatRange> highlight(const QTextBlock &line, Syntax syntax)
{
    static const QRegularExpression token(
        R"re(((?<!\S)#.*))re"
        R"re(|((?:"(?:[^"\\]|\\.)*+"|'[^']*+'|<<|\w[\w./-]*+)(?= *:(?:\s|$))))re"
        R"re(|("(?:[^"\\]|\\.)*+"?|'(?:[^']|'')*+'?))re"
        R"re(|([&*!][^\s,\[\]{}]+))re"
        R"re(|((?i:[-+]?\d[\d.:/]*+|true|false|yes|no|on|off|null|~)(?= *(?:$|[,\]}]| #))))re"
        R"re(|([-:|>](?=[-+]?(?:\s|$))|[,\[\]{}]))re"
        R"re(|\S(?:[^,\[\]{}#:]|(?<!\s)#|:(?!\s|$))*+)re");
    // One for each group above: comment, key, quoted text, anchor, number or boolean, punctuation.
    static const std::array tones{Tone::Muted, Tone::Accent, Tone::Passed, Tone::Exploratory, Tone::Error, Tone::Muted};
    constexpr qsizetype longestColoured = 4000;

    const QString text = line.text().left(longestColoured);
    if (syntax == Syntax::Config)
        return highlightConfig(text);
    if (isInBlockScalar(line))
        return {tinted(0, text.size(), Tone::Passed)};
    QList<QTextLayout::FormatRange> ranges;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        if (const int group = match.lastCapturedIndex(); group > 0)
            ranges << tinted(match.capturedStart(), match.capturedLength(), tones[size_t(group - 1)]);
    }
    return ranges;
}

} // namespace labgate::yaml
