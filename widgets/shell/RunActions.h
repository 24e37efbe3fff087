#pragma once

#include <QObject>

class QAction;

namespace labgate {

class LabActions;
class LabController;

/// The actions on runs and on the lab, each enabled only while it can be done.
class RunActions : public QObject
{
    Q_OBJECT

public:
    RunActions(LabController &controller, LabActions &lab, QObject *parent);

    QAction *const gate;
    QAction *const warm;
    QAction *const scenarios;
    QAction *const failedAgain;
    QAction *const nextStep;
    QAction *const resume;
    QAction *const stop;
    QAction *const boot;
    QAction *const restore;
    QAction *const shutDown;

private:
    void update();

    LabController &m_controller;
};

} // namespace labgate
