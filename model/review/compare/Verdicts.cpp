#include "Verdicts.h"

#include "compliance/Run.h"
#include "core/Tr.h"
#include "results/RunComparison.h"
#include "review/snapshot/Observing.h"

namespace labgate::review {

Result<std::vector<VerdictPair>> judgeVersion(const GateFile &file, const Topology &baseline, Lab &lab,
                                              const RunContext &context)
{
    std::vector<VerdictPair> verdicts;
    for (const ResultNode &result : judgeChecks(file, baseline, lab, Retrying::AsWritten, context)) {
        verdicts.push_back({.name = result.name, .after = result.outcome, .message = result.message});
        const Json details = result.details;
        for (const auto &[node, outcome] : JsonView(details)["meta"]["nodes"].members()) {
            if (outcome.text() == outcomeKey(Outcome::Failed))
                verdicts.back().failingNodes << node;
        }
    }
    if (!compliance::hasCompliance(file.topology.folder))
        return verdicts;
    const auto report = LABGATE_GET(compliance::checkLab(file.topology.folder, lab, context));
    for (const compliance::RuleResult &result : report.results)
        verdicts.push_back({.name = result.test + " @ " + result.place(),
                            .isCompliance = true,
                            .after = outcomeOf(result.status),
                            .message = result.message});
    return verdicts;
}

std::vector<VerdictPair> mergeVerdicts(const std::vector<VerdictPair> &before, const std::vector<VerdictPair> &after)
{
    const auto keyOf = [](const VerdictPair &one) -> QString { return QString::number(one.isCompliance) + one.name; };
    std::vector<VerdictPair> merged;
    for (const auto &pair : pairResults(before, after, keyOf)) {
        merged.push_back(pair.after ? *pair.after : VerdictPair{pair.before->name, pair.before->isCompliance});
        VerdictPair &verdict = merged.back();
        verdict.before = pair.before ? pair.before->after : Outcome::NotRun;
        if (verdict.before != Outcome::Failed)
            continue;
        if (const QStringList others = without(verdict.failingNodes, setOf(pair.before->failingNodes));
            !others.isEmpty()) {
            verdict.failsOnAnotherNode = true;
            verdict.message.prepend(Tr::tr("It newly fails on %1.").arg(someOf(others)) + ' ');
        }
    }
    return merged;
}

std::vector<Difference> droppedChecks(const std::vector<VerdictPair> &verdicts, const GateFile &before,
                                      const GateFile &after)
{
    std::vector<Row> removed;
    for (const VerdictPair &verdict : verdicts) {
        if (verdict.after == Outcome::NotRun && verdict.before != Outcome::NotRun)
            removed.push_back({{Area::Check, {}, verdict.name}, Fact{{{"verdict", outcomeKey(verdict.before)}}}});
    }
    std::vector<Row> rewritten;
    QHash<QString, Json> definitions;
    for (const Check &check : after.checks)
        definitions[check.name] = check.resolved();
    for (const Check &old : before.checks) {
        const Json was = old.resolved();
        if (const Json now = definitions.value(old.name, was); now != was) {
            rewritten.push_back({{Area::Check, {}, old.name},
                                 Fact{{{"definition", JsonView(was).text()}}},
                                 Fact{{{"definition", JsonView(now).text()}}}});
        }
    }
    std::vector<Difference> differences;
    for (const std::vector<Row> &rows : {removed, rewritten}) {
        if (!rows.empty())
            differences.push_back(differenceOf(rows));
    }
    return differences;
}

} // namespace labgate::review
