#pragma once

#include "checks/Baseline.h"

#include <QDialog>

class QPushButton;
class QTreeWidget;

namespace labgate {

class LabController;

namespace theme {
class Banner;
}

/// Reads the warm lab, booting it if needed, and offers checks of its present state to be ticked.
/// Deletes itself when closed.
class BaselineDialog : public QDialog
{
    Q_OBJECT

public:
    BaselineDialog(LabController &controller, QWidget *parent);
    ~BaselineDialog() override;

    void accept() override;

private:
    void showProposals(const Result<std::vector<ProposedCheck>> &proposals);
    std::vector<JsonObject> ticked() const;
    void updateButton();

    LabController &m_controller;
    std::vector<ProposedCheck> m_proposals;
    std::stop_source m_stop;
    theme::Banner *m_status;
    QTreeWidget *m_tree;
    QPushButton *m_add = nullptr;
};

} // namespace labgate
