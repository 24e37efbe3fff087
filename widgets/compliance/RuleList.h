#pragma once

#include "RulePane.h"

class QLineEdit;
class QListWidget;

namespace labgate::compliance {

/// Every rule under its section's heading; tests with their latest verdict.
class RuleList : public QWidget
{
    Q_OBJECT

public:
    /// `adding` fills the menu of its "+" button, and `onRule` a rule's context menu.
    RuleList(const Desk &desk, const QList<QAction *> &adding, const QList<QAction *> &onRule);

    void present(const RulePlace &current);

signals:
    void chosen(const labgate::compliance::RulePlace &place);

private:
    const Desk m_desk;
    RulePlace m_current;
    /// One for each row; that of a heading is empty.
    std::vector<RulePlace> m_places;
    QLineEdit *m_filter;
    QListWidget *m_list;
};

} // namespace labgate::compliance
