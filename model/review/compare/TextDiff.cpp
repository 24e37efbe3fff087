#include "TextDiff.h"

#include "core/secrets/Secrets.h"
#include "core/system/Files.h"

#include <dtl/dtl.hpp>

#include <algorithm>

namespace labgate::review {
namespace {

std::vector<QString> linesOf(const QString &text)
{
    const QStringList lines = text.isEmpty() ? QStringList() : unixText(text).chopped(1).split('\n');
    return {lines.begin(), lines.end()};
}

/// Masks one side as a whole, as a secret may be known only by the block that it is in. Each line keeps its place.
QStringList maskedSide(const std::vector<DiffLine> &lines, char otherSign)
{
    QStringList side;
    for (const DiffLine &line : lines) {
        if (line.sign != otherSign)
            side << line.text;
    }
    const QByteArray text = side.join('\n').toUtf8();
    const auto stars = [&](const SecretSpan &span) {
        const qsizetype breaks = QByteArrayView(text).sliced(span.from, span.to - span.from).count('\n');
        return QByteArray("********" + QByteArray("\n********").repeated(breaks));
    };
    return QString::fromUtf8(replaceSpans(text, findSecrets(text), stars)).split('\n');
}

void mask(std::vector<DiffLine> &lines)
{
    const QStringList before = maskedSide(lines, '+');
    const QStringList after = maskedSide(lines, '-');
    qsizetype old = 0;
    qsizetype now = 0;
    for (DiffLine &line : lines) {
        const QString former = line.sign == '+' ? QString() : before.value(old++);
        const QString current = line.sign == '-' ? QString() : after.value(now++);
        line.text = line.sign == '-' || (line.sign == ' ' && current == line.text) ? former : current;
    }
}

} // namespace

std::vector<DiffLine> diffLines(const QString &before, const QString &after)
{
    dtl::Diff<QString> diff(linesOf(before), linesOf(after));
    diff.compose();
    std::vector<DiffLine> lines;
    for (const auto &[line, edit] : diff.getSes().getSequence())
        lines.push_back({edit.type == dtl::SES_ADD ? '+' : edit.type == dtl::SES_DELETE ? '-' : ' ', line});
    // Where lines are replaced, the old ones come first.
    for (auto first = lines.begin(); first != lines.end();) {
        const auto kept = std::ranges::find(first, lines.end(), ' ', &DiffLine::sign);
        std::stable_partition(first, kept, [](const DiffLine &line) { return line.sign == '-'; });
        first = kept == lines.end() ? kept : kept + 1;
    }
    return lines;
}

QString unifiedDiff(const QString &before, const QString &after)
{
    constexpr size_t neighbours = 3;
    std::vector<DiffLine> lines = diffLines(before, after);
    if (before != after)
        mask(lines);
    QString text;
    size_t next = 0;
    for (size_t i = 0; i < lines.size(); ++i) {
        if (lines[i].sign == ' ')
            continue;
        const size_t first = std::max(next, i - std::min(i, neighbours));
        if (first > next && !text.isEmpty())
            text += "…\n";
        for (next = first; next < std::min(lines.size(), i + neighbours + 1); ++next)
            text += QLatin1Char(lines[next].sign) + lines[next].text + '\n';
    }
    return text;
}

} // namespace labgate::review
