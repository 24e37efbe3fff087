#pragma once

#include "control/Workers.h"
#include "device/remote/TestbedDevices.h"

#include <thread>

namespace labgate {

/// The live side of the open testbed: its devices, their states, and connection tests, which run on other threads.
class Connections : public QObject
{
    Q_OBJECT

public:
    explicit Connections(std::shared_ptr<Prompter> prompter, QObject *parent = nullptr);
    /// Stops the tests and waits for them.
    ~Connections() override { stop(); }

    /// Contacts nothing. A testbed that is not usable has no devices.
    void setTestbed(const Testbed &testbed, bool isUsable);

    std::shared_ptr<DeviceSet> devices() const { return m_devices; }
    std::shared_ptr<Prompter> prompter() const { return m_prompter; }

    bool isTesting() const { return m_isTesting; }
    /// A person asks for this, so credentials that were rejected are tried again.
    void test(const QStringList &names);
    void stop() { std::exchange(m_stop, {}).request_stop(); }

signals:
    void testingChanged();
    void connecting(const QString &device);
    /// In a test or in a run.
    void contacted(const QString &device, const labgate::Result<> &outcome);

private:
    void setTesting(bool isTesting);

    std::shared_ptr<Prompter> m_prompter;
    std::shared_ptr<TestbedDevices> m_devices;
    /// Tells news of the present testbed from late news of an earlier one.
    int m_generation = 0;
    bool m_isTesting = false;
    std::stop_source m_stop;
    Workers m_workers;
};

} // namespace labgate
