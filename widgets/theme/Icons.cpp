#include "Icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <functional>

namespace labgate::theme {
namespace {

class DrawnIcon : public QIconEngine
{
public:
    using Draw = std::function<void(QPainter &, const QRectF &)>;

    DrawnIcon(QString id, Draw draw) : m_id(std::move(id)), m_draw(std::move(draw)) {}

    QIconEngine *clone() const override { return new DrawnIcon(m_id, m_draw); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const bool disabled = mode == QIcon::Disabled;
        const QString key =
            QString("%1/%2x%3/%4%5").arg(m_id).arg(size.width()).arg(size.height()).arg(disabled).arg(isDark());
        QPixmap drawn;
        if (size.isEmpty() || QPixmapCache::find(key, &drawn))
            return drawn;
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        m_draw(painter, drawn.rect());
        if (disabled) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(drawn.rect(), QGuiApplication::palette().color(QPalette::Disabled, QPalette::Text));
        }
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString m_id;
    Draw m_draw;
};

/// Both are drawn on a square of 16.
QPainterPath outlineOf(Outcome outcome)
{
    QPainterPath path;
    if (outcome == Outcome::Failed) {
        path.addRoundedRect(2.2, 2.2, 11.6, 11.6, 2, 2);
    } else if (outcome == Outcome::Error) {
        path.addPolygon(QPolygonF({{8, 1.9}, {14.7, 13.7}, {1.3, 13.7}}));
        path.closeSubpath();
    } else {
        const double radius = outcome == Outcome::Passed ? 6.2 : 5;
        path.addEllipse({8, 8}, radius, radius);
    }
    return path;
}

QPainterPath markOf(Outcome outcome)
{
    QPainterPath path;
    const auto stroke = [&path](const QList<QPointF> &points) { path.addPolygon(QPolygonF(points)); };
    if (outcome == Outcome::Passed) {
        stroke({{5.2, 8.2}, {7.2, 10.2}, {10.8, 6}});
    } else if (outcome == Outcome::Failed) {
        stroke({{5.7, 5.7}, {10.3, 10.3}});
        stroke({{10.3, 5.7}, {5.7, 10.3}});
    } else if (outcome == Outcome::Error) {
        stroke({{8, 6}, {8, 9.2}});
        stroke({{8, 11.6}, {8, 11.7}});
    }
    return path;
}

} // namespace

QIcon icon(const QString &name, Tone tone)
{
    return QIcon(new DrawnIcon(name + QString::number(int(tone)), [name, tone](QPainter &painter, const QRectF &box) {
        QFile file(":/icons/" + name + ".svg");
        if (file.open(QIODevice::ReadOnly))
            QSvgRenderer(file.readAll().replace("currentColor", color(tone).name().toLatin1())).render(&painter, box);
    }));
}

Tone toneOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Passed:
        return Tone::Passed;
    case Outcome::Failed:
        return Tone::Failed;
    case Outcome::Error:
        return Tone::Error;
    case Outcome::NotRun:
        break;
    }
    return Tone::Muted;
}

void paintOutcome(QPainter &painter, const QRectF &box, Outcome outcome, GlyphFill fill)
{
    const bool solid = fill == GlyphFill::Solid && outcome != Outcome::NotRun;
    const QColor ink = color(solid ? toneOf(outcome) : Tone::Muted);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / 16, box.height() / 16);
    painter.setPen(QPen(ink, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(solid ? QBrush(ink) : QBrush());
    painter.drawPath(outlineOf(outcome));
    const QColor markInk = solid ? QGuiApplication::palette().color(QPalette::Base) : ink;
    painter.strokePath(markOf(outcome), QPen(markInk, solid ? 1.7 : 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QIcon outcomeIcon(Outcome outcome, GlyphFill fill)
{
    return QIcon(new DrawnIcon(
        outcomeKey(outcome) + QString::number(int(fill)),
        [outcome, fill](QPainter &painter, const QRectF &box) { paintOutcome(painter, box, outcome, fill); }));
}

QIcon statusIcon(Status status, GlyphFill fill)
{
    if (status == Status::Waived)
        return icon("waiver", fill == GlyphFill::Hollow ? Tone::Muted : Tone::Exploratory);
    if (status == Status::Learned || status == Status::Info)
        return status == Status::Info ? icon("info", Tone::Muted) : icon("learn", Tone::Accent);
    return outcomeIcon(outcomeOf(status), fill);
}

} // namespace labgate::theme
