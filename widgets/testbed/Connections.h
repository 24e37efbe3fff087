#pragma once

#include "DeviceTable.h"
#include "device/remote/TestbedDevices.h"

#include <list>
#include <thread>

namespace labgate {

/// The live side of the open testbed: its devices, their states, and connection tests, which run on other threads.
class Connections : public QObject
{
    Q_OBJECT

public:
    explicit Connections(std::shared_ptr<Prompter> prompter, QObject *parent = nullptr);
    /// Stops the tests and waits for them.
    ~Connections() override;

    /// Contacts nothing. A testbed with errors is listed, but has no devices.
    void setTestbed(const Testbed &testbed, bool isUsable);

    std::shared_ptr<DeviceSet> devices() const { return m_devices; }
    std::shared_ptr<Prompter> prompter() const { return m_prompter; }
    DeviceTable &table() { return m_table; }

    bool isTesting() const { return m_isTesting; }
    /// A person asks for this, so credentials that were rejected are tried again.
    void test(const QStringList &names);
    void stop();

signals:
    void testingChanged();

private:
    void note(const QString &device, const Result<> &outcome);
    void setTesting(bool isTesting);

    std::shared_ptr<Prompter> m_prompter;
    std::shared_ptr<TestbedDevices> m_devices;
    DeviceTable m_table;
    /// Tells news of the present testbed from late news of an earlier one.
    int m_generation = 0;
    bool m_isTesting = false;
    /// A stopped test may linger in a name lookup, so each stays here until it has ended.
    std::list<std::jthread> m_tests;
};

} // namespace labgate
