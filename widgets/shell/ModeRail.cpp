#include "ModeRail.h"

#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"
#include "widgets/workspace/Mode.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QStackedWidget>
#include <QToolButton>

namespace labgate {

ModeRail::ModeRail(QWidget *parent)
    : QWidget(parent), m_modes(new QActionGroup(this)), m_rail(new QWidget), m_pages(new QStackedWidget)
{
    theme::column({.in = m_rail, .margins = {4, 6, 4, 6}, .spacing = 4}, {theme::Gap{}});
    theme::row({.in = this, .spacing = 0}, {m_rail, theme::rule(Qt::Vertical), {m_pages, 1}});
    connect(m_pages, &QStackedWidget::currentChanged, this, &ModeRail::turned);
}

void ModeRail::addMode(Mode *page)
{
    const int position = m_pages->addWidget(page);
    QAction *mode = theme::newAction(m_modes, "mode." + page->id(), page->title(), page->id(),
                                     Qt::ALT | Qt::Key(Qt::Key_1 + position));
    mode->setCheckable(true);
    mode->setChecked(position == 0);
    connect(mode, &QAction::triggered, page, &Mode::bringForward);
    connect(page, &Mode::wanted, this, [this, page, mode] {
        mode->setChecked(true);
        m_pages->setCurrentWidget(page);
    });
    QToolButton *button = theme::actionButton(mode, Qt::ToolButtonTextUnderIcon);
    button->setFont(theme::scaledFont(0.82));
    button->setIconSize({22, 22});
    button->setMinimumSize(48, 50);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    static_cast<QBoxLayout *>(m_rail->layout())->insertWidget(m_rail->layout()->count() - 1, button);
}

void ModeRail::addGap()
{
    static_cast<QBoxLayout *>(m_rail->layout())->insertWidget(m_rail->layout()->count() - 1, theme::rule());
}

Mode &ModeRail::current() const
{
    return *static_cast<Mode *>(m_pages->currentWidget());
}

QList<QAction *> ModeRail::modes() const
{
    return m_modes->actions();
}

} // namespace labgate
