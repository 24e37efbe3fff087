#pragma once

#include "core/fields/Field.h"
#include "core/fields/FieldReader.h"
#include "results/Events.h"
#include "topology/Topology.h"

namespace labgate {

class Lab;
class Observer;
class ScenarioRun;
struct Kinds;
struct Observation;
struct Topology;

/// What a kind may consult while checking more than single fields.
struct Validation {
    const Topology &topology;
    const Kinds &kinds;
    const FieldScope &scope;
    Diagnostics &problems;
};

/// Gets the values in normal form, and only if each field was right by itself.
using Validator = std::function<void(const YamlNode &values, const Validation &validation)>;

struct CheckKind {
    /// The file's `kind`, or its `type` under `kind: invariant`.
    QString id;
    bool isInvariant = true;
    QString title;
    QString help;
    /// The kind's own fields, the node first. allFields() adds those that every test has.
    std::vector<Field> fields;
    UnknownKeys unknownKeys = UnknownKeys::Warn;
    /// A probe sends packets. If it is expected to pass, it is repeated until `retryFor` is over.
    bool isProbe = false;
    /// It needs the lab's own sockets, so on real devices it can only be an error.
    bool needsLab = false;
    /// For any other check this applies only after a fault.
    Milliseconds retryFor{0};
    Milliseconds retryEvery{1000};
    /// The result file says "up" and "down" for this kind instead of "pass" and "fail".
    bool saysUpOrDown = false;
    Validator validate;
    /// The neighbour, as an address or a node, whose BGP session the test needs to be down; empty if none.
    std::function<QString(const YamlNode &values, bool expectsPass)> sessionExpectedDown;
    /// Looks once. An Error means that it could not be observed.
    std::function<Result<Observation>(const YamlNode &values, Observer &observer)> observe;

    /// The one that says where it runs; null for a check of the whole lab.
    const Field *nodeField() const;
    /// `name`, the kind's own fields, `expect`, `tags` and the retry settings. Not `kind` and `type`.
    std::vector<Field> allFields() const;
    /// `{kind: exec}` or `{kind: invariant, type: ...}`.
    JsonObject identity() const;
};

struct FaultKind {
    /// A Record. Its key is the action's name, and its label and help describe the action.
    Field field;
    Validator validate;
    /// Returns what goes into the step's `meta`, with the `target`.
    std::function<Result<JsonObject>(const YamlNode &values, Lab &lab, const RunContext &context)> apply;
};

struct StepKind {
    QString id;
    QString title;
    /// It observes something, so a run that holds it has checked something.
    bool isCheck = false;
    /// It changes the network or reaches inside a node, so real devices refuse it.
    bool needsLab = false;
    /// The description of the step's value, keyed by `id`. For some steps it depends on what is written so far,
    /// such as the `type` of `wait_for`; a missing node gives the starting form.
    std::function<Field(const YamlNode &written, const Kinds &kinds)> describe;
    Validator validate;
    /// Fills in the outcome and its explanation. An Error makes the step an error.
    std::function<Result<>(const YamlNode &values, ScenarioRun &run, ResultNode &result)> run;
};

/// Every kind that a program knows.
struct Kinds {
    std::vector<CheckKind> checks;
    std::vector<FaultKind> faults;
    std::vector<StepKind> steps;

    const CheckKind *check(const QString &id) const;
    const FaultKind *fault(const QString &id) const;
    const StepKind *step(const QString &id) const;
};

/// `a` and `b` with both or neither of `a_if` and `b_if`, or else `endpoints`.
std::vector<Field> linkTargetFields();
/// `node` and `interface`.
std::vector<Field> interfaceTargetFields();

/// The one port, or the two ends of the one link, that the values pick.
Result<std::vector<const Port *>> targetPorts(const YamlNode &values, const Topology &topology);

} // namespace labgate
