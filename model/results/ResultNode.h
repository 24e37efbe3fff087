#pragma once

#include "core/json/Json.h"
#include "core/system/Waiting.h"

#include <vector>

namespace labgate {

enum class Outcome {
    NotRun,
    Passed,
    Failed, ///< Observed, and wrong.
    Error,  ///< Could not be observed.
};

/// "not_run", "passed", "failed" or "error", as files spell it.
QString outcomeKey(Outcome outcome);
QString outcomeLabel(Outcome outcome);

enum class ResultRole { Run, Test, Scenario, Step };

/// A command and the part of its answer that is kept as evidence.
struct Evidence {
    QString node;
    QString command;
    QString output;
    QString errors;
    int status = 0;
    bool truncated = false;
};

/// One verdict with its explanation. A run holds tests and scenarios; a scenario holds steps; a step that ran a
/// test holds that test.
struct ResultNode {
    ResultRole role = ResultRole::Test;
    QString name;
    /// The check or step kind. For a run that broke off, the phase in which it did.
    QString kind;
    Outcome outcome = Outcome::NotRun;
    Milliseconds duration{0};
    QString node;
    /// One sentence on why it did not pass.
    QString message;
    QString expected;
    QString observed;
    QString cause;
    std::vector<Evidence> evidence;
    /// Where it is defined; 0 if not in the file.
    int line = 0;
    /// Keys that only the result file's format knows.
    JsonObject details;
    std::vector<ResultNode> children;

    bool isBad() const { return outcome == Outcome::Failed || outcome == Outcome::Error; }
    int count(Outcome wanted) const;
    /// Failed or error if any child is, passed if any passed, and otherwise not run.
    Outcome outcomeOfChildren() const;
};

/// The whole tree, losing nothing.
Json resultToJson(const ResultNode &result);
ResultNode resultFromJson(JsonView stored);

} // namespace labgate
