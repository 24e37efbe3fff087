#include "Diagnostic.h"

#include "Tr.h"
#include "core/secrets/Masking.h"

#include <QVarLengthArray>

#include <algorithm>
#include <numeric>
#include <tuple>

namespace labgate {
namespace {

/// Of errors, and again of warnings. Millions of messages would fill the memory and help nobody.
constexpr int problemsKept = 10'000;

/// Edits between two words; swapping two neighbouring letters counts as one.
qsizetype editDistance(const QString &a, const QString &b)
{
    QVarLengthArray<qsizetype, 64> older(b.size() + 1), previous(b.size() + 1), row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        older = previous;
        previous = row;
        row[0] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            const bool same = a[i - 1].toLower() == b[j - 1].toLower();
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (same ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

QString Diagnostic::format(const QString &file) const
{
    const QString place = span.line > 0 ? file + QString(":%1:%2").arg(span.line).arg(span.column) : file;
    return place + ": " + (severity == Severity::Warning ? Tr::tr("warning: %1").arg(message) : message);
}

void Diagnostics::add(Severity severity, const SourceSpan &span, const QString &message)
{
    if ((severity == Severity::Error ? m_errorCount : std::ssize(m_items)) < problemsKept)
        m_items.push_back({severity, span, maskSecrets(message)});
    m_errorCount += severity == Severity::Error ? 1 : 0;
}

std::vector<Diagnostic> Diagnostics::sorted() const
{
    const auto identity = [](const Diagnostic &item) { return std::tie(item.span.begin, item.message); };
    std::vector<Diagnostic> items = m_items;
    std::ranges::sort(items, {}, identity);
    items.erase(std::ranges::unique(items, {}, identity).begin(), items.end());
    if (std::ssize(m_items) >= problemsKept)
        items.push_back({Severity::Warning, {}, Tr::tr("There are more problems than these.")});
    return items;
}

QString Diagnostics::format(const QString &file) const
{
    return mapped(sorted(), [&](const Diagnostic &item) { return item.format(file); }).join('\n');
}

QString didYouMean(const QString &word, const QStringList &candidates)
{
    constexpr qsizetype longestWord = 80;
    if (word.size() > longestWord)
        return {};
    qsizetype bound = std::min(word.size(), std::max<qsizetype>(1, word.size() / 3) + 1);
    QString nearest;
    for (const QString &candidate : candidates) {
        if (std::abs(candidate.size() - word.size()) >= bound)
            continue;
        if (const qsizetype distance = editDistance(word, candidate); distance < bound) {
            bound = distance;
            nearest = candidate;
        }
    }
    return nearest.isEmpty() ? QString() : ' ' + Tr::tr("Did you mean '%1'?").arg(nearest);
}

Result<> checkKnown(const QStringList &names, const QStringList &known, const QString &message)
{
    const QStringList unknown = names.isEmpty() ? names : without(names, setOf(known));
    return unknown.isEmpty() ? Result<>() : badInput(message.arg(unknown[0]) + didYouMean(unknown[0], known));
}

} // namespace labgate
