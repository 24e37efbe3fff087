#pragma once

#include <QHash>
#include <QPointF>
#include <QStringList>

namespace labgate {

/// What the graph, the lists, the forms and the YAML editor all show as selected.
struct DocumentSelection {
    QStringList nodes;
    /// Positions in Topology::links.
    QList<size_t> links;
    QString check;
    QString scenario;
    /// Position in the scenario's written `steps`, or -1.
    int step = -1;

    bool operator==(const DocumentSelection &) const = default;
};

/// The centres of nodes on the graph, by name.
using NodePositions = QHash<QString, QPointF>;

} // namespace labgate
