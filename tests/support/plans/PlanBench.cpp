#include "PlanBench.h"

#include "checks/gate/Gate.h"
#include "device/remote/TestbedDevices.h"
#include "engine/AllKinds.h"
#include "evaluate/Evaluator.h"
#include "jobs/run/PlanNetwork.h"
#include "lab/Lab.h"

namespace labgate::test {
namespace {

template <typename T>
T must(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return *std::move(result);
}

} // namespace

bool ScriptedOperator::approve(const Preview &preview, const std::stop_token &)
{
    asked << preview.text();
    return says;
}

bool ScriptedOperator::release(const QString &message, const std::stop_token &)
{
    asked << message;
    if (whileHolding)
        whileHolding();
    return says;
}

Operator::GateChoice ScriptedOperator::gateFailed(const QString &, const QStringList &found, const std::stop_token &)
{
    asked << found;
    return choices.isEmpty() ? GateChoice::Fail : choices.takeFirst();
}

bool ScriptedOperator::acceptLearned(const QString &, const std::vector<LearnedDifference> &differences,
                                     const std::stop_token &)
{
    for (const LearnedDifference &difference : differences)
        asked << difference.text();
    return says;
}

PlanBench::PlanBench() : m_evaluator(std::make_unique<Evaluator>())
{
    const QString topology = sourcePath("resources/examples/link-drain/topology.yaml");
    m_lab = must(Lab::boot(readGateFile(QString::fromUtf8(contentOf(topology)), topology, allKinds()).topology, {}));
    settle();
    reset();
}

PlanBench::~PlanBench() = default;

void PlanBench::reset()
{
    m_project.emplace();
    qputenv("XDG_STATE_HOME", QFile::encodeName(path(".state")));
    options = {.project = m_project->path(), .parametersFolder = path("parameters"), .outputFolder = {}};
    usesLab = true;
    filters = {};
    person = {};
    stop = {};
    listener = {};
}

void PlanBench::plan(const QStringList &phases)
{
    QMap<QString, QString> tests;
    QString groups;
    QString scenario;
    for (qsizetype i = 0; i < phases.size(); ++i) {
        QStringList ids;
        for (const QString &word : phases[i].section('|', 0, 0).split(' ', Qt::SkipEmptyParts)) {
            ids << word.section('=', 0, 0);
            const QString devices = word.section('@', 1);
            if (word.contains('=')) {
                tests[ids.last()] = QString("  %1: {title: %1, job: %2%3}\n")
                                        .arg(ids.last(), word.section('=', 1).section('@', 0, 0),
                                             devices.isEmpty() ? QString() : ", target: {devices: [" + devices + "]}");
            }
        }
        groups += QString("  g%1: {tests: [%2]}\n").arg(i).arg(ids.join(", "));
        scenario += QString("      p%1: {test_case_groups: [g%1], depends_on: [%2], %3}\n")
                        .arg(i)
                        .arg(i > 0 ? 'p' + QString::number(i - 1) : QString(), phases[i].section('|', 1));
    }
    putFile(path("plan.yaml"), QString("test_cases:\n" + tests.values().join(QString()) + "test_case_groups:\n" +
                                       groups + "scenarios:\n  main:\n    phases:\n" + scenario)
                                   .toUtf8());
}

PlanResult PlanBench::run(PlanMode mode)
{
    const Plan loaded = loadPlan(path("plan.yaml"));
    if (loaded.hasErrors())
        qFatal("%s", qPrintable(loaded.messages(Severity::Error).join('\n')));
    std::optional<TestbedDevices> controllers;
    if (QFile::exists(path("testbed.yaml")))
        controllers.emplace(must(loadTestbed(path("testbed.yaml"))), std::make_shared<Prompter>());
    PlanNetwork network(usesLab ? m_lab.get() : nullptr, controllers ? &*controllers : nullptr);
    options.mode = mode;
    return runPlan(loaded, must(schedule(loaded, network.inventory(), filters)), network, *m_evaluator, person, options,
                   {stop.get_token(), listener});
}

void PlanBench::setParameters(const QString &testId, const QByteArray &text) const
{
    putFile(path("parameters/" + testId + ".json"), QByteArray(text).replace('\'', '"'));
}

Json PlanBench::parameters(const QString &testId) const
{
    return must(ParameterStore(options.project, options.parametersFolder).load(testId));
}

void PlanBench::choose(const QString &testId, const QStringList &objects, const JsonObject &knobs) const
{
    Json file = parameters(testId);
    for (auto &device : file.at("devices").as_object()) {
        JsonObject &collection = device.value().as_object().begin()->value().as_object();
        for (const auto &member : JsonObject(collection)) {
            if (!objects.contains(QString::fromStdString(std::string(device.key()) + ':' + std::string(member.key()))))
                collection.erase(member.key());
        }
    }
    for (const auto &knob : knobs)
        file.as_object()[knob.key()] = knob.value();
    must(ParameterStore(options.project, options.parametersFolder).save(testId, file));
}

void PlanBench::configure(const QString &node, const QString &lines)
{
    must(must(must(m_lab->device(node))->apply({Change::Kind::Config, lines}, {})).accepted());
}

QString PlanBench::show(const QString &node, const QString &command)
{
    PlanNetwork network(m_lab.get(), nullptr);
    return QString::fromUtf8(must(must(network.device(node))->read(command, {})).output);
}

QString PlanBench::configs()
{
    return show("west", "show running-config") + show("east", "show running-config") +
           show("north", "show running-config");
}

void PlanBench::settle()
{
    must(m_lab->settle({}));
}

QString statuses(const PlanResult &run)
{
    QStringList words;
    run.forEachTest([&](const auto &, const auto &, const auto &, const PlanTestResult &test) {
        words << test.id + ':' + planStatusKey(test.status);
    });
    return words.join(' ');
}

QString messages(const PlanResult &run)
{
    QStringList lines{run.error};
    run.forEachTest([&](const auto &, const auto &, const auto &, const PlanTestResult &test) {
        lines << test.error;
        for (const PlanCheck &check : test.checks)
            lines << check.family + ' ' + check.message;
    });
    lines.removeAll({});
    return lines.join('\n');
}

QStringList sentLines(const PlanResult &run)
{
    QStringList lines;
    run.forEachTest([&](const auto &, const auto &, const auto &, const PlanTestResult &test) {
        for (const SentLine &line : test.sent) {
            const bool isPlain = line.state == LineFate::Confirmed;
            lines << line.device + ": " + line.text.trimmed() +
                         (isPlain ? QString() : " [" + lineFateKeys().at(int(line.state)) + ']');
        }
    });
    return lines;
}

} // namespace labgate::test
