#include "VerdictBook.h"

#include "document/TopologyDocument.h"

#include <QCryptographicHash>

namespace labgate {
namespace {

QByteArray digestOf(const Json &value)
{
    return QCryptographicHash::hash(canonicalJson(value), QCryptographicHash::Sha256);
}

} // namespace

QByteArray fingerprintOf(const Topology &topology)
{
    return digestOf(topology.resolved());
}

/// Digests of what one reading of the file means, each worked out when first asked for.
class VerdictBook::Definitions
{
public:
    explicit Definitions(std::shared_ptr<const GateFile> file) : m_file(std::move(file))
    {
        for (const Check &check : m_file->checks)
            m_checks.insert(check.name, &check);
    }

    const QByteArray &topology() const
    {
        if (m_topology.isEmpty())
            m_topology = fingerprintOf(m_file->topology);
        return m_topology;
    }

    /// Empty for what the file does not have.
    const QByteArray &of(const Key &key) const
    {
        const auto known = m_digests.find(key);
        return known != m_digests.end() ? known->second : m_digests.emplace(key, digest(key)).first->second;
    }

private:
    QByteArray digest(const Key &key) const
    {
        if (key.first == ResultRole::Test) {
            const Check *check = m_checks.value(key.second);
            return check ? digestOf(check->resolved()) : QByteArray();
        }
        QByteArray parts;
        if (key.first == ResultRole::Run) {
            parts += QByteArray::number(m_file->problems.errorCount());
            for (const Check &check : m_file->checks)
                parts += of({ResultRole::Test, check.name});
            for (const Scenario &scenario : m_file->scenarios)
                parts += of({ResultRole::Scenario, scenario.id});
        } else if (const Scenario *scenario = m_file->scenario(key.second)) {
            for (const Step &step : scenario->steps) {
                parts += step.summary().toUtf8() + compactJson(step.values.toJson());
                parts += of({ResultRole::Test, step.values.text()}); // The test that the step runs, if any.
            }
        }
        return parts.isEmpty() ? parts : QCryptographicHash::hash(parts, QCryptographicHash::Sha256);
    }

