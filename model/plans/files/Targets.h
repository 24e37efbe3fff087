#pragma once

#include "Schedule.h"

#include <QBitArray>

namespace labgate {

/// Finds the devices of tests.
class TargetResolver
{
public:
    explicit TargetResolver(const std::vector<PlanDevice> &inventory);

    /// The devices that some `target` blocks leave.
    struct Selection {
        QBitArray devices;
        /// What is wrong with the first block that is not optional and names what no device has.
        QString problem;
        bool isOptional = false;
    };

    Selection everything() const;
    Selection narrowed(Selection selection, const PlanTarget &target) const;
    /// The union of the routes' devices, within `start`.
    Selection along(const Selection &start, const std::vector<const GroupRoute *> &routes) const;
    /// Everything but `test`.
    ScheduledTest resolve(const Selection &selection) const;

private:
    using Index = QHash<QString, std::vector<int>>;

    QBitArray anyOf(const QStringList &names, const Index &index) const;
    QString keyIn(const Index &index, const QString &name) const;
    QBitArray matching(const PlanTarget &target) const;
    QString problemWith(const PlanTarget &target) const;
    QString hint(const QString &word, const Index &index) const;

    QStringList m_names;
    Index m_byName;
    Index m_byGroup;
    Index m_byOs;
    mutable QHash<std::pair<const Index *, QString>, QString> m_hints;
};

/// For a test that has no device.
void markMistargeted(ScheduledTest &test, const QString &reason);

} // namespace labgate
