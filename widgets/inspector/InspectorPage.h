#pragma once

#include <QWidget>

class QBoxLayout;
class QStackedWidget;
class QTabBar;

namespace labgate {

namespace theme {
class Banner;
class IconView;
class Label;
} // namespace theme

/// The frame of every inspector: a title, one or more scrolling bodies, and a foot that stays in view.
class InspectorPage : public QWidget
{
public:
    explicit InspectorPage(QWidget *parent = nullptr);

    /// Applies the edits that are pending.
    virtual void flush() {}
    /// The inspector is turning to another page.
    virtual void leave() {}

protected:
    void setHeading(const QIcon &icon, const QString &title, const QString &subtitle);
    void addHeadingButton(QWidget *button);
    /// With a title, the body gets a tab.
    QBoxLayout *addBody(const QString &title = {});
    QTabBar *tabs() const { return m_tabs; }
    QBoxLayout *foot() const { return m_foot; }
    /// A new banner in the foot.
    theme::Banner *addNotice();

private:
    theme::IconView *m_icon;
    theme::Label *m_title;
    theme::Label *m_subtitle;
    QBoxLayout *m_heading;
    QTabBar *m_tabs;
    QStackedWidget *m_bodies;
    QBoxLayout *m_foot;
};

} // namespace labgate
