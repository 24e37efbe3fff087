#pragma once

#include "control/plan/PlanTemplates.h"

#include <QDialog>

namespace labgate {

struct DocumentSelection;

/// Picks a template and what it is for, or a signed-off change to ship. Deletes itself when closed.
class TemplateDialog : public QDialog
{
    Q_OBJECT

public:
    /// It starts at what is selected on the graph.
    TemplateDialog(const GateFile &file, const DocumentSelection &selection, const QStringList &changeFolders,
                   QWidget *parent);

signals:
    void drafted(const labgate::ScenarioDraft &draft);
    void changeChosen(const QString &folder);

private:
    std::vector<TemplateUse> m_uses;
};

} // namespace labgate
