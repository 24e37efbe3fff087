#include "checks/CheckRunner.h"
#include "checks/KnownNames.h"
#include "core/Tr.h"
#include "device/remote/TestbedDevices.h"
#include "jobs/run/PlanNetwork.h"
#include "jobs/run/RunState.h"
#include "lab/Lab.h"
#include "lab/LabNode.h"

#include <QDir>
#include <QRegularExpression>

namespace labgate {
namespace {

const QString usualTopology = "topology.yaml";

/// What the jobs of one topology file have in common.
struct Suite {
    explicit Suite(GateFile read) : file(std::move(read)) {}

    const GateFile file;
    KnownNames names{file.topology};
    /// One test at a time runs its checks, so that none meets a listener that another has opened.
    std::mutex turn;
};

/// Whether a check that cannot run on the test's targets is an error, or merely does not apply.
enum class Demand { Every, WhereItApplies };

class CheckJob : public Job
{
public:
    CheckJob(std::shared_ptr<Suite> suite, std::vector<const Check *> checks, Demand demand)
        : m_suite(std::move(suite)), m_checks(std::move(checks)), m_demand(demand)
    {
    }

    Archetype archetype() const override { return Archetype::Static; }
    bool learns() const override { return false; }

    Result<> run(TestRun &test) const override
    {
        const std::lock_guard lock(m_suite->turn);
        Lab *lab = test.network().lab();
        Target target = lab ? Target::of(*lab) : Target{m_suite->file.topology, *test.network().testbed()};
        target.names = &m_suite->names;
        const QSet<QString> targets = setOf(test.targets());
        const LabMotion motion = test.run().hasSent ? LabMotion::AfterFault : LabMotion::Settled;
        for (const Check *check : m_checks) {
            for (const Check &part : check->parts()) {
                const QString node = part.node();
                if (!node.isEmpty() && !targets.contains(node))
                    leaveOut(test, part,
                             Tr::tr("The check '%1' was not run, since its node is not among the targets."));
                else if (!lab && part.kind && part.kind->needsLab)
                    leaveOut(test, part, Tr::tr("The check '%1' was not run, since it needs a lab."));
                else
                    report(test, runCheck(part, target, motion, test.context()));
                LABGATE_TRY(pause({}, test.context().stop));
            }
            if (lab && check->kind && check->kind->isProbe)
                closeListeners(*lab);
        }
        return {};
    }

private:
    void leaveOut(TestRun &test, const Check &check, const QString &reason) const
    {
        test.check(m_demand == Demand::Every ? Status::Error : Status::NotApplicable, check.node(), "CHECK_NOT_RUN",
                   reason.arg(check.name));
    }

    static void closeListeners(Lab &lab)
    {
        for (const Node &node : lab.topology().nodes)
            (*lab.node(node.name))->closeListeners();
    }

    static void report(TestRun &test, const ResultNode &result)
    {
        if (result.outcome == Outcome::NotRun)
            return;
        const QString place = result.node.isEmpty() ? QString() : result.node + ": ";
        const QString words = result.isBad()
                                  ? result.name + ": " + QString(result.message + ' ' + result.cause).trimmed()
                                  : Tr::tr("'%1' holds.").arg(result.name);
        test.check({result.status(), place + words, result.node, "CHECK_" + statusKey(result.status()).toUpper(),
                    result.expected, result.observed});
        for (const Evidence &evidence : result.evidence)
            test.record({evidence.node, evidence.command, evidence.output + evidence.errors});
    }

    const std::shared_ptr<Suite> m_suite;
    const std::vector<const Check *> m_checks;
    const Demand m_demand;
};

Result<std::vector<const Check *>> chosenChecks(const GateFile &file, const QString &list)
{
    const QSet<QString> words =
        file.check(list)
            ? QSet{list}
            : setOf(mapped(list.split(',', Qt::SkipEmptyParts), [](const QString &word) { return word.trimmed(); }));
    std::vector<const Check *> chosen;
    QSet<QString> known;
    for (const Check &check : file.checks) {
        const QSet<QString> own = setOf(check.values["tags"].texts() << check.name);
        known += own;
        if (list.isNull() || own.intersects(words))
            chosen.push_back(&check);
    }
    for (const QString &word : words - known)
        return badInput(Tr::tr("No check of the topology has the name or tag '%1'.").arg(word) +
                        didYouMean(word, known.values()));
    if (chosen.empty())
        return badInput(Tr::tr("That names no check of the topology."));
    return chosen;
}

/// A project's own module of that name comes first, since `checks:Class` is also how a Python job is named.
bool isPythonModule(const QString &name, const QDir &project)
{
    return std::ranges::any_of(QStringList{"%1.py", "%1/__init__.py", "src/%1.py", "src/%1/__init__.py"},
                               [&](const QString &form) { return project.exists(form.arg(name)); });
}

} // namespace

QString checksReference(const QString &topologyPath, const QStringList &names)
{
    const QString file = QFileInfo(topologyPath).fileName();
    return (file == usualTopology ? QString() : file + '#') + "checks" +
           (names.isEmpty() ? QString() : ':' + names.join(','));
}

JobSource checkJobs(const Kinds &kinds)
{
    const auto suites = std::make_shared<std::map<QString, Result<std::shared_ptr<Suite>>>>();
    return [&kinds, suites](const QString &reference, const QString &project) -> Result<std::shared_ptr<const Job>> {
        static const QRegularExpression form(R"(\A(?:([^#:]+)#)?(?:check:\s*(.+)|checks(?::\s*(.*))?)\z)",
                                             QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = form.match(reference);
        if (!match.hasMatch() || isPythonModule(reference.section(':', 0, 0), project))
            return {};
        const QString path =
            QDir::cleanPath(QDir(project).filePath(match.hasCaptured(1) ? match.captured(1) : usualTopology));
        if (!suites->contains(path)) {
            auto file = loadGateFile(path, kinds);
            suites->emplace(path, file ? Result(std::make_shared<Suite>(*std::move(file))) : file.error());
        }
        const auto suite = LABGATE_GET(suites->at(path));
        if (!match.hasCaptured(2)) {
            auto checks = LABGATE_GET(chosenChecks(suite->file, match.captured(3)));
            return std::shared_ptr<const Job>(
                std::make_shared<CheckJob>(suite, std::move(checks), Demand::WhereItApplies));
        }
        const QString name = match.captured(2);
        const Check *check = suite->file.check(name);
        if (!check)
            return badInput(Tr::tr("The topology has no check '%1'.").arg(name) +
                            didYouMean(name, mapped(suite->file.checks, &Check::name)));
        return std::shared_ptr<const Job>(std::make_shared<CheckJob>(suite, std::vector{check}, Demand::Every));
    };
}

} // namespace labgate
