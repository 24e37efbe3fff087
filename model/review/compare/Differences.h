#pragma once

#include "review/snapshot/Snapshot.h"

namespace labgate::review {

enum class Effect { Lost, Gained, Rerouted, Changed };

/// As files spell it.
QString effectKey(Effect effect);
QString effectLabel(Effect effect);

/// When a difference shows, in the order in which a reviewer reads them.
enum class Moment {
    AfterChange,
    /// Only routes that were made up to meet a changed clause show it.
    WithTrialRoutes,
    DuringChange,
    /// The running routers do not show it; routers that start from the new config do.
    AfterRestart,
    DuringRollback,
    /// The rollback leaves it behind.
    AfterRollback,
};

/// As files spell it.
QString momentKey(Moment moment);

enum class Version { Before, After };

/// One fact that differs.
struct Row {
    FactKey key;
    std::optional<Fact> before;
    std::optional<Fact> after;
    /// It is only the echo of another row of its difference, as when a lost route is no longer advertised.
    bool follows = false;
    /// For what passes, how long it lasts, in words. No id depends on this.
    QString lasting;
    /// It was timed while routing moved, so another run may not show it. No id depends on such a row.
    bool isTimed = false;

    /// The side that exists; `after` if both do.
    const Fact &fact() const { return after ? *after : *before; }
    /// The keys of the values that differ.
    QStringList changed() const;
    /// For reachability: the service arrives on fewer of the equal-cost branches than before, or no longer at all.
    bool hasLost(const QString &service) const;
    Effect effect() const;
    /// The nodes that forward its traffic on one side only.
    QStringList nodesOnlyOn(Version version) const;
    /// "10.0.0.0/8 from r2"
    QString what() const;
    /// One side in words, a value to a line: all of it or, if the other side exists, what differs.
    QString describe(Version version) const;
};

/// The step that brings about something that passes.
struct Cause {
    QString node;
    /// Masked.
    QString command;
    /// The positions of that step, and of the one after which the last of it is over, in the change or the rollback.
    size_t step = 0;
    size_t lastStep = 0;
    /// What it brings about, in words.
    QString happening;
};

/// Rows that have one cause.
struct Difference {
    /// A checksum of the rows, so that a mark covers exactly what the reviewer saw.
    QString id;
    Area area = Area::Route;
    Effect effect = Effect::Changed;
    QString summary;
    Moment moment = Moment::AfterChange;
    /// Those that follow come last.
    std::vector<Row> rows;
    /// Only for what happens during the change or the rollback.
    std::optional<Cause> cause;
};

/// What differs in behaviour, grouped by cause. Ties that BGP breaks by arrival order are left out.
std::vector<Difference> compareSnapshots(const Snapshot &before, const Snapshot &after,
                                         Moment moment = Moment::AfterChange);

/// The weightiest first.
void sortDifferences(std::vector<Difference> &differences);

/// Gives the rows, which must not be empty, their summary and id.
Difference differenceOf(std::vector<Row> rows, Moment moment = Moment::AfterChange);
/// The same for what passes.
Difference passingDifference(std::vector<Row> rows, Moment moment, const Cause &cause);

Json differenceToJson(const Difference &difference);

/// "a, b, c and 4 more"
QString fewOf(QStringList items, qsizetype shown = 3);

/// Removes the rows that come only from a router having broken a tie between two eBGP paths the other way.
void removeTies(std::vector<Row> &rows, const Snapshot &before, const Snapshot &after);

} // namespace labgate::review
