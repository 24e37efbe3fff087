#pragma once

#include <QCoreApplication>

class QMenu;

namespace labgate {

class GraphPane;
struct Link;

namespace graph {

class GraphView;
class Notice;

/// The part of the context menu that acts on the running lab, through the pane's signals.
class LabMenu
{
    Q_DECLARE_TR_FUNCTIONS(labgate::graph::LabMenu)

public:
    LabMenu(GraphPane &pane, GraphView &view, Notice &notice) : m_pane(pane), m_view(view), m_notice(notice) {}

    /// Without a lab the entries are there but disabled, under a line that says why.
    void fill(QMenu &menu) const;

private:
    void addNodeEntries(QMenu &menu, const QString &node) const;
    void addLinkEntries(QMenu &menu, const Link &link) const;

    GraphPane &m_pane;
    GraphView &m_view;
    Notice &m_notice;
};

} // namespace graph
} // namespace labgate
