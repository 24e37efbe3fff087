#include "InspectorPage.h"

#include "core/Tr.h"
#include "widgets/theme/Layouts.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace labgate {

InspectorPage::InspectorPage(QWidget *parent)
    : QWidget(parent), m_icon(new theme::IconView({}, 22)), m_title(new theme::ElidedLabel),
      m_subtitle(new theme::ElidedLabel({}, theme::Tone::Muted)), m_heading(new QHBoxLayout),
      m_tabs(theme::tabBar(Tr::tr("Inspector view"), {})), m_bodies(new QStackedWidget), m_foot(new QVBoxLayout)
{
    m_title->setObjectName("title");
    m_title->setFont(theme::scaledFont(1.1, QFont::DemiBold));
    m_subtitle->setFont(theme::scaledFont(0.92));
    m_tabs->hide();
    QBoxLayout *titles = theme::column({.spacing = 1}, {m_title, m_subtitle});
    m_heading->setContentsMargins(12, 10, 8, 8);
    m_heading->setSpacing(2);
    m_heading->addWidget(m_icon);
    m_heading->addSpacing(8);
    m_heading->addLayout(titles, 1);
    m_foot->setContentsMargins(6, 6, 6, 6);
    m_foot->setSpacing(6);
    theme::tightColumn(this, {m_heading, m_tabs, theme::rule(), {m_bodies, 1}, m_foot});
    connect(m_tabs, &QTabBar::currentChanged, m_bodies, &QStackedWidget::setCurrentIndex);
}

void InspectorPage::setHeading(const QIcon &icon, const QString &title, const QString &subtitle)
{
    m_icon->setIcon(icon);
    m_title->setText(title);
    m_subtitle->setText(subtitle);
}

void InspectorPage::addHeadingButton(QWidget *button)
{
    m_heading->addWidget(button);
}

QBoxLayout *InspectorPage::addBody(const QString &title)
{
    auto *content = new QWidget;
    auto *body = new QVBoxLayout;
    theme::column({.in = content, .margins = {12, 12, 12, 6}}, {body, theme::spring});
    body->setSpacing(8);
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    m_bodies->addWidget(area);
    if (!title.isEmpty()) {
        m_tabs->addTab(title);
        m_tabs->show();
    }
    return body;
}

theme::Banner *InspectorPage::addNotice()
{
    auto *notice = theme::named(new theme::Banner, "notice");
    m_foot->addWidget(notice);
    return notice;
}

} // namespace labgate
