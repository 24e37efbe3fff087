#pragma once

#include "changes/ChangeNetwork.h"
#include "device/Device.h"
#include "plans/files/Schedule.h"

#include <mutex>

namespace labgate {

struct TestbedDevice;
class Lab;
class LabClock;
class TestbedDevices;
struct Topology;

/// Routers have the `os` "frr" and other nodes "linux".
std::vector<PlanDevice> planDevices(const Topology &topology);

/// What a plan runs on: a lab, a testbed's real devices, or a lab and a testbed's HTTP controllers.
/// What it is given must outlive it.
class PlanNetwork : public ChangeNetwork
{
public:
    PlanNetwork(Lab *lab, TestbedDevices *testbed);
    ~PlanNetwork() override;

    /// Either may be null.
    Lab *lab() const { return m_lab; }
    TestbedDevices *testbed() const { return m_testbed; }
    /// What waits and time-outs go by: the lab's clock, unless something real takes part.
    const LabClock &clock() const;

    QString label() const override;
    const std::vector<PlanDevice> &inventory() const { return m_inventory; }
    QString os(const QString &name) const override { return m_systems.value(name); }
    bool isReal(const QString &name) const override { return m_realEndpoints.contains(name); }
    QString endpoint(const QString &name) const override;
    QString identity(const QString &name) const override;
    QStringList managementInterfaces(const QString &name, const RunContext &context) override;
    QStringList typedLines(const ChangeSteps &steps, const QString &name) const override;
    QString promptOf(const QString &name) const override;
    Result<> pause(Milliseconds duration, const std::stop_token &stop) const override;

    /// A lab's router takes `show ...` and `clear ...` as a real one does.
    Result<Device *> device(const QString &name) override;
    /// Connects to the real ones among these, all at once.
    void prepare(const QStringList &names, const RunContext &context) override;

private:
    Lab *m_lab;
    TestbedDevices *m_testbed;
    std::vector<PlanDevice> m_inventory;
    QHash<QString, QString> m_systems;
    QHash<QString, QString> m_realEndpoints;
    std::map<QString, std::unique_ptr<Device>> m_routers;
    std::mutex m_mutex;
    QHash<QString, QStringList> m_managementInterfaces;
};

/// The interfaces of a real device on which Labgate's own connection depends, as far as the device tells.
QStringList readManagementInterfaces(Device &device, const TestbedDevice &description, const RunContext &context);

/// The host's addresses, sorted, or the host itself if it has none.
QStringList addressesOf(const QString &host);

} // namespace labgate
