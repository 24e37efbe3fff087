#include "LearnedTests.h"

#include <QSet>

namespace labgate {

bool LearnedTests::reuseOr(PlanTestResult &result, const std::function<void()> &learn)
{
    std::unique_lock tableLock(m_mutex);
    Entry &entry = m_entries[result.id];
    tableLock.unlock();
    const std::lock_guard lock(entry.mutex);
    // A device that an earlier appearance learned keeps that baseline.
    QSet<QString> learned;
    for (const PlanTestResult &earlier : entry.results)
        learned += setOf(earlier.devices);
    QStringList rest = result.devices;
    rest.removeIf([&](const QString &device) { return learned.contains(device); });
    if (rest.isEmpty() && !entry.results.empty()) {
        result = entry.results.front();
        return true;
    }
    if (!learn)
        return false;
    result.devices = rest;
    learn();
    entry.results.push_back(result);
    return true;
}

} // namespace labgate
