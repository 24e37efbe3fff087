#pragma once

#include "control/compliance/Previews.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/DocumentForm.h"

#include <QWidget>

class QAction;

namespace labgate {
class Mode;
} // namespace labgate

namespace labgate::compliance {

/// What the panes of Compliance mode work with.
struct Desk {
    Mode &mode;
    RuleProject &project;
    Auditor &auditor;
    Previews &previews;
    /// "Collect state"
    QAction *collect;
};

/// The middle of the page for one kind of rule: its text, if it has any, and what it does to the devices right now.
class RulePane : public QWidget
{
    Q_OBJECT

public:
    explicit RulePane(const Desk &desk) : m_desk(desk) {}

    /// Called again whenever the rules or the fleet have changed. The place may be empty by now.
    virtual void present(const RulePlace &place) = 0;
    /// Puts what is being typed into its document.
    virtual void commit() {}
    virtual void chooseDevice(const QString & /*name*/) {}

signals:
    void refused(const QString &message);

protected:
    const Desk m_desk;
};

} // namespace labgate::compliance
