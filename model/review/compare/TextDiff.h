#pragma once

#include <QStringList>

#include <vector>

namespace labgate::review {

struct DiffLine {
    /// ' ', '-' or '+'.
    char sign = ' ';
    QString text;
};

/// Every line of both texts, with as few removed and added as can be found quickly.
std::vector<DiffLine> diffLines(const QString &before, const QString &after);

/// The lines that differ among three of their neighbours, with secrets masked. Empty if none does.
QString unifiedDiff(const QString &before, const QString &after);

} // namespace labgate::review
