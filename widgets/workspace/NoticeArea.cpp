#include "NoticeArea.h"

#include "widgets/forms/FieldEditor.h"
#include "widgets/theme/Parts.h"

#include <QPushButton>
#include <QToolButton>

namespace labgate {
namespace {

constexpr int mostLines = 6;

} // namespace

NoticeArea::NoticeArea(QWidget *parent) : QWidget(parent)
{
    (new QVBoxLayout(this))->setContentsMargins(8, 0, 8, 6);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void NoticeArea::post(const QString &topic, theme::Tone tone, const QString &text,
                      const std::vector<theme::Answer> &answers)
{
    withdraw(topic);
    auto *banner = theme::named(new theme::Banner, "notice:" + topic);
    for (const theme::Answer &answer : answers) {
        auto *button = new QPushButton(answer.text);
        banner->addButton(button);
        connect(button, &QPushButton::clicked, this, [this, topic, action = answer.action] {
            withdraw(topic);
            action();
        });
    }
    QToolButton *close = theme::iconButton("close", tr("Dismiss"));
    banner->addButton(close);
    connect(close, &QToolButton::clicked, this, [this, topic] { withdraw(topic); });
    layout()->addWidget(banner);
    banner->setMessage(tone, text.section('\n', 0, mostLines - 1));
    m_notices.insert(topic, banner);
    show();
}

void NoticeArea::postError(const QString &text)
{
    post("error", theme::Tone::Failed, text);
}

void NoticeArea::withdraw(const QString &topic)
{
    if (QWidget *notice = m_notices.take(topic))
        discard(notice);
    setVisible(!m_notices.isEmpty());
}

void NoticeArea::withdrawAll()
{
    for (const QString &topic : m_notices.keys())
        withdraw(topic);
}

} // namespace labgate
