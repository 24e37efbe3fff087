#pragma once

#include <QWidget>

class QBoxLayout;

namespace labgate {

class ProjectActions;

/// What shows while no project is open: ways to start, the examples and the recent projects.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    WelcomePage(ProjectActions &project, QAction *checkConfigs, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *buildLists();

    ProjectActions &m_project;
    QBoxLayout *m_column;
    QWidget *m_lists = nullptr;
};

} // namespace labgate
