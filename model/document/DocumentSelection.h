#pragma once

#include "checks/Suite.h"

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

/// The node, link, test, scenario or step whose text holds the offset.
DocumentSelection selectionAt(const GateFile &file, int offset);

/// Where the selected things are written.
std::vector<SourceSpan> spansOf(const GateFile &file, const DocumentSelection &selection);

/// Without what the file does not have. Things with errors stay, as long as they are written.
DocumentSelection confinedTo(const GateFile &file, DocumentSelection selection);

/// Where these links are after an edit, as far as they still exist.
QList<size_t> followLinks(const GateFile &before, const GateFile &after, const QList<size_t> &links);

} // namespace labgate
