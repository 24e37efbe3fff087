#include "VerdictBook.h"

#include "core/Tr.h"

namespace labgate {

QStringList summaryOfRun(const Verdict &run)
{
    const ResultNode &result = run.result;
    const bool passed = result.outcome == Outcome::Passed;
    const bool isGate = run.origin == VerdictOrigin::Gate;
    const QString sentence = result.kind == u"interrupted" ? Tr::tr("Stopped after %1")
                             : isGate ? (passed ? Tr::tr("Gate passed in %1") : Tr::tr("Gate failed in %1"))
                                      : (passed ? Tr::tr("Run passed in %1") : Tr::tr("Run failed in %1"));
    QStringList counts;
    const auto add = [&](Outcome outcome, const QString &words) {
        if (const int count = result.count(outcome))
            counts << words.arg(count);
    };
    add(Outcome::Failed, Tr::tr("%1 failed"));
    add(Outcome::Error, Tr::tr("%1 not observed"));
    add(Outcome::Passed, Tr::tr("%1 passed"));
    if (isGate)
        add(Outcome::NotRun, Tr::tr("%1 not run"));
    for (const ResultNode &finding : run.findings)
        counts << (finding.name == u"precheck:bgp" ? Tr::tr("BGP is not fully up")
                                                   : Tr::tr("%1 failed").arg(finding.name));
    const QString headline = sentence.arg(formatDuration(result.duration));
    return counts.isEmpty() ? QStringList{headline} : QStringList{headline, counts.join(", ")};
}

QString summaryOfVerdict(const Verdict &verdict)
{
    const QString sentence = verdict.origin == VerdictOrigin::Gate      ? Tr::tr("%1 in the gate, in %2")
                             : verdict.origin == VerdictOrigin::Testbed ? Tr::tr("%1 on the testbed, in %2")
                                                                        : Tr::tr("%1 on the warm lab, in %2");
    QString outcome = outcomeLabel(verdict.result.outcome);
    outcome.front() = outcome.front().toUpper();
    return sentence.arg(outcome, formatDuration(verdict.result.duration));
}

QString caveatOf(const Verdict &verdict)
{
    switch (verdict.staleness) {
    case Staleness::DefinitionChanged:
        return verdict.result.role == ResultRole::Run ? Tr::tr("Stale: the file has changed since.")
                                                      : Tr::tr("Stale: its definition has changed since.");
    case Staleness::TopologyChanged:
        return Tr::tr("Stale: the topology has changed since.");
    case Staleness::TargetChanged:
        return Tr::tr("Stale: it is from another target.");
    case Staleness::Fresh:
        break;
    }
    return verdict.origin == VerdictOrigin::Exploratory ? Tr::tr("Exploratory: the lab had been edited or faulted.")
                                                        : QString();
}

} // namespace labgate
