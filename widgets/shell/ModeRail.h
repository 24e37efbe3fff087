#pragma once

#include <QWidget>

class QActionGroup;
class QStackedWidget;

namespace labgate {

class Mode;

/// The window's modes: a rail of buttons, and beside it the page of the one that is chosen.
class ModeRail : public QWidget
{
    Q_OBJECT

public:
    explicit ModeRail(QWidget *parent = nullptr);

    /// The first mode starts as the chosen one.
    void addMode(Mode *page);
    /// Sets the modes that follow apart from those before.
    void addGap();
    /// Each turns to its mode.
    QList<QAction *> modes() const;
    Mode &current() const;

signals:
    void turned();

private:
    QActionGroup *m_modes;
    QWidget *m_rail;
    QStackedWidget *m_pages;
};

} // namespace labgate
