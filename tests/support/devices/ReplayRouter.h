#pragma once

#include "ScriptedRouter.h"
#include "device/remote/TestbedDevices.h"

namespace labgate::test {

/// A server on loopback that answers with what a vendor's software printed in a lab of the corpus. It rejects a
/// command that was not captured, and takes config lines without acting on them.
class ReplayRouter
{
public:
    ReplayRouter(const QString &lab, const QString &node);

    /// From now on, every answer has the second text in place of the first.
    void replace(const QByteArray &before, const QByteArray &after);
    void restore();
    /// Its entry below `devices` in a testbed file, whose credential is `credentials`.
    QByteArray testbedEntry(const QByteArray &name) const;
    static const QByteArray credentials;

    /// Is called with each config line, less its indentation.
    std::function<void(const QByteArray &line)> onConfig;

private:
    bool answer(const QByteArray &line, Terminal &terminal, QByteArray &prompt);

    TestbedDevices m_saved;
    const QString m_node;
    const QString m_os;
    std::mutex m_mutex;
    std::vector<std::pair<QByteArray, QByteArray>> m_replacements;

public:
    /// Last, so that its threads end before the rest goes.
    ScriptedRouter router;
};

} // namespace labgate::test
