#pragma once

#include "Schedule.h"

#include <QBitArray>

namespace labgate {

/// Finds the devices of tests.
class TargetResolver
{
public:
    explicit TargetResolver(const std::vector<PlanDevice> &inventory);

    /// The devices that some `target` blocks leave, and the names in them that no device answers to.
    struct Selection {
        QBitArray devices;
        QStringList unknownDevices;
        QStringList unknownExclusions;
        /// Groups and operating systems.
        QStringList unknownLabels;
        /// Those of them that look like a slip, each with its hint.
        QStringList misspeltLabels;
    };

    Selection everything() const;
    Selection narrowed(Selection selection, const PlanTarget &target) const;
    /// The union of the routes' devices, within `start`.
    Selection along(const Selection &start, const std::vector<const GroupRoute *> &routes) const;
    /// Everything but `test`.
    ScheduledTest resolve(const Selection &selection);

private:
    using Index = QHash<QString, std::vector<int>>;

    QBitArray anyOf(const QStringList &names, const Index &index, QStringList &unknown) const;
    QBitArray anyLabelOf(const QStringList &labels, const Index &index, Selection &selection) const;
    QString hint(const QString &word, std::initializer_list<const Index *> indexes);

    QStringList m_names;
    Index m_byName;
    Index m_byGroup;
    Index m_byOs;
    QHash<QString, QString> m_hints;
    /// By whether it is an os, and the unknown label. Empty for one that is no slip.
    mutable QHash<std::pair<bool, QString>, QString> m_slips;
};

} // namespace labgate
