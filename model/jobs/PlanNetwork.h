#pragma once

#include "device/Device.h"
#include "plan/Schedule.h"

namespace labgate {

class Lab;
class LabClock;
class TestbedDevices;
struct Topology;

/// Routers have the `os` "frr" and other nodes "linux". A node's one group is its type.
std::vector<PlanDevice> planDevices(const Topology &topology);

/// What a plan runs on: a lab, a testbed's real devices, or a lab and a testbed's HTTP controllers.
/// What it is given must outlive it.
class PlanNetwork
{
public:
    PlanNetwork(Lab *lab, TestbedDevices *testbed);
    ~PlanNetwork();

    /// Either may be null.
    Lab *lab() const { return m_lab; }
    TestbedDevices *testbed() const { return m_testbed; }
    /// What waits and time-outs go by: the lab's clock, unless something real takes part.
    const LabClock &clock() const;

    /// "lab ring", or the testbed's path.
    QString label() const;
    const std::vector<PlanDevice> &inventory() const { return m_inventory; }
    QString os(const QString &name) const;
    /// Not a node of the lab.
    bool isReal(const QString &name) const;
    /// Where commands for it go, jump hosts included: "ssh 192.0.2.1:22" or "lab ring".
    QString endpoint(const QString &name) const;

    /// A lab's router takes `show ...` and `clear ...` as a real one does.
    Result<Device *> device(const QString &name);
    /// Connects to the real ones among these, all at once.
    void prepare(const QStringList &names, const RunContext &context);

private:
    Lab *m_lab;
    TestbedDevices *m_testbed;
    std::vector<PlanDevice> m_inventory;
    QHash<QString, QString> m_systems;
    QHash<QString, QString> m_realEndpoints;
    std::map<QString, std::unique_ptr<Device>> m_routers;
};

} // namespace labgate
