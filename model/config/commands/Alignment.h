#pragma once

#include <QStringList>

namespace labgate::config {

/// How one ordered list becomes another while as many entries as possible stay where they are.
struct Alignment {
    Alignment(const QStringList &old, const QStringList &fresh);

    /// For each fresh entry, its position in the old list, or -1 if it is new.
    QList<qsizetype> source;
    /// For each old entry, its position in the fresh list, or -1 if it is gone.
    QList<qsizetype> target;
    /// For each fresh entry, the position of the first one from there on that stays in place, or -1 if none does.
    QList<qsizetype> anchor;

    bool stays(qsizetype fresh) const { return fresh >= 0 && anchor[fresh] == fresh; }
    bool moves(qsizetype fresh) const { return source[fresh] >= 0 && !stays(fresh); }
};

} // namespace labgate::config
