#pragma once

#include "Serializer.h"

#include "core/Limits.h"
#include "core/json/Json.h"
#include "core/system/Waiting.h"

#include <memory>
#include <stop_token>

namespace labgate {

/// What one call or one test may use. Time is processor time; whatever only waits is ended after four times as long.
struct SandboxLimits {
    Milliseconds time = std::chrono::seconds(10);
    qint64 memoryBytes = 1024 * limits::megabyte;
};

/// Runs users' jq programs and serializers in sandboxed processes, which start on first use and again after a crash.
/// Every call blocks, and any number of threads may call at once. Keep one for a whole run: compiled programs and
/// templates are cached in it.
///
/// Errors: Invalid if the program or template is wrong whatever the input; Cancelled; otherwise Failed, with the cause
/// (a jq error, text that does not parse, a limit, or a machine on which there can be no sandbox).
class Evaluator
{
public:
    explicit Evaluator(const SandboxLimits &limits = {std::chrono::seconds(60), 4096 * limits::megabyte});
    ~Evaluator();

    /// All outputs. Each member of `variables` is `$name` in the program; only their names matter to the cache, so
    /// pass what varies here, not in the program's text. `mkarr` and `mknum` are defined. Numbers pass through a
    /// double, and whole ones come back as integers. A call costs about 0.1 ms plus the size of its input, so run one
    /// program over a whole collection, not one for each item.
    Result<JsonArray> jq(const QString &program, const Json &input, const JsonObject &variables = {},
                         const std::stop_token &stop = {});
    /// Compiles the program without running it.
    Result<> checkJq(const QString &program, const QStringList &variables = {}, const std::stop_token &stop = {});

    /// A byte order mark and CRLF make no difference. Dates and keys that are not text become text.
    Result<Json> serialize(const QString &text, const Serializer &serializer, const std::stop_token &stop = {});
    /// Compiles the template and the jq expression.
    Result<> checkSerializer(const Serializer &serializer, const std::stop_token &stop = {});

private:
    class Pool;
    std::unique_ptr<Pool> m_pool;
};

} // namespace labgate
