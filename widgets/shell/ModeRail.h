#pragma once

#include <QWidget>

class QActionGroup;
class QStackedWidget;

namespace labgate {

/// The window's modes: a rail of buttons, and beside it the page of the one that is chosen.
class ModeRail : public QWidget
{
    Q_OBJECT

public:
    explicit ModeRail(QWidget *parent = nullptr);

    /// The action turns to the mode. The first mode starts as the chosen one.
    QAction *addMode(const QString &id, const QString &title, QWidget *page);
    QList<QAction *> modes() const;

private:
    QActionGroup *m_modes;
    QWidget *m_rail;
    QStackedWidget *m_pages;
};

} // namespace labgate
