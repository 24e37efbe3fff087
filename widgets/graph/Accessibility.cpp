
#include "GraphView.h"

#include <QAccessibleWidget>

#include <algorithm>

namespace labgate::graph {
namespace {

// The children are the nodes, which come first among the vertices, and then the links.

int nodeCount(const Scene &scene)
{
    return int(std::ranges::partition_point(scene.vertices(), [](const Vertex &vertex) { return !vertex.segment; }) -
               scene.vertices().begin());
}

int indexOf(const Scene &scene, const Hit &hit)
{
    return hit.link ? nodeCount(scene) + int(*hit.link) : hit.vertex ? int(*hit.vertex) : -1;
}

class AccessibleItem : public QAccessibleInterface
{
public:
    AccessibleItem(GraphView &view, int index) : m_view(view), m_index(index) {}

    int index() const { return m_index; }
    bool isValid() const override { return hit() != Hit(); }
    QObject *object() const override { return nullptr; }
    QAccessibleInterface *parent() const override { return QAccessible::queryAccessibleInterface(&m_view); }
    QAccessibleInterface *child(int) const override { return nullptr; }
    QAccessibleInterface *childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface *) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text, const QString &) override {}

    QString text(QAccessible::Text kind) const override
    {
        const QStringList lines = describe(m_view.scene(), m_view.marks(), hit());
        if (kind == QAccessible::Name)
            return lines.value(0);
        return kind == QAccessible::Description ? lines.mid(1).join('\n') : QString();
    }

    QRect rect() const override
    {
        const QPoint centre = m_view.mapToGlobal(m_view.toView(m_view.centreOf(hit())).toPoint());
        const int reach = qRound(22 * m_view.zoom());
        return QRect(centre, centre).adjusted(-reach, -reach, reach, reach);
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.selectable = true;
        state.focusable = true;
        state.selected = m_view.isSelected(hit());
        state.focused = m_view.hasFocus() && m_view.current() == hit();
        return state;
    }

private:
    Hit hit() const
    {
        const int nodes = nodeCount(m_view.scene());
        if (m_index < nodes)
            return {size_t(m_index)};
        return size_t(m_index - nodes) < m_view.scene().links().size() ? Hit{{}, size_t(m_index - nodes)} : Hit();
    }

    GraphView &m_view;
    const int m_index;
};

class AccessibleGraph : public QAccessibleWidget
{
public:
    explicit AccessibleGraph(GraphView *view) : QAccessibleWidget(view, QAccessible::List), m_view(*view) {}

    int childCount() const override { return nodeCount(m_view.scene()) + int(m_view.scene().links().size()); }
    QAccessibleInterface *focusChild() const override { return child(indexOf(m_view.scene(), m_view.current())); }

    QAccessibleInterface *child(int index) const override
    {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!m_items.contains(index))
            m_items.insert(index, QAccessible::registerAccessibleInterface(new AccessibleItem(m_view, index)));
        return QAccessible::accessibleInterface(m_items[index]);
    }

    int indexOfChild(const QAccessibleInterface *child) const override
    {
        const auto *item = dynamic_cast<const AccessibleItem *>(child);
        return item ? item->index() : -1;
    }

protected:
    ~AccessibleGraph() override
    {
        for (const QAccessible::Id id : std::as_const(m_items))
            QAccessible::deleteAccessibleInterface(id);
    }

private:
    GraphView &m_view;
    mutable QHash<int, QAccessible::Id> m_items;
};

QAccessibleInterface *makeInterface(const QString &, QObject *object)
{
    auto *view = qobject_cast<GraphView *>(object);
    return view ? new AccessibleGraph(view) : nullptr;
}

} // namespace

void installAccessibility()
{
    QAccessible::installFactory(makeInterface);
}

void announceCurrent(GraphView &view)
{
    const int index = indexOf(view.scene(), view.current());
    if (index < 0 || !view.hasFocus() || !QAccessible::isActive())
        return;
    QAccessibleEvent event(&view, QAccessible::Focus);
    event.setChild(index);
    QAccessible::updateAccessibility(&event);
}

} // namespace labgate::graph
