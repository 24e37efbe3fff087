#include "Targets.h"

#include "core/Tr.h"

namespace labgate {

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

QBitArray TargetResolver::anyOf(const QStringList &names, const Index &index) const
{
    QBitArray devices(m_names.size());
    for (const QString &name : names) {
        if (const auto found = index.constFind(keyIn(index, name)); found != index.constEnd()) {
            for (const int device : *found)
                devices.setBit(device);
        }
    }
    return devices;
}

QString TargetResolver::keyIn(const Index &index, const QString &name) const
{
    return &index == &m_byOs ? name.toLower() : name;
}

/// Before its exclusions.
QBitArray TargetResolver::matching(const PlanTarget &target) const
{
    QBitArray devices = everything().devices;
    if (!target.devices.isEmpty())
        devices &= anyOf(target.devices, m_byName);
    if (!target.groups.isEmpty())
        devices &= anyOf(target.groups, m_byGroup);
    if (!target.os.isEmpty())
        devices &= anyOf(target.os, m_byOs);
    return devices;
}

QString TargetResolver::problemWith(const PlanTarget &target) const
{
    const auto firstUnknown = [this](const QStringList &names, const Index &index) -> const QString * {
        const auto name =
            std::ranges::find_if(names, [&](const QString &each) { return !index.contains(keyIn(index, each)); });
        return name == names.end() ? nullptr : &*name;
    };
    for (const QStringList *names : {&target.devices, &target.excludeDevices}) {
        if (const QString *name = firstUnknown(*names, m_byName))
            return Tr::tr("The target names the unknown device '%1'.").arg(*name) + hint(*name, m_byName);
    }
    if (const QString *name = firstUnknown(target.groups, m_byGroup))
        return Tr::tr("No device has the group '%1'.").arg(*name) + hint(*name, m_byGroup);
    if (const QString *name = firstUnknown(target.os, m_byOs))
        return Tr::tr("No device has the os '%1'.").arg(*name) + hint(*name, m_byOs);
    if (!target.groups.isEmpty() && !target.os.isEmpty() && matching(target).count(true) == 0)
        return Tr::tr("No device has both a group and an os of the target.");
    return {};
}

TargetResolver::Selection TargetResolver::narrowed(Selection selection, const PlanTarget &target) const
{
    if (target.isEmpty())
        return selection;
    selection.devices &= matching(target) & ~anyOf(target.excludeDevices, m_byName);
    selection.isOptional |= target.isOptional;
    if (selection.problem.isEmpty() && !target.isOptional)
        selection.problem = problemWith(target);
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

QString TargetResolver::hint(const QString &word, const Index &index) const
{
    // A plan for another testbed may hold thousands of unknown names.
    constexpr int wordsWithHints = 50;
    const std::pair key{&index, word};
    if (!m_hints.contains(key) && m_hints.size() < wordsWithHints) {
        QStringList known = index.keys();
        known.sort();
        m_hints.insert(key, didYouMean(word, known));
    }
    return m_hints.value(key);
}

void markMistargeted(ScheduledTest &test, const QString &reason)
{
    test.problem = ScheduledTest::Problem::Mistargeted;
    test.message = reason + ' ' + Tr::tr("If this network is meant to lack it, give the target 'optional: true'.");
}

ScheduledTest TargetResolver::resolve(const Selection &selection) const
{
    ScheduledTest test{.isOptional = selection.isOptional};
    if (!selection.problem.isEmpty()) {
        markMistargeted(test, selection.problem);
        return test;
    }
    const char *bytes = selection.devices.bits();
    for (qsizetype first = 0; first < m_names.size(); first += 8) {
        for (quint8 byte = quint8(bytes[first / 8]); byte != 0; byte &= quint8(byte - 1))
            test.devices << m_names.at(first + qCountTrailingZeroBits(byte));
    }
    if (test.devices.isEmpty()) {
        test.problem = ScheduledTest::Problem::NoDevice;
        test.message = Tr::tr("No device matches the target.");
    }
    return test;
}

} // namespace labgate
