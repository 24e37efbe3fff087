#pragma once

#include "checks/Suite.h"
#include "core/yaml/YamlPatch.h"
#include "review/compare/Differences.h"

#include <QDateTime>

namespace labgate {
class Lab;
}

namespace labgate::review {

struct Tally {
    qint64 agreeing = 0;
    qint64 all = 0;
};

/// A change to the topology that makes the twin follow production.
struct TakeOver {
    QString text;
    QString node;
    QStringList addedSetup;
    QStringList removedSetup;
    /// For a stub, what replaces all its routes: a list for `announce`, or a saved table.
    std::optional<JsonArray> announce;
    QByteArray table;
};

/// A twin's sessions and routes beside production's.
struct Comparison {
    /// The testbed or the folder.
    QString source;
    QDateTime taken;
    Tally routes;
    Tally sessions;
    /// The twin is `before`, and production `after`.
    std::vector<Row> rows;
    /// What could not be read, so that nothing shows the twin to be true there.
    QStringList unread;
    /// What was left out on purpose.
    QStringList remarks;
    std::vector<TakeOver> takeOvers;

    Outcome outcome() const;
    /// "412 of 415 routes agree, and 20 of 20 session ends"
    QString headline() const;
};

/// Settles the lab, and reads the devices that have its routers' names. It sends them only `show` commands.
Result<Comparison> compareWithProduction(Lab &lab, DeviceSet &production, const QString &source,
                                         const RunContext &context);

/// What the twin could take from production, where they differ.
std::vector<TakeOver> findTakeOvers(const Topology &topology, const std::vector<Row> &rows, const Snapshot &production,
                                    const Snapshot &twin);
/// Writes the tables that these need beside the topology, and returns the edits for its text.
Result<YamlEdits> prepareTakeOvers(const GateFile &file, const std::vector<TakeOver> &takeOvers);

Json comparisonToJson(const Comparison &comparison, const Topology &topology);
/// Keeps it as the latest, below the topology's folder. Returns the path.
Result<QString> storeComparison(const Comparison &comparison, const GateFile &file);
/// The file's latest, with "current" saying whether `twin` is the one that was compared. Null without one.
Json storedComparison(const GateFile &file, const Topology &twin);
/// One line on that, for a review's evidence.
QString storedComparisonText(JsonView stored);

} // namespace labgate::review
