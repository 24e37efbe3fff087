#include "UndoStep.h"

#include <algorithm>

namespace labgate {

UndoStep::UndoStep(Target &target, const QString &description, StepEffect forward, StepEffect backward,
                   QString mergeKey)
    : QUndoCommand(description), m_target(target), m_forward(std::move(forward)), m_backward(std::move(backward)),
      m_mergeKey(std::move(mergeKey)), m_isTyping(m_forward.isKeystroke)
{
}

void UndoStep::redo()
{
    m_target.take(m_forward);
    m_forward.isKeystroke = false;
}

bool UndoStep::isContinuedBy(const UndoStep &next) const
{
    if (!m_isTyping || !next.m_isTyping)
        return !m_mergeKey.isEmpty() && m_mergeKey == next.m_mergeKey;
    const TextChange &mine = m_forward.text;
    const TextChange &theirs = next.m_forward.text;
    const bool touches =
        theirs.begin <= mine.begin + mine.added.size() && theirs.begin + theirs.removed.size() >= mine.begin;
    // A new line, a paste or the removal of a selection starts a step of its own.
    return touches && !theirs.added.contains('\n') && theirs.added.size() + theirs.removed.size() <= 2;
}

bool UndoStep::mergeWith(const QUndoCommand *other)
{
    const auto &next = *static_cast<const UndoStep *>(other);
    if (&next.m_target != &m_target || !isContinuedBy(next))
        return false;
    const QString &after = m_target.presentText();
    const QString before = m_backward.text.appliedTo(next.m_backward.text.appliedTo(after));
    m_forward.text = TextChange::between(before, after);
    m_backward.text = m_forward.text.reversed();

    m_forward.positions.insert(next.m_forward.positions);
    NodePositions earliest = next.m_backward.positions;
    earliest.insert(m_backward.positions);
    m_backward.positions = earliest;
    if (next.m_forward.selection)
        m_forward.selection = next.m_forward.selection;
    setText(next.text());
    setObsolete(m_forward.text.isEmpty() && m_forward.positions == m_backward.positions);
    return true;
}

TextChange TextChange::between(QStringView before, QStringView after)
{
    qsizetype head = std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin();
    if (head > 0 && before[head - 1].isHighSurrogate())
        --head;
    before = before.sliced(head);
    after = after.sliced(head);
    qsizetype tail =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin();
    if (tail > 0 && before.last(tail).front().isLowSurrogate())
        --tail;
    return {int(head), before.chopped(tail).toString(), after.chopped(tail).toString()};
}

} // namespace labgate
