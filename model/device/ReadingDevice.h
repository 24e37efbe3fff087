#pragma once

#include "Device.h"
#include "ReadOnly.h"

namespace labgate {

/// A router that answers from what was saved or from another device, and takes no change.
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
    static Error refusal() { return {Tr::tr("Saved output cannot be changed.")}; }
};

} // namespace labgate
