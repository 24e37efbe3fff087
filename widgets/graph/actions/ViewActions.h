#pragma once

#include "widgets/graph/Marks.h"

#include <QAction>

namespace labgate::graph {

class GraphView;
class Notice;
enum class PictureFormat;

/// What changes how the graph is seen, and not the text.
class ViewActions : public QObject
{
    Q_OBJECT

public:
    ViewActions(GraphView &view, Notice &notice);

    /// Selects and shows the next node whose name, AS number or address holds the text.
    bool findNode(const QString &text, int step);

    QAction *zoomIn;
    QAction *zoomOut;
    QAction *actualSize;
    QAction *fit;
    QAction *coverage;
    QList<QAction *> layouts;
    QList<QAction *> labels;
    QList<QAction *> exports;

private:
    void addLayouts();
    void addLabels();
    void exportAs(PictureFormat format, const QString &suffix, const QString &filter);

    GraphView &m_view;
    Notice &m_notice;
};

enum class PictureFormat { Svg, Png };

/// The whole scene, whatever is in view.
Result<> exportPicture(Scene scene, const Marks &marks, PictureFormat format, const QString &path);

} // namespace labgate::graph
