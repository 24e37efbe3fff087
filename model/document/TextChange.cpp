#include "TextChange.h"

#include <algorithm>

namespace labgate {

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
