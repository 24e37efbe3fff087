#include "Parts.h"

#include "Icons.h"
#include "Layouts.h"
#include "widgets/theme/Layouts.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

namespace labgate::theme {

Label::Label(const QString &text, Tone tone, QWidget *parent) : QLabel(parent), m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setTone(tone);
}

void Label::setTone(Tone tone)
{
    m_tone = tone;
    if (palette().color(QPalette::Active, QPalette::WindowText) == color(tone))
        return;
    QPalette toned;
    toned.setColor(QPalette::WindowText, color(tone));
    setPalette(toned);
}

bool Label::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::Show)
        setTone(m_tone);
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    const QString shown = fontMetrics().elidedText(text(), Qt::ElideRight, width());
    QPainter(this).drawText(rect(), int(alignment()) | Qt::TextSingleLine, shown);
    setToolTip(shown == text() ? QString() : plainToolTip(text()));
}

Label *paragraph(const QString &text, Tone tone)
{
    auto *label = new Label(text, tone);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

Label *heading(const QString &text)
{
    auto *label = new Label(text);
    label->setFont(scaledFont(1, QFont::DemiBold));
    return label;
}

QWidget *rule(Qt::Orientation orientation)
{
    auto *line = new QWidget;
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

QToolButton *iconButton(const QString &iconName, const QString &text)
{
    auto *button = new QToolButton;
    button->setAutoRaise(true);
    button->setIcon(icon(iconName, Tone::Muted));
    button->setText(text);
    button->setToolTip(text);
    button->setAccessibleName(text);
    return button;
}

QToolButton *actionButton(QAction *action, Qt::ToolButtonStyle style)
{
    auto *button = new QToolButton;
    button->setAutoRaise(true);
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    return button;
}

QAction *newAction(QObject *parent, const QString &id, const QString &text, const QString &iconName,
                   const QKeySequence &shortcut)
{
    auto *action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, parent);
    action->setObjectName(id);
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(), shortcut.toString(QKeySequence::NativeText)));
    return action;
}

QTabBar *tabBar(const QString &accessibleName, const QStringList &titles)
{
    auto *bar = new QTabBar;
    bar->setAccessibleName(accessibleName);
    bar->setExpanding(false);
    bar->setDrawBase(false);
    for (const QString &title : titles)
        bar->addTab(title);
    return bar;
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

Banner::Banner(QWidget *parent) : QWidget(parent), m_text(paragraph())
{
    row({.in = this, .margins = {34, 7, 8, 7}}, {{m_text, 1}});
    hide();
}

void Banner::setMessage(Tone tone, const QIcon &icon, const QString &text)
{
    m_tone = tone;
    m_icon = icon;
    m_text->setText(text);
    setAccessibleName(text);
    setVisible(!text.isEmpty());
    update();
}

void Banner::setMessage(Tone tone, const QString &text)
{
    setMessage(tone, icon(tone == Tone::Error || tone == Tone::Failed ? QString("warning") : QString("info"), tone),
               text);
}

void Banner::addButton(QWidget *button)
{
    layout()->addWidget(button);
}

void Banner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(mix(tint(m_tone), color(m_tone), 0.25));
    painter.setBrush(tint(m_tone));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    m_icon.paint(&painter, 10, (height() - 16) / 2, 16, 16);
}

EmptyState::EmptyState(const QString &iconName, const QString &title, const QString &advice, QWidget *parent)
    : QWidget(parent), m_buttons(new QVBoxLayout)
{
    QBoxLayout *column =
        theme::column({.in = this, .margins = {20, 8, 20, 8}},
                      {Gap{.stretch = 2}, {new IconView(icon(iconName, Tone::Muted), 32), 0, Qt::AlignHCenter}});
    for (Label *label : {heading(title), paragraph(advice, Tone::Muted)}) {
        label->setAlignment(Qt::AlignHCenter);
        column->addWidget(label);
    }
    column->addSpacing(4);
    column->addLayout(m_buttons);
    column->addStretch(3);
}

QPushButton *EmptyState::addButton(const QString &text)
{
    auto *button = new QPushButton(text);
    button->setMinimumWidth(std::max(180, button->sizeHint().width()));
    m_buttons->addWidget(button, 0, Qt::AlignHCenter);
    return button;
}

void EmptyState::addButton(QAction *action)
{
    QPushButton *button = addButton(action->iconText());
    button->setEnabled(action->isEnabled());
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
}

IconView::IconView(QIcon icon, int side, QWidget *parent) : QWidget(parent), m_icon(std::move(icon))
{
    setFixedSize(side, side);
}

void IconView::setIcon(const QIcon &icon)
{
    m_icon = icon;
    update();
}

void IconView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

} // namespace labgate::theme
