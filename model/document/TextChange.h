#pragma once

#include <QString>

namespace labgate {

/// One stretch of a text giving way to another.
struct TextChange {
    int begin = 0;
    QString removed;
    QString added;

    /// The shortest single change that turns one text into the other.
    static TextChange between(QStringView before, QStringView after);

    bool isEmpty() const { return removed == added; }
    TextChange reversed() const { return {begin, added, removed}; }
    QString appliedTo(QString text) const { return text.replace(begin, removed.size(), added); }
};

} // namespace labgate
