#pragma once

#include "Evaluator.h"
#include "config/ConfigTree.h"
#include "results/Status.h"

#include <functional>
#include <variant>
#include <vector>

namespace labgate {

/// Text that has yet to be parsed. A failure is an error only of the tests that read it.
struct RawState {
    QByteArray text; ///< UTF-8
    Serializer serializer;
    /// It is a device's whole config, and not the output of some other command.
    bool isConfig = false;
    /// That of the device's platform, if it is known.
    std::optional<ConfigSyntax> syntax;
};

/// One entry of `device.state`; the one labelled "config" is `device.config`.
struct StateItem {
    QString label;
    /// An Error (a failed poll, a missing file) is the error of each test that reads the item.
    std::variant<Json, RawState, Error> content;
    /// The label of another item, which is read in this one's place if this one fails.
    QString fallback;
};

/// A device as expressions see it.
struct Subject {
    QString name;
    /// Any of: id, status, serial, asset_tag, description; site, location, role, tenant, platform {name, slug};
    /// device_type {model, slug, manufacturer {name, slug}}; tags [{name, slug}]; custom_field_data; config_context;
    /// primary_ip4, primary_ip6 ("192.0.2.1/32"); dynamic_pair (a name); interfaces [{name, type, enabled, mtu,
    /// description, mode, mgmt_only, lag (a name), untagged_vlan {vid, name}, tagged_vlans, ip_addresses,
    /// connected_endpoints [{device, name}]}]. A far end that is not among the subjects has a name and no state.
    JsonObject facts;
    std::vector<StateItem> state;
};

/// Reads a JSON map from device name to facts, in which "state" maps labels to data that is already serialized.
Result<std::vector<Subject>> readSubjects(const QByteArray &text);

struct NameSet {
    QString name;
    QString source;
    bool global = false;
};

struct Expression {
    QString text;
    /// The sets that serve it besides the global ones.
    QStringList nameSets;
};

/// One expression on one device.
struct EvaluationCase {
    size_t expression = 0; ///< An index into the batch's expressions.
    QString device;
    /// Empty for no pair. If unset, the pair is the one in the device's facts.
    std::optional<QString> pair;
};

struct ExplanationStep {
    enum class Kind {
        Value,   ///< A sub-expression, and its value as Python prints it.
        Diff,    ///< Follows a false comparison. The value is `diff` on one line.
        Culprit, ///< The item that broke an all(...) or satisfied an any(...): "user = {'name': 'temp'}".
        Note,    ///< A remark in `source`, with no value.
    };

    Kind kind = Kind::Value;
    QString source;
    QString value;
    /// {"values_changed": {"root['mtu']": {"old_value": 1500, "new_value": 9000}}, "iterable_item_added": ...}
    Json diff;
};

/// Secrets are already masked and sizes capped in all of it.
struct Evaluation {
    /// Passed, Failed, Error or Rejected.
    Status status = Status::Error;
    /// For an error or a rejection, the cause: "KeyError: 'ntp'". For a failure, the culprit if there is one.
    QString message;
    /// Inner steps first; after an error, those that came before it.
    std::vector<ExplanationStep> steps;
};

/// "pass", "fail", "error" or "rejected"
QString outcomeName(Status status);

/// The message and the steps, one on each line.
QString explanationText(const Evaluation &evaluation);

/// Which evaluations get steps. It never changes an outcome.
enum class Explain { Nothing, Failures, Everything };

/// Why an expression or a name set is refused. Lines and columns count from 1 within its text.
struct SourceProblem {
    QString message;
    int line = 1;
    int column = 1;
};

/// Evaluates users' Python expressions over a fixed set of devices in a sandboxed process, which starts on first use.
/// Calls block; those from several threads take turns. A Result holds an Error only if the call was cancelled, named
/// an unknown device, or found that the machine allows no sandbox. What a test does is its own outcome.
class Expressions
{
public:
    explicit Expressions(const std::vector<Subject> &subjects = {}, const std::vector<NameSet> &nameSets = {},
                         const SandboxLimits &limits = {});
    ~Expressions();

    /// Syntax and restrictions; runs nothing. Nothing means that it is accepted.
    Result<std::optional<SourceProblem>> check(const Expression &expression, const std::stop_token &stop = {});
    /// Syntax and the rules for the top level; runs nothing. The set need not be one of this object's.
    Result<std::optional<SourceProblem>> check(const NameSet &nameSet, const std::stop_token &stop = {});

    /// Give it a whole run at once: it takes the cases device by device, so that each state is parsed once. `done` is
    /// called on this thread with each case's index as it ends, so a cancelled run keeps its results so far.
    Result<> evaluate(const std::vector<Expression> &expressions, const std::vector<EvaluationCase> &cases,
                      Explain explain, const std::function<void(size_t, Evaluation)> &done,
                      const std::stop_token &stop = {});
    /// One case, explained whatever its outcome.
    Result<Evaluation> evaluate(const Expression &expression, const QString &device,
                                const std::optional<QString> &pair = {}, const std::stop_token &stop = {});

    /// One item of a device's state, serialized and not masked. Here the Error may also be the item's failure.
    Result<Json> state(const QString &device, const QString &label, const std::stop_token &stop = {});

    /// For completion: what may follow a dot after the expression (attributes, and keys that are identifiers), or for
    /// an empty text, the names in scope. Methods and functions end in "(". Empty if the expression has no value.
    Result<QStringList> members(const Expression &expression, const QString &device,
                                const std::optional<QString> &pair = {}, const std::stop_token &stop = {});

private:
    class Session;
    std::unique_ptr<Session> m_session;
};

} // namespace labgate
