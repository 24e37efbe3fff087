#include "Targets.h"

#include "core/Tr.h"
#include "device/testbed/ProfileReader.h"

#include <QRegularExpression>

namespace labgate {
namespace {

/// A plan for several testbeds may name `dc2` where there is only `dc1`; so too `site-b` and `site-a`, `wan` and `lan`.
bool areSiblings(const QString &one, const QString &other)
{
    static const QRegularExpression numbering(R"(\d+|(?<=[-_. ])\w\z)");
    if (one.compare(other, Qt::CaseInsensitive) == 0)
        return false;
    return QString(one).remove(numbering) == QString(other).remove(numbering) || one.mid(1) == other.mid(1) ||
           std::max(one.size(), other.size()) <= 2;
}

/// The hint, if an unknown label looks like a slip for a known one.
QString slipFor(const QString &label, QStringList known)
{
    known.removeIf(
        [&](const QString &other) { return didYouMean(label, {other}).isEmpty() || areSiblings(label, other); });
    known.sort();
    return didYouMean(label, known);
}

} // namespace

TargetResolver::TargetResolver(const std::vector<PlanDevice> &inventory)
{
    for (const PlanDevice &device : inventory) {
        const int index = int(m_names.size());
        m_names << device.name;
        m_byName[device.name].push_back(index);
        m_byOs[device.os.toLower()].push_back(index);
        for (const QString &group : device.groups)
            m_byGroup[group].push_back(index);
    }
}

TargetResolver::Selection TargetResolver::everything() const
{
    return {QBitArray(m_names.size(), true)};
}

QBitArray TargetResolver::anyOf(const QStringList &names, const Index &index, QStringList &unknown) const
{
    QBitArray devices(m_names.size());
    for (const QString &name : names) {
        const auto found = index.constFind(&index == &m_byOs ? name.toLower() : name);
        if (found == index.constEnd()) {
            unknown << name;
            continue;
        }
        for (const int device : *found)
            devices.setBit(device);
    }
    return devices;
}

QBitArray TargetResolver::anyLabelOf(const QStringList &labels, const Index &index, Selection &selection) const
{
    static const QStringList platforms = profileNames();
    QStringList unknown;
    QBitArray devices = anyOf(labels, index, unknown);
    for (const QString &label : unknown) {
        const bool isOs = &index == &m_byOs;
        const std::pair key{isOs, label};
        if (!m_slips.contains(key))
            m_slips[key] = isOs && platforms.contains(label.toLower()) ? QString() : slipFor(label, index.keys());
        if (const QString hint = m_slips[key]; !hint.isEmpty())
            selection.misspeltLabels << Tr::tr("No device has the group or os '%1'.").arg(label) + hint;
    }
    selection.unknownLabels += unknown;
    return devices;
}

TargetResolver::Selection TargetResolver::narrowed(Selection selection, const PlanTarget &target) const
{
    if (!target.devices.isEmpty())
        selection.devices &= anyOf(target.devices, m_byName, selection.unknownDevices);
    if (!target.groups.isEmpty())
        selection.devices &= anyLabelOf(target.groups, m_byGroup, selection);
    if (!target.os.isEmpty())
        selection.devices &= anyLabelOf(target.os, m_byOs, selection);
    if (!target.excludeDevices.isEmpty())
        selection.devices &= ~anyOf(target.excludeDevices, m_byName, selection.unknownExclusions);
    return selection;
}

TargetResolver::Selection TargetResolver::along(const Selection &start,
                                                const std::vector<const GroupRoute *> &routes) const
{
    Selection selection = start;
    QBitArray all(m_names.size());
    for (const GroupRoute *route : routes) {
        selection.devices = start.devices;
        for (const PlanTarget &target : route->targets)
            selection = narrowed(std::move(selection), target);
        all |= selection.devices;
    }
    selection.devices = all;
    return selection;
}

QString TargetResolver::hint(const QString &word, std::initializer_list<const Index *> indexes)
{
    // A plan for another testbed may hold thousands of unknown names.
    constexpr int wordsWithHints = 50;
    if (!m_hints.contains(word) && m_hints.size() < wordsWithHints) {
        QStringList known;
        for (const Index *index : indexes)
            known += index->keys();
        known.sort();
        m_hints.insert(word, didYouMean(word, known));
    }
    return m_hints.value(word);
}

ScheduledTest TargetResolver::resolve(const Selection &selection)
{
    if (!selection.unknownDevices.isEmpty()) {
        const QString &name = selection.unknownDevices.front();
        return {.problem = ScheduledTest::Problem::UnknownDevice,
                .message = Tr::tr("The target names the unknown device '%1'.").arg(name) + hint(name, {&m_byName})};
    }
    if (!selection.misspeltLabels.isEmpty())
        return {.problem = ScheduledTest::Problem::MisspeltLabel, .message = selection.misspeltLabels.front()};
    ScheduledTest test;
    const char *bytes = selection.devices.bits();
    for (qsizetype first = 0; first < m_names.size(); first += 8) {
        for (quint8 byte = quint8(bytes[first / 8]); byte != 0; byte &= quint8(byte - 1))
            test.devices << m_names.at(first + qCountTrailingZeroBits(byte));
    }
    if (test.devices.isEmpty()) {
        const QString label = selection.unknownLabels.value(0);
        test.problem = ScheduledTest::Problem::NoDevice;
        test.message = label.isEmpty()
                           ? Tr::tr("No device matches the target.")
                           : Tr::tr("No device matches the target: none has the group or os '%1'.").arg(label) +
                                 hint(label, {&m_byGroup, &m_byOs});
    }
    for (const QString &name : selection.unknownExclusions) {
        if (const QString nearest = didYouMean(name, test.devices); !nearest.isEmpty())
            test.doubts << Tr::tr("'exclude_devices' names the unknown device '%1'.").arg(name) + nearest;
    }
    return test;
}

} // namespace labgate
