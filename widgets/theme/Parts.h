#pragma once

#include "Theme.h"

#include <QKeySequence>
#include <QLabel>

class QBoxLayout;
class QPushButton;
class QTabBar;
class QToolButton;

namespace labgate::theme {

/// Plain text, never markup, in a tone that follows the scheme.
class Label : public QLabel
{
public:
    explicit Label(const QString &text = {}, Tone tone = Tone::Text, QWidget *parent = nullptr);
    void setTone(Tone tone);

protected:
    bool event(QEvent *event) override;

private:
    Tone m_tone;
};

/// One line that is cut short where it does not fit, and then shows in full as its tool tip.
class ElidedLabel : public Label
{
public:
    using Label::Label;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent *event) override;
};

/// A label that wraps, can be selected and never widens its pane.
Label *paragraph(const QString &text = {}, Tone tone = Tone::Text);
Label *heading(const QString &text);
/// A one-pixel separator.
QWidget *rule(Qt::Orientation orientation = Qt::Horizontal);
/// A flat button whose text is its tool tip and accessible name.
QToolButton *iconButton(const QString &iconName, const QString &text);
QToolButton *actionButton(QAction *action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// `id` becomes the object name, such as "run.gate".
QAction *newAction(QObject *parent, const QString &id, const QString &text, const QString &iconName = {},
                   const QKeySequence &shortcut = {});
QTabBar *tabBar(const QString &accessibleName, const QStringList &titles);
/// Text for a tool tip, which would otherwise read markup in it.
QString plainToolTip(const QString &text);

/// A message on a tinted, rounded ground, with room for buttons. Hidden until it is given a message.
class Banner : public QWidget
{
public:
    explicit Banner(QWidget *parent = nullptr);
    /// An empty text hides it.
    void setMessage(Tone tone, const QIcon &icon, const QString &text);
    /// With a warning sign or an "i", as the tone says.
    void setMessage(Tone tone, const QString &text);
    QString text() const { return m_text->text(); }
    void addButton(QWidget *button);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Muted;
    QIcon m_icon;
    Label *m_text;
};

/// What a pane shows while it has nothing: why, and what to do next.
class EmptyState : public QWidget
{
public:
    EmptyState(const QString &iconName, const QString &title, const QString &advice, QWidget *parent = nullptr);
    QPushButton *addButton(const QString &text);
    void addButton(QAction *action);

private:
    QBoxLayout *m_buttons;
};

/// Shows an icon, drawn afresh when the scheme or the screen changes.
class IconView : public QWidget
{
public:
    IconView(QIcon icon, int side, QWidget *parent = nullptr);
    void setIcon(const QIcon &icon);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QIcon m_icon;
};

/// Gives a widget the id by which tests find it, and the name that a screen reader says.
template <typename Widget>
Widget *named(Widget *widget, const QString &id, const QString &accessibleName = {})
{
    widget->setObjectName(id);
    if (!accessibleName.isEmpty())
        widget->setAccessibleName(accessibleName);
    return widget;
}

} // namespace labgate::theme
