#pragma once

#include "core/json/Json.h"

#include <QHash>
#include <QPointF>

namespace labgate {

/// What stands for a shared segment among the names of nodes.
inline QString segmentKey(const QString &segment)
{
    return "segment:" + segment;
}

/// `{version: 1, nodes: {r1: [x, y]}}`
Json positionsToJson(const QHash<QString, QPointF> &positions);
/// Nothing if it is not that format in that version.
std::optional<QHash<QString, QPointF>> positionsFromJson(const Json &stored);

/// From `.labgate/positions/` beside the topology file; empty if none are stored.
Result<QHash<QString, QPointF>> loadPositions(const QString &topologyPath);
/// Never replaces a file that it cannot read, such as one from a later version.
Result<> storePositions(const QString &topologyPath, const QHash<QString, QPointF> &positions);

} // namespace labgate
