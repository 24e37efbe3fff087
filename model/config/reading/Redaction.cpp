#include "Redaction.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace labgate {
namespace {

qsizetype indentOf(const QString &line)
{
    return std::ranges::find_if_not(line, [](QChar character) { return character.isSpace(); }) - line.begin();
}

} // namespace

std::optional<Redaction> redactionIn(const QString &line)
{
    static const QRegularExpression marker(
        R"((?i)<(?:[\w-]+ )*(?:removed|hidden|redacted|stripped)>|(?<![^\s="':])\*{5,8}(?![^\s"';@]))");
    // People underline a description with stars.
    static const QRegularExpression prose(R"((?:\A| )(?:description |remark |banner |comment=))");
    if (!line.contains('<') && !line.contains('*'))
        return std::nullopt;
    const auto match = marker.match(line);
    const QString before = line.left(match.capturedStart());
    if (!match.hasMatch() || (match.captured().startsWith('*') && (before.isEmpty() || before.contains(prose))))
        return std::nullopt;
    return Redaction{before, match.captured(), line.mid(match.capturedEnd())};
}

QString withRedactedLinesRestored(const QString &text)
{
    // RANCID also takes counters out of its own heading. Those lines start with a capital, or hold a table.
    static const QRegularExpression commented(R"(\A[!#](\s*[a-z]\S*(?: {1,2}\S+)*? ?"?<removed>.*))");
    // Oxidized takes the keyword and the semicolon of a Junos user's SSH key along with the key.
    static const QRegularExpression sshKey(R"(\A(\s+)(<secret removed>)\s*\z)");
    if (!text.contains(u"removed>") && !text.contains(u"/* SECRET-DATA */"))
        return text;
    QStringList lines = QString(text).replace("/* SECRET-DATA */", "<hidden>").split('\n');
    qsizetype nextIndent = 0;
    for (QString &line : lines | std::views::reverse) {
        if (line.contains(u"removed>")) {
            // RANCID does not always keep the indentation, and such a line opens no section.
            if (const QString restored = commented.match(line).captured(1); !restored.isEmpty())
                line = QString(std::max(indentOf(restored), nextIndent), ' ') + restored.trimmed();
            line.replace(sshKey, R"(\1ssh-\2;)");
        }
        if (indentOf(line) < line.size())
            nextIndent = indentOf(line);
    }
    return lines.join('\n');
}

} // namespace labgate
