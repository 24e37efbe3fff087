#pragma once

#include "Status.h"
#include "core/json/Json.h"
#include "core/system/Waiting.h"

#include <vector>

namespace labgate {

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
    /// The one that `details` has under "status", or else the outcome's.
    Status status() const;
    /// The name, after the phase that a plan's test has under "place" in `details`.
    QString title() const;
    int count(Outcome wanted) const;
    /// Of the children.
    Tally tally() const;
    /// Failed or error if any child is, passed if any passed, and otherwise not run.
    Outcome outcomeOfChildren() const;
};

/// The whole tree, losing nothing.
Json resultToJson(const ResultNode &result);
ResultNode resultFromJson(JsonView stored);

/// Without control characters, which a terminal would act on and XML cannot hold.
QString printable(QString text);

/// Expected against observed, the cause and the evidence, for a person to read.
QString explanation(const ResultNode &result, int outputLines);

} // namespace labgate
