#pragma once

#include "ChangeStep.h"
#include "device/Device.h"

namespace labgate {

/// The devices that a change may go to: those of a lab, of a testbed, or of both.
class ChangeNetwork : public DeviceSet
{
public:
    /// "lab ring", or the testbed's path.
    virtual QString label() const = 0;
    virtual QString os(const QString &name) const = 0;
    /// Not a node of the lab.
    virtual bool isReal(const QString &name) const = 0;
    /// Where commands for it go, jump hosts included: "ssh 192.0.2.1:22" or "lab ring".
    virtual QString endpoint(const QString &name) const = 0;
    /// The same for every testbed on this machine that leads to the device, whatever it calls it.
    virtual QString identity(const QString &name) const = 0;
    /// The interfaces on which Labgate's own connection depends, as far as the device tells.
    virtual QStringList managementInterfaces(const QString &name, const RunContext &context) = 0;
    /// What a person pastes at promptOf() the device to send the steps by hand. What does not belong there is a
    /// comment.
    virtual QStringList typedLines(const ChangeSteps &steps, const QString &name) const = 0;
    /// "at the vtysh prompt"
    virtual QString promptOf(const QString &name) const = 0;
    /// Lets this much of the network's time pass.
    virtual Result<> pause(Milliseconds duration, const std::stop_token &stop) const = 0;
};

} // namespace labgate
