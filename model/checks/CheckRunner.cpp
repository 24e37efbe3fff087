#include "CheckRunner.h"

#include "KnownNames.h"
#include "Observer.h"
#include "SettledReads.h"
#include "core/Tr.h"
#include "core/secrets/KnownSecrets.h"
#include "core/secrets/MaskedJson.h"
#include "core/secrets/Masking.h"
#include "core/secrets/Secrets.h"
#include "lab/Lab.h"

#include <algorithm>

namespace labgate {
namespace {

Milliseconds retryWindow(const Check &check, LabMotion motion)
{
    // Repeating a probe until it fails would pass on the first lost packet.
    if (check.kind->isProbe && !check.expectsPass())
        return Milliseconds(0);
    if (check.values["timeout_s"].exists())
        return fromSeconds(check.values["timeout_s"].number());
    return check.expectsPass() && (check.kind->isProbe || motion == LabMotion::AfterFault) ? check.kind->retryFor
                                                                                           : Milliseconds(0);
}

Json wordFor(const Check &check, bool holds)
{
    if (check.kind && check.kind->saysUpOrDown)
        return holds ? Json("up") : Json("down");
    return holds ? Json("pass") : Json("fail");
}

void noteError(ResultNode &result, const Check &check, const Error &error)
{
    result.outcome = Outcome::Error;
    result.message = maskSecrets(error.message);
    result.observed = Tr::tr("could not be observed");
    result.details["observed"] = wordFor(check, false);
    result.details["evidence"] =
        JsonObject{{check.kind && check.kind->isProbe ? "probe_unusable" : "read_unusable", json(result.message)}};
    result.details["observed_state"] = JsonObject{{"eval_error", json(result.message)}};
}

void noteObservation(ResultNode &result, const Check &check, const Observation &seen)
{
    result.outcome = seen.holds == check.expectsPass() ? Outcome::Passed : Outcome::Failed;
    result.expected = check.expectsPass() ? seen.expected : Tr::tr("the opposite of \"%1\"").arg(seen.expected);
    result.observed = seen.observed;
    result.details["observed"] = wordFor(check, seen.holds);
    result.details["meta"].as_object().insert(seen.meta.begin(), seen.meta.end());
    if (result.outcome == Outcome::Passed)
        return;
    result.cause = seen.cause;
    result.message = Tr::tr("Expected %1; observed %2.").arg(result.expected, result.observed);
    result.details["observed_state"] = seen.state;
}

/// The keys that the result file's format has for a test that did not pass.
void completeState(ResultNode &result, const Check &check)
{
    if (!result.isBad() || !check.kind)
        return;
    JsonObject &state = result.details["observed_state"].as_object();
    if (check.kind->isInvariant) {
        state["type"] = json(check.kind->id);
        state["source_node"] = json(check.node());
    } else if (check.values["command"].exists()) {
        const Evidence answer = result.evidence.empty() ? Evidence{.status = -1} : result.evidence.front();
        state["command"] = json(check.values["command"].text());
        state["returncode"] = answer.status;
        state["stdout_excerpt"] = json(answer.output);
    }
}

/// A test's command and assertion may cite a secret of its node, with or without the rest of the line.
void maskResult(ResultNode &result, const Check &check, const Topology &topology)
{
    KnownSecrets known;
    if (const Node *node = topology.node(check.node()); node && node->config && check.values["command"].exists())
        known.addFound(secretsIn(node->config->text.toUtf8()));
    for (QString *text : {&result.message, &result.expected, &result.observed, &result.cause})
        *text = known.masked(*text);
    for (Evidence &evidence : result.evidence) {
        for (QString *text : {&evidence.command, &evidence.output, &evidence.errors})
            *text = known.masked(*text);
    }
    for (const char *key : {"meta", "observed_state"}) {
        if (Json *part = result.details.if_contains(key))
            *part = maskedData(*part, {}, &known);
    }
}

/// A daemon that died may have taken with it the very state that a check looks for.
Result<Observation> observeAlive(const Check &check, Observer &observer)
{
    auto seen = check.kind->observe(check.values, observer);
    if (observer.target().lab && (seen || seen.error().kind != ErrorKind::Cancelled))
        LABGATE_TRY(observer.target().lab->checkAlive());
    return seen;
}

/// An absence proves something only if the presence could have been seen.
Result<Observation> observeKnown(const Check &check, Observer &observer)
{
    auto observed = observeAlive(check, observer);
    // FRR does not repeat the name of a VRF that it lacks.
    if (!observed && !observer.vrf.isEmpty() && !observed.error().message.contains(observer.vrf))
        return observed.error().withContext("VRF " + observer.vrf);
    auto seen = LABGATE_GET(std::move(observed));
    if (observer.doubt && !seen.missing.empty())
        return *observer.doubt;
    KnownNames ofThisLook(observer.topology());
    KnownNames &names = observer.target().names ? *observer.target().names : ofThisLook;
    for (std::vector<NamedObject> *objects : {&seen.present, &seen.missing}) {
        for (NamedObject &object : *objects) {
            if (object.kind == NamedObject::Kind::BgpNeighbor || object.kind == NamedObject::Kind::OspfNeighbor)
                object.vrf = observer.vrf;
        }
    }
    names.note(seen.present);
    for (size_t i = 0; seen.holds == check.expectsPass() && i < seen.missing.size(); ++i)
        LABGATE_TRY(names.check(seen.missing[i], observer.target(), observer.context()));
    return seen;
}

/// One verdict for all of a check's members: that of the first with the worst outcome, with the others' findings.
ResultNode judgeMembers(const Check &check, const std::function<ResultNode(const Check &)> &judge)
{
    constexpr qsizetype mostExplained = 8;
    ResultNode all;
    JsonObject outcomes;
    for (const Check &member : check.members) {
        all.children.push_back(judge(member));
        if (all.children.back().outcome == Outcome::NotRun)
            return notRun(check);
        outcomes[member.node().toStdString()] = json(outcomeKey(all.children.back().outcome));
    }
    const ResultNode *lead = findBy(all.children, all.outcomeOfChildren(), &ResultNode::outcome);
    ResultNode result = *lead;
    result.details["meta"].as_object()["nodes"] = std::move(outcomes);
    QStringList bad;
    QStringList observed;
    for (const ResultNode &one : all.children) {
        if (one.isBad() == result.isBad())
            observed << one.node + ": " + (one.outcome == Outcome::Error ? one.message : one.observed);
        if (one.isBad())
            bad << one.node;
        if (&one == lead)
            continue;
        result.duration += one.duration;
        if (one.isBad() && bad.size() <= mostExplained)
            result.evidence.insert(result.evidence.end(), one.evidence.begin(), one.evidence.end());
    }
    result.observed = capped(observed, mostExplained).join('\n');
    if (result.isBad()) {
        result.message = Tr::tr("It does not pass on %1 of %2 nodes: %3. On %4: %5")
                             .arg(QString::number(bad.size()), QString::number(all.children.size()), someOf(bad),
                                  lead->node, lead->message);
    } else {
        result.node.clear();
    }
    return result;
}

} // namespace

Target Target::of(Lab &lab)
{
    return {lab.topology(), lab, &lab};
}

const LabClock &Target::clock() const
{
    return lab ? lab->clock() : LabClock::realTime();
}

ResultNode notRun(const Check &check)
{
    ResultNode result{.name = check.name,
                      .kind = check.kind ? check.kind->id : QString(),
                      .node = check.node(),
                      .line = check.values.span().line};
    JsonObject meta;
    if (check.kind && check.kind->isInvariant)
        meta["type"] = json(check.kind->id);
    if (check.values["assertion"].exists())
        meta["exec"] = maskedData(JsonObject{{"command", json(check.values["command"].text())},
                                             {"assertion", check.values["assertion"].toJson()}});
    result.details = {
        {"kind", check.kind ? check.kind->identity()["kind"] : Json("")},
        {"to", json(check.values[check.values["dst"].exists() ? QString("dst") : QString("neighbor")].text())},
        {"expected", wordFor(check, check.expectsPass())},
        {"meta", meta}};
    return result;
}

ResultNode observeOnce(const Check &check, const Target &target, const RunContext &context,
                       Clock::time_point repeatedUntil)
{
    if (!check.members.empty() && check.flaw.isEmpty())
        return judgeMembers(check, [&](const Check &one) { return observeOnce(one, target, context, repeatedUntil); });
    ResultNode result = notRun(check);
    Observer observer(target, context);
    observer.expectsPass = check.expectsPass();
    if (check.values["vrf"].text() != u"default")
        observer.vrf = check.values["vrf"].text();
    // Where silence is what passes, it always decides.
    if (check.expectsPass())
        observer.repeatedUntil = repeatedUntil;
    const auto seen = check.flaw.isEmpty() ? observeKnown(check, observer) : Error{check.flaw};
    if (!seen && seen.error().kind == ErrorKind::Cancelled) {
        result.message = seen.error().message;
        return result;
    }
    result.evidence = observer.evidence(seen ? seen->focus : 0);
    if (seen)
        noteObservation(result, check, *seen);
    else
        noteError(result, check, seen.error());
    completeState(result, check);
    maskResult(result, check, target.topology);
    return result;
}

ResultNode runCheck(const Check &check, const Target &target, LabMotion motion, const RunContext &context)
{
    if (!check.members.empty() && check.flaw.isEmpty())
        return judgeMembers(check, [&](const Check &one) { return runCheck(one, target, motion, context); });
    const LabClock &clock = target.clock();
    const auto start = clock.now();
    const Milliseconds window = check.flaw.isEmpty() ? retryWindow(check, motion) : Milliseconds(0);
    ResultNode result = observeOnce(check, target, context, start + window);
    int attempts = 1;
    for (auto attemptStart = start;
         result.isBad() && clock.since(start) < window && (!target.lab || target.lab->checkAlive()); ++attempts) {
        const Milliseconds interval = check.values["retry_interval_s"].exists()
                                          ? fromSeconds(check.values["retry_interval_s"].number())
                                          : check.kind->retryEvery;
        const auto paused =
            clock.pause(std::min(interval - clock.since(attemptStart), window - clock.since(start)), context.stop);
        if (!paused && paused.error().kind == ErrorKind::Cancelled)
            return notRun(check);
        if (!paused) {
            noteError(result, check, paused.error());
            break;
        }
        if (target.reads)
            target.reads->forget();
        attemptStart = clock.now();
        result = observeOnce(check, target, context, start + window);
    }
    // Packets move counters and teach addresses.
    if (target.reads && check.kind && check.kind->isProbe)
        target.reads->forget();
    if (window > Milliseconds(0))
        result.details["meta"].as_object()["attempts"] = attempts;
    result.duration = clock.since(start);
    return result;
}

} // namespace labgate
