#include "CheckJob.h"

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

/// How much of a check must run. What need not, and cannot, is not applicable.
enum class Demand { EveryNode, SomeNode, Nothing };

struct ChosenCheck {
    const Check *check = nullptr;
    Demand demand = Demand::Nothing;
};

class CheckJob : public Job
{
public:
    CheckJob(std::shared_ptr<Suite> suite, std::vector<ChosenCheck> checks)
        : m_suite(std::move(suite)), m_checks(std::move(checks))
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
        const bool isNarrowed = size_t(targets.size()) < test.network().inventory().size();
        for (const auto &[check, demand] : m_checks) {
            const bool missesAll = !targets.intersects(setOf(check->nodes()));
            for (const Check &part : check->parts()) {
                const QString node = part.node();
                const bool isOff = !node.isEmpty() && !targets.contains(node);
                const bool isDemanded = demand == Demand::EveryNode;
                if (isOff && isNarrowed)
                    leaveOut(test, part, isDemanded || (demand == Demand::SomeNode && missesAll),
                             Tr::tr("The check '%1' was not run, since its node is not among the targets."));
                else if (!lab && part.kind && part.kind->needsLab)
                    leaveOut(test, part, isDemanded, Tr::tr("The check '%1' was not run, since it needs a lab."));
                else if (isOff)
                    leaveOut(test, part, isDemanded || isRealDevice(node, targets),
                             Tr::tr("The check '%1' was not run, since there is no device of its node's name."));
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
    static void leaveOut(TestRun &test, const Check &check, bool isError, const QString &reason)
    {
        const QString place = check.node().isEmpty() ? QString() : check.node() + ": ";
        test.check({isError ? Status::Error : Status::NotApplicable, place + reason.arg(check.name), check.node(),
                    "CHECK_NOT_RUN"});
    }

    /// A testbed seldom has what stands in for servers and outside peers in the lab.
    bool isRealDevice(const QString &name, const QSet<QString> &devices) const
    {
        const Node *node = m_suite->file.topology.node(name);
        return !node || node->type == NodeType::Frr || node->type == NodeType::Firewall ||
               node->type == NodeType::External || devices.values().contains(name, Qt::CaseInsensitive);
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
    const std::vector<ChosenCheck> m_checks;
};

/// A word in double quotes is a name, and any other a name or a tag.
Result<std::vector<ChosenCheck>> chosenChecks(const GateFile &file, const QString &list)
{
    static const QRegularExpression item(R"re(\s*(?:("(?:[^"\\]|\\.)*+")\s*(?=,|\z)|([^,]+)))re");
    QSet<QString> names;
    QSet<QString> tags;
    for (const QRegularExpressionMatch &match : item.globalMatch(file.check(list) ? QString() : list)) {
        const Result<Json> quoted = parseJson(match.captured(1).toUtf8());
        names << (quoted ? JsonView(*quoted).text() : match.captured().trimmed());
        if (!quoted)
            tags << match.captured().trimmed();
    }
    if (file.check(list))
        names = tags = {list};
    names.remove({});
    std::vector<ChosenCheck> chosen;
    QSet<QString> known;
    for (const Check &check : file.checks) {
        const QSet<QString> own = setOf(check.values["tags"].texts()).intersect(tags);
        known += own + QSet{check.name};
        if (names.contains(check.name))
            chosen.push_back({&check, Demand::SomeNode});
        else if (list.isNull() || !own.isEmpty())
            chosen.push_back({&check, Demand::Nothing});
    }
    for (const QString &word : names - known)
        return badInput(Tr::tr("No check of the topology has the name or tag '%1'.").arg(word) +
                        didYouMean(word, known.values() + tagsIn(file)));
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

QStringList tagsIn(const GateFile &file)
{
    QStringList tags;
    for (const Check &check : file.checks)
        tags += check.values["tags"].texts();
    return distinct(tags);
}

QString checksReference(const QString &topologyPath)
{
    const QString file = QFileInfo(topologyPath).fileName();
    return (file == usualTopology ? QString() : file + '#') + "checks";
}

QString checksReference(const GateFile &file, const QStringList &names)
{
    static const QRegularExpression plain(R"(\A[\w.-]+\z)");
    const QSet<QString> tags = setOf(tagsIn(file));
    const auto written = [&](const QString &name) {
        return name.contains(plain) && !tags.contains(name) ? name : QString::fromUtf8(compactJson(json(name)));
    };
    return checksReference(file.path) + ':' + mapped(names, written).join(',');
}

JobSource checkJobs(const Kinds &kinds, const QString &topologyPath)
{
    const QString usual = topologyPath.isEmpty() ? usualTopology : topologyPath;
    const auto suites = std::make_shared<std::map<QString, Result<std::shared_ptr<Suite>>>>();
    return [&kinds, suites, usual](const QString &reference,
                                   const QString &project) -> Result<std::shared_ptr<const Job>> {
        static const QRegularExpression form(R"(\A(?:([^#:]+)#)?(?:check:\s*(.+)|checks(?::\s*(.*))?)\z)",
                                             QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = form.match(reference);
        if (!match.hasMatch() || isPythonModule(reference.section(':', 0, 0), project))
            return {};
        const QString path = QDir::cleanPath(QDir(project).filePath(match.hasCaptured(1) ? match.captured(1) : usual));
        if (!suites->contains(path)) {
            auto file = loadGateFile(path, kinds);
            suites->emplace(path, file ? Result(std::make_shared<Suite>(*std::move(file))) : file.error());
        }
        const auto suite = LABGATE_GET(suites->at(path));
        if (!match.hasCaptured(2)) {
            auto checks = LABGATE_GET(chosenChecks(suite->file, match.captured(3)));
            return std::shared_ptr<const Job>(std::make_shared<CheckJob>(suite, std::move(checks)));
        }
        const QString name = match.captured(2);
        const Check *check = suite->file.check(name);
        if (!check)
            return badInput(Tr::tr("The topology has no check '%1'.").arg(name) +
                            didYouMean(name, mapped(suite->file.checks, &Check::name)));
        return std::shared_ptr<const Job>(
            std::make_shared<CheckJob>(suite, std::vector{ChosenCheck{check, Demand::EveryNode}}));
    };
}

} // namespace labgate
