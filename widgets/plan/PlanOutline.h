#pragma once

#include "control/plan/PlanPlace.h"

#include <QTreeWidget>

namespace labgate {

class PlanProject;
class PlanRunner;

/// The plan from its scenarios down to its tests, each with its status. Rows are made as they are unfolded.
class PlanOutline : public QTreeWidget
{
    Q_OBJECT

public:
    PlanOutline(PlanProject &project, const PlanRunner &runner, QWidget *parent = nullptr);

    /// From the project's plan. What was unfolded stays so.
    void rebuild();
    void forgetFolding() { m_folding.clear(); }
    /// Unfolds the way there. It does not count as the user's choice.
    void setPlace(const PlanPlace &place);
    void showStandings();

signals:
    void chosen(const labgate::PlanPlace &place);

private:
    class Item;

    void addItem(QTreeWidgetItem *parent, const PlanPlace &place);
    void fill(QTreeWidgetItem *row);
    void showStanding(Item &item) const;
    QString noteOf(const PlanPlace &place) const;

    PlanProject &m_project;
    const PlanRunner &m_runner;
    /// Where the user has unfolded or folded.
    QHash<QStringList, bool> m_folding;
    bool m_isSmall = true;
    bool m_isArranging = false;
};

} // namespace labgate
