#include "StepTrack.h"

#include "widgets/theme/Icons.h"

#include <QMouseEvent>
#include <QPainter>

namespace labgate {
namespace {

using theme::Tone;

constexpr double margin = 16;
constexpr double lineHeight = 14;

} // namespace

StepTrack::StepTrack()
{
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void StepTrack::setStops(std::vector<Stop> stops)
{
    m_stops = std::move(stops);
    setRange(0, int(m_stops.size()));
    update();
}

QSize StepTrack::sizeHint() const
{
    return {200, int(2 * lineHeight) + fontMetrics().height()};
}

double StepTrack::placeOf(int position) const
{
    return margin + (width() - 2 * margin) * position / std::max(maximum(), 1);
}

void StepTrack::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto pointOf = [this](int position) { return QPointF(placeOf(position), lineHeight); };
    for (int position = 0; position < maximum(); ++position) {
        const bool isHarmful = position > 0 && m_stops[size_t(position - 1)].leavesHarm;
        const Tone tone = isHarmful ? Tone::Failed : position < value() ? Tone::Accent : Tone::Line;
        painter.setPen(QPen(theme::color(tone), 3, isHarmful ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(pointOf(position), pointOf(position + 1));
    }
    painter.setPen(QPen(theme::color(Tone::Accent), hasFocus() ? 2.5 : 1.5));
    painter.setBrush(theme::tint(Tone::Accent));
    painter.drawEllipse(pointOf(value()), 11, 11);
    for (int position = 0; position <= maximum(); ++position) {
        const Stop stop = position > 0 ? m_stops[size_t(position - 1)] : Stop();
        painter.setPen(QPen(theme::color(stop.moves ? Tone::Accent : Tone::Muted), 1.5));
        painter.setBrush(stop.moves ? QBrush(theme::color(Tone::Accent)) : palette().window());
        if (stop.doesHarm)
            theme::paintOutcome(painter, QRectF(pointOf(position) - QPointF(7, 7), QSizeF(14, 14)), Outcome::Failed);
        else
            painter.drawEllipse(pointOf(position), 4, 4);
    }
    paintNodeNames(painter);
}

void StepTrack::paintNodeNames(QPainter &painter) const
{
    painter.setPen(theme::color(Tone::Muted));
    for (size_t first = 0, end = 0; first < m_stops.size(); first = end) {
        while (end < m_stops.size() && m_stops[end].node == m_stops[first].node)
            ++end;
        const QRectF room(QPointF(placeOf(int(first)), 2 * lineHeight - 4), QPointF(placeOf(int(end)), height()));
        painter.drawText(room, Qt::AlignHCenter | Qt::AlignTop,
                         fontMetrics().elidedText(m_stops[first].node, Qt::ElideRight, int(room.width())));
    }
}

void StepTrack::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void StepTrack::mouseMoveEvent(QMouseEvent *event)
{
    setValue(qRound((event->position().x() - margin) / (width() - 2 * margin) * maximum()));
}

} // namespace labgate