    std::shared_ptr<const GateFile> m_file;
    QHash<QString, const Check *> m_checks;
    mutable QByteArray m_topology;
    mutable std::map<Key, QByteArray> m_digests;
};

VerdictBook::VerdictBook(const TopologyDocument &document, QObject *parent) : QObject(parent), m_document(document)
{
    connect(&document, &TopologyDocument::changed, this, [this] {
        m_present.reset();
        if (!m_entries.empty())
            emit changed();
    });
}

VerdictBook::~VerdictBook() = default;

const VerdictBook::Definitions &VerdictBook::present() const
{
    if (!m_present)
        m_present = std::make_shared<Definitions>(m_document.snapshot());
    return *m_present;
}

const QByteArray &VerdictBook::fingerprint() const
{
    return present().topology();
}

const Verdict *VerdictBook::find(ResultRole role, const QString &name) const
{
    const auto found = m_entries.find({role, name});
    if (found == m_entries.end())
        return nullptr;
    const Entry &entry = found->second;
    entry.verdict.staleness = entry.target != m_target                         ? Staleness::TargetChanged
                              : entry.topology != fingerprint()                ? Staleness::TopologyChanged
                              : entry.definition != present().of(found->first) ? Staleness::DefinitionChanged
                                                                               : Staleness::Fresh;
    return &entry.verdict;
}

QStringList VerdictBook::failed(ResultRole role) const
{
    QStringList names;
    for (const auto &[key, entry] : m_entries) {
        if (key.first == role && entry.verdict.result.isBad() && !present().of(key).isEmpty())
            names << key.second;
    }
    return names;
}

QHash<QString, Outcome> VerdictBook::freshOutcomes() const
{
    QHash<QString, Outcome> outcomes;
    for (const auto &[key, entry] : m_entries) {
        if (key.first != ResultRole::Test || find(key.first, key.second)->isStale())
            continue;
        outcomes.insert(key.second, entry.verdict.result.outcome);
        const Json *meta = entry.verdict.result.details.if_contains("meta");
        for (const auto &[node, outcome] : (meta ? JsonView(*meta) : JsonView())["nodes"].members()) {
            for (const Outcome known : {Outcome::Passed, Outcome::Failed, Outcome::Error}) {
                if (outcome.text() == outcomeKey(known))
                    outcomes.insert(key.second + '\n' + node, known);
            }
        }
    }
    return outcomes;
}

void VerdictBook::begin(const QStringList &tests, const QStringList &scenarios)
{
    // The document announces typing only after a pause.
    m_ran = m_present = std::make_shared<Definitions>(m_document.snapshot());
    m_entries.erase({ResultRole::Run, {}});
    for (const QString &name : tests)
        m_entries.erase({ResultRole::Test, name});
    for (const QString &name : scenarios)
        m_entries.erase({ResultRole::Scenario, name});
    emit changed();
}

Verdict &VerdictBook::record(ResultRole role, const QString &name, VerdictOrigin origin)
{
    Entry &entry = m_entries[{role, name}];
    entry.definition = m_ran->of({role, name});
    entry.topology = m_ran->topology();
    entry.target = m_target;
    entry.verdict.origin = origin;
    return entry.verdict;
}

void VerdictBook::follow(const Event &event, VerdictOrigin origin)
{
    const auto *began = std::get_if<event::StepBegan>(&event);
    const auto *ended = std::get_if<event::StepEnded>(&event);
    if (!m_ran || (!began && !ended))
        return;
    m_running = began ? std::optional(began->id) : std::nullopt;
    if (ended && ended->id.step == 0) {
        record(ended->id.role, ended->id.name, origin).result = ended->result;
    } else if (ended) {
        std::vector<ResultNode> &steps = record(ResultRole::Scenario, ended->id.name, origin).result.children;
        steps.resize(std::max(steps.size(), size_t(ended->id.step)));
        steps[size_t(ended->id.step - 1)] = ended->result;
    }
    emit changed();
}

void VerdictBook::finish(const ResultNode &run, VerdictOrigin origin)
{
    Verdict &whole = record(ResultRole::Run, {}, origin);
    whole.result = {.role = run.role,
                    .name = run.name,
                    .kind = run.kind,
                    .outcome = run.outcome,
                    .duration = run.duration,
                    .message = run.kind == u"interrupted" ? QString() : run.message};
    for (const ResultNode &result : run.children) {
        const bool isInFile = !m_ran->of({result.role, result.name}).isEmpty();
        if (isInFile)
            whole.result.children.push_back({.outcome = result.outcome});
        else if (result.isBad())
            whole.findings.push_back(result);
        // What was filtered out is listed as not run, which says nothing against an earlier verdict.
        if (!isInFile || result.outcome == Outcome::NotRun)
            continue;
        // It may turn out only at the end that the lab had been changed.
        const bool isNew = !m_entries.contains({result.role, result.name});
        if (Verdict &verdict = record(result.role, result.name, origin); isNew)
            verdict.result = result;
    }
    m_ran.reset();
    m_running.reset();
    emit changed();
}

void VerdictBook::setTarget(int target)
{
    m_target = target;
    emit changed();
}

void VerdictBook::clear()
{
    m_entries.clear();
    m_ran.reset();
    m_running.reset();
    emit changed();
}

Chosen chosenBy(const Selection &selection, const GateFile &file)
{
    Chosen chosen{selection.names, selection.scenarios};
    if (chosen.count() > 0)
        return chosen;
    if (selection.allScenarios || file.checks.empty()) {
        for (const Scenario &scenario : file.scenarios)
            chosen.scenarios << scenario.id;
    } else {
        for (const Check &check : file.checks)
            chosen.tests << check.name;
    }
    return chosen;
}

} // namespace labgate
