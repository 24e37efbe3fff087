#pragma once

#include "control/plan/PlanEdits.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace labgate {

class PlanProject;
struct GateFile;

namespace theme {
class Label;
}

/// Picks a job from the project or the catalogue, a new one, or a part that the plan has. Deletes itself when closed.
class JobPicker : public QDialog
{
    Q_OBJECT

public:
    enum class Offer { Jobs, JobsAndTests, JobsAndGroups };

    JobPicker(PlanProject &project, const GateFile &topology, const QString &title, Offer offer, QWidget *parent);

signals:
    void picked(const labgate::PlanFilling &filling);
    void failed(const QString &message);

private:
    QTreeWidgetItem *addSection(const QString &title);
    void addChoice(QTreeWidgetItem *section, const PlanFilling &filling, const QString &name, const QString &detail);
    void addJob(QTreeWidgetItem *section, const QString &reference, const QString &name);
    void addChecks(const GateFile &topology);
    void addCatalogue();
    void filter();
    void finish();

    PlanProject &m_project;
    QLineEdit *m_filter;
    QTreeWidget *m_list;
    theme::Label *m_detail;
    /// A job without a name is a new one.
    QHash<const QTreeWidgetItem *, PlanFilling> m_choices;
};

} // namespace labgate
