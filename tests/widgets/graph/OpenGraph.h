#pragma once

#include "model/document/OpenDocument.h"
#include "widgets/graph/GraphPane.h"
#include "widgets/graph/GraphView.h"
#include "widgets/theme/Parts.h"

#include <QAction>
#include <QApplication>
#include <QContextMenuEvent>
#include <QMenu>

namespace labgate::test {

/// A graph pane in an active window of its own.
struct OpenGraph : OpenDocument {
    GraphPane pane{document};
    graph::GraphView &view = *static_cast<graph::GraphView *>(pane.view());

    explicit OpenGraph(const QString &text = smallLab) : OpenDocument(text)
    {
        pane.resize(900, 500);
        pane.show();
        pane.activateWindow();
        if (!QTest::qWaitForWindowActive(&pane))
            qFatal("The window did not become active.");
        view.setFocus();
    }

    void click(const QString &node, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(&view, Qt::LeftButton, modifiers, pane.nodeCentre(node));
    }

    void moveMouse(const QPoint &point, Qt::MouseButtons held = {})
    {
        QMouseEvent event(QEvent::MouseMove, point, view.mapToGlobal(point), Qt::NoButton, held, {});
        QApplication::sendEvent(&view, &event);
    }

    void drag(const QPoint &from, const QPoint &to, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mousePress(&view, button, {}, from);
        moveMouse((from + to) / 2, button);
        moveMouse(to, button);
        QTest::mouseRelease(&view, button, {}, to);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { QTest::keyClick(&view, key, modifiers); }

    /// Right-clicks and chooses the entry. False if it is absent or disabled.
    bool choose(const QPoint &point, const QString &entry)
    {
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, view.mapToGlobal(point));
        QApplication::sendEvent(&view, &event);
        const std::unique_ptr<QMenu> menu(pane.findChild<QMenu *>("graphMenu"));
        auto *action = menu->findChild<QAction *>(entry);
        if (action)
            action->trigger();
        return action && action->isEnabled();
    }

    QString notice() const
    {
        const auto *banner = static_cast<theme::Banner *>(pane.findChild<QWidget *>("graphNotice"));
        return banner->isVisible() ? banner->text() : QString();
    }
};

} // namespace labgate::test
