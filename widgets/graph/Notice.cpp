#include "Notice.h"

#include <QAbstractButton>
#include <QEvent>

namespace labgate::graph {

Notice::Notice(QWidget *view) : Banner(view)
{
    setObjectName("graphNotice");
    m_flashing.setSingleShot(true);
    m_flashing.setInterval(std::chrono::seconds(7));
    m_flashing.callOnTimeout(this, &Notice::endFlash);
    view->installEventFilter(this);
}

void Notice::setStanding(theme::Tone tone, const QString &text)
{
    m_standingTone = tone;
    m_standingText = text;
    if (!m_flashing.isActive())
        present(tone, text);
}

void Notice::flash(theme::Tone tone, const QString &text)
{
    m_flashing.start();
    present(tone, text);
}

void Notice::endFlash()
{
    m_flashing.stop();
    present(m_standingTone, m_standingText);
}

void Notice::present(theme::Tone tone, const QString &text)
{
    setMessage(tone, text);
    place();
}

void Notice::place()
{
    constexpr int margin = 8;
    int wanted = fontMetrics().horizontalAdvance(text()) + 64;
    for (const QWidget *button : findChildren<QAbstractButton *>())
        wanted += button->isHidden() ? 0 : button->sizeHint().width() + margin;
    const int width = std::min(wanted, parentWidget()->width() - 2 * margin);
    setGeometry((parentWidget()->width() - width) / 2, margin, width,
                std::max(heightForWidth(width), minimumSizeHint().height()));
}

bool Notice::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace labgate::graph
