#include "Trial.h"

#include "Policies.h"

namespace labgate::review {
namespace {

constexpr qsizetype mostExamples = 24;

/// Spells out a regular expression. What it gets wrong is weeded out by matching.
class Speller
{
public:
    explicit Speller(QString pattern) : m_pattern(std::move(pattern)) {}

    QStringList alternatives(int depth = 0)
    {
        QStringList all = sequence(depth);
        while (take('|'))
            all += sequence(depth);
        return all.mid(0, mostExamples);
    }

private:
    static QStringList product(const QStringList &heads, const QStringList &tails)
    {
        QStringList all;
        for (const QString &tail : tails) {
            for (const QString &head : heads)
                all << head + tail;
        }
        all.removeDuplicates();
        return all.mid(0, mostExamples);
    }

    bool atEnd() const { return m_next >= m_pattern.size(); }

    bool take(QChar wanted)
    {
        const bool isNext = !atEnd() && m_pattern[m_next] == wanted;
        m_next += isNext;
        return isNext;
    }

    QString takeUntil(QChar closer)
    {
        const QString inside = m_pattern.mid(m_next).section(closer, 0, 0);
        m_next += inside.size() + 1;
        return inside;
    }

    QStringList sequence(int depth)
    {
        QStringList texts{QString()};
        while (!atEnd() && m_pattern[m_next] != '|' && m_pattern[m_next] != ')')
            texts = product(texts, repeated(atom(depth)));
        return texts;
    }

    QStringList atom(int depth)
    {
        constexpr int deepest = 20;
        const QChar first = m_pattern[m_next++];
        if (first == '(' && depth < deepest) {
            const QStringList inside = alternatives(depth + 1);
            take(')');
            return inside;
        }
        if (first == '[') {
            const QString members = takeUntil(']');
            return members.startsWith('^') ? QStringList{"7", "1"} : QStringList{members.right(1), members.left(1)};
        }
        if (first == '^' || first == '$')
            return {QString()};
        return {first == '_' ? QString(' ') : first == '.' ? QString('7') : QString(first)};
    }

    QStringList repeated(const QStringList &once)
    {
        constexpr int longestPath = 250;
        if (take('*') || take('?'))
            return once + QStringList{QString()};
        if (take('+') || !take('{'))
            return once;
        const int count = std::clamp(takeUntil('}').section(',', 0, 0).toInt(), 1, longestPath);
        QStringList texts;
        for (const QString &text : once)
            texts << text.repeated(text.size() * count > 12 * longestPath ? 1 : count);
        return texts;
    }

    QString m_pattern;
    qsizetype m_next = 0;
};

} // namespace

QStringList examplesOf(const Clause &entry)
{
    QStringList texts = entry.expression ? Speller(entry.condition).alternatives() : QStringList{entry.condition};
    for (QString &text : texts) {
        text = text.simplified();
        // An expression may name only one half of a community.
        if (text.endsWith(':'))
            text += '7';
        if (text.startsWith(':'))
            text.prepend('7');
    }
    texts.removeIf([&](const QString &text) { return !entry.matches(text); });
    return distinct(texts);
}

} // namespace labgate::review
