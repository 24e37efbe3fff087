#pragma once

#include "results/History.h"

#include <QWidget>

namespace labgate {

/// The past runs of a project. Selecting one shows its verdicts; selecting two shows what differs between them.
class HistoryPane : public QWidget
{
    Q_OBJECT

public:
    explicit HistoryPane(QWidget *parent = nullptr);
    ~HistoryPane() override;

    /// The folder that holds `.labgate/`; empty for none.
    void setWorkFolder(const QString &folder);
    /// Call after a run was recorded.
    void refresh();

signals:
    void runOpened(const labgate::HistoryEntry &entry, const labgate::ResultNode &run);
    /// A test or scenario was activated: jump to its definition.
    void definitionRequested(labgate::ResultRole role, const QString &name);

protected:
    void showEvent(QShowEvent *event) override;

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace labgate
