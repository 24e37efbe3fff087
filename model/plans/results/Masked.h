#pragma once

#include "PlanResult.h"
#include "core/secrets/MaskedJson.h"

namespace labgate {

class Sealer;

/// A value as a message shows it: masked, and cut short. `key` is what it stands under.
QString briefly(JsonView value, const QString &key = {});

/// Two values that differ, as a message shows them: of texts with several lines the first line that differs, and a
/// remark if only a secret does.
std::pair<QString, QString> contrasted(JsonView former, JsonView current, const QString &key);

/// With its secrets masked. IDs and device names stay, since later verbs look them up.
PlanTestResult masked(PlanTestResult test);
/// Also masks the secrets that the sealer has noted. The lines that were sent stay exact.
PlanTestResult masked(PlanTestResult test, const Sealer &sealer);

/// Masked, and with a warning in the reason where a command cannot be pasted for that.
NotRestored masked(NotRestored left);

Json notRestoredJson(const PlanResult &run);

} // namespace labgate
