#pragma once

#include "Bench.h"

#include <QMap>
#include <QModelIndex>

namespace labgate::test {

/// The window with what it takes to work Plan mode.
class PlanBench : public Bench
{
public:
    /// Opens a project of these files, by their paths in it, in Plan mode.
    void openProject(const QMap<QString, QByteArray> &files);
    QString path(const QString &relative) const { return home() + "/project/" + relative; }

    /// Triggers an action that asks for a job, and takes the first that the words find.
    void pickJob(const QString &action, const QString &words);
    /// The first row of the outline with this text.
    void clickInOutline(const QString &text);
    /// As the outline tells a screen reader, once it has caught up.
    QString statusOf(const QString &text);

    /// Rows of the parameter table are named "device object".
    QStringList candidates(bool onlyTicked = false) const;
    void clickTick(const QString &row);
    void clickCandidate(const QString &row, const QString &column = "Object");
    QString cell(const QString &row, const QString &column) const;
    /// Every row of a tree, a line each.
    QString linesOf(const QString &name) const;

private:
    QModelIndex outlineRow(const QString &text) const;
    QModelIndex candidate(const QString &row, const QString &column) const;
};

} // namespace labgate::test
