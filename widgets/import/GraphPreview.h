#pragma once

#include "widgets/graph/Marks.h"

#include <QWidget>

namespace labgate {

/// A topology that is not open yet, drawn to fit.
class GraphPreview : public QWidget
{
public:
    GraphPreview();

    void showFile(const GateFile &file);
    const graph::Scene &scene() const { return m_scene; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void fit();
    QRectF area() const;
    double zoom() const;

    graph::Scene m_scene;
    graph::Marks m_marks;
};

} // namespace labgate
