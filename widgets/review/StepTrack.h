#pragma once

#include <QAbstractSlider>

namespace labgate {

/// A line with a stop for each step of a change. Its value is how many steps have been taken.
class StepTrack : public QAbstractSlider
{
public:
    struct Stop {
        QString node;
        bool moves = false;
        bool doesHarm = false;
        /// Harm lasts from here to the next stop.
        bool leavesHarm = false;
    };

    StepTrack();
    void setStops(std::vector<Stop> stops);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    double placeOf(int position) const;
    void paintNodeNames(QPainter &painter) const;

    std::vector<Stop> m_stops;
};

} // namespace labgate
