#pragma once

#include "Differences.h"
#include "checks/Suite.h"

namespace labgate {
class Lab;
}

namespace labgate::review {

/// A check or a compliance test, before and after. Not run stands for "not in this version".
struct VerdictPair {
    QString name;
    bool isCompliance = false;
    Outcome before = Outcome::NotRun;
    Outcome after = Outcome::NotRun;
    /// Why it does not pass afterwards.
    QString message;
    /// Of a check on several nodes: those on which it fails afterwards, and whether one of them did not before.
    QStringList failingNodes;
    bool failsOnAnotherNode = false;

    /// It newly fails, or cannot be observed. No mark excuses that.
    bool blocks() const
    {
        return after == Outcome::Error ||
               (after == Outcome::Failed && (before != Outcome::Failed || failsOnAnotherNode));
    }
};

/// Runs one version's checks and the project's compliance tests. Each outcome is in `after`.
Result<std::vector<VerdictPair>> judgeVersion(const GateFile &file, const Topology &baseline, Lab &lab,
                                              const RunContext &context);

std::vector<VerdictPair> mergeVerdicts(const std::vector<VerdictPair> &before, const std::vector<VerdictPair> &after);

/// One for the checks that the change removes, and one for those that ask something else under the same name.
std::vector<Difference> droppedChecks(const std::vector<VerdictPair> &verdicts, const GateFile &before,
                                      const GateFile &after);

} // namespace labgate::review
