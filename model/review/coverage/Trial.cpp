#include "Trial.h"

#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "lab/Lab.h"
#include "lab/boot/StubFeed.h"
#include "review/snapshot/Observing.h"
#include "review/snapshot/RouterView.h"

namespace labgate::review {
namespace {

Result<> checkSessions(const Snapshot &usual, const Snapshot &tried)
{
    for (const auto &[key, fact] : usual.facts) {
        const Fact *now = key.area == Area::Session ? tried.find(key) : &fact;
        if (!now || now->values[attribute::state] != fact.values[attribute::state])
            return Error{Tr::tr("The session between %1 and %2 did not stay as it was.").arg(key.node, fact.peer)};
    }
    return {};
}

bool areAlike(const Fact *one, const Fact *other)
{
    return one && other ? one->values == other->values : one == other;
}

} // namespace

Result<TrialOutcome> runTrial(const ObservedVersion &version, const TrialPlan &plan, const QStringList &routers,
                              std::optional<Milliseconds> settleTimeout, const RunContext &context)
{
    Lab &lab = *version.lab;
    TrialOutcome outcome;
    const auto count = [&]() -> Result<> {
        for (const QString &router : routers) {
            const auto use = LABGATE_GET(readPolicyUse(lab, router, context));
            outcome.policies[router] = use.since(outcome.policies[router]);
        }
        return {};
    };
    LABGATE_TRY(count());
    std::vector<Descriptor> feeds;
    std::set<IpPrefix> prefixes;
    for (const auto &[node, routes] : plan) {
        auto feed = announceFrom(lab, **lab.node(node), version.state.speakers[node].asNumber, routes, context.stop);
        if (!feed)
            return feed.error().withContext(node);
        feeds.push_back(*std::move(feed));
        for (const auto &[prefix, attributes] : routes)
            prefixes.insert(prefix);
    }
    LABGATE_TRY(TieBreak(lab, settleTimeout).settle(context));
    LABGATE_TRY(count());

    std::vector<Subject> subjects = labSubjectsOf(lab.topology());
    std::erase_if(subjects, [](const Subject &subject) { return subject.role != Role::Router; });
    auto state = LABGATE_GET(takeLabSnapshot(lab, subjects, context));
    LABGATE_TRY(checkSessions(version.state, state));
    outcome.state = std::move(state);
    std::erase_if(outcome.state.facts, [&](const auto &entry) {
        const auto prefix = prefixOf(entry.first);
        return entry.first.area != Area::Session && !(prefix && prefixes.contains(*prefix));
    });
    return outcome;
}

std::vector<Difference> compareTrials(const Snapshot &before, const Snapshot &after, Snapshot triedBefore,
                                      Snapshot triedAfter, const std::map<IpPrefix, QString> &purposes)
{
    std::set<FactKey> known;
    for (const Snapshot *tried : {&triedBefore, &triedAfter}) {
        for (const auto &[key, fact] : tried->facts) {
            const bool isUsual =
                areAlike(triedBefore.find(key), before.find(key)) && areAlike(triedAfter.find(key), after.find(key));
            const auto prefix = prefixOf(key);
            if (isUsual || !prefix || !purposes.contains(*prefix))
                known.insert(key);
        }
    }
    for (Snapshot *tried : {&triedBefore, &triedAfter})
        std::erase_if(tried->facts, [&](const auto &entry) { return known.contains(entry.first); });

    std::vector<Difference> differences = compareSnapshots(triedBefore, triedAfter, Moment::WithTrialRoutes);
    for (Difference &difference : differences) {
        QStringList clauses = mapped(difference.rows, [&](const Row &row) { return purposes.at(*prefixOf(row.key)); });
        clauses.removeDuplicates();
        difference.summary = Tr::tr("%1 (to try %2)").arg(difference.summary, maskSecrets(fewOf(clauses, 1)));
    }
    return differences;
}

} // namespace labgate::review
