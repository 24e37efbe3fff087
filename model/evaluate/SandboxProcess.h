#pragma once

#include "Evaluator.h"
#include "evaluate/sandbox/Wire.h"

namespace labgate {

/// One running `labgate-evaluator`, for one thread at a time.
class SandboxProcess
{
public:
    /// With the descriptor of an inventory it evaluates expressions; without, it runs jq and serializers.
    static Result<std::unique_ptr<SandboxProcess>> start(const SandboxLimits &limits, std::optional<int> inventory,
                                                         const std::stop_token &stop);
    ~SandboxProcess() { end(); }

    /// For the next receive() to send.
    sandbox::Wire &wire() { return m_wire; }
    /// After an Error the process is gone.
    Result<JsonObject> receive(const std::stop_token &stop, sandbox::Wire::Timeout timeout = {});
    bool isRunning() const { return m_process > 0; }

private:
    SandboxProcess(int socket, const SandboxLimits &limits) : m_wire(socket), m_limits(limits) {}
    int end();

    sandbox::Wire m_wire;
    SandboxLimits m_limits;
    int m_process = 0;
};

/// The value in a reply, or why there is none.
Result<Json> valueOf(Result<JsonObject> reply, const SandboxLimits &limits);

/// Why a process of the sandbox ended, from its exit code.
QString describeEnd(qint64 code, const SandboxLimits &limits);

JsonObject toJson(const Serializer &serializer);

} // namespace labgate
