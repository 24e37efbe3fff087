#pragma once

#include "device/Device.h"
#include "device/ReadOnly.h"

namespace labgate::review {

/// A router that answers what a comparison asks, and takes no change.
class ReadingDevice : public Device
{
public:
    using Device::Device;

    Result<> checkReadOnly(const QString &command) const override
    {
        LABGATE_TRY(readOnlyWords(command, {.vtysh = true}));
        return {};
    }
    ConfigAccess configAccess() const override { return {}; }
    Result<LateChange> settleLateChange(const QString &, const RunContext &) override { return refusal(); }

protected:
    Result<Reply> sendChange(const Change &, const RunContext &, Milliseconds) override { return refusal(); }

private:
    static Error refusal() { return {Tr::tr("A comparison changes nothing.")}; }
};

} // namespace labgate::review
