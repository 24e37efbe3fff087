#include "RandomFrrConfig.h"
#include "changes/Undoer.h"
#include "checks/gate/Gate.h"
#include "engine/AllKinds.h"
#include "evaluate/Evaluator.h"
#include "jobs/archetypes/JobUndo.h"
#include "jobs/run/PlanNetwork.h"
#include "lab/Lab.h"
#include "support/TestFiles.h"
#include "topology/configs/ConfigPaths.h"

#include <QTemporaryDir>

using namespace labgate;
using namespace labgate::test;

namespace {

const QString topology =
    "name: t\n"
    "nodes: [{name: r, type: frr, config: 'log commands'}, {name: a, type: host}, {name: b, type: host}]\n"
    "links: [{endpoints: ['r:eth1', 'a:eth1']}, {endpoints: ['r:eth2', 'b:eth1']}]\n";

/// The lines that differ, as the lab's own reader of indentation sees them, so that the config tree does not judge
/// itself.
QString differences(const QString &wanted, const QString &running)
{
    static const QRegularExpression empty(R"((\A| > )(interface|address-family) [^>]*\z)");
    const auto statements = [](const QString &text) {
        QStringList all = statementsOf(text);
        all.removeIf([](const QString &line) { return line.contains(empty); });
        return QSet(all.begin(), all.end());
    };
    QStringList lines;
    for (const QString &line : statements(wanted) - statements(running))
        lines << "missing: " + line;
    for (const QString &line : statements(running) - statements(wanted))
        lines << "extra: " + line;
    return lines.join('\n');
}

} // namespace

/// Random edits to a rich config, each made and undone on a real router. LABGATE_ROUNDS sets their number, and
/// LABGATE_SEED where they start.
class RoundTripsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyEditArrivesAndIsUndone()
    {
        const int rounds =
            qEnvironmentVariableIsSet("LABGATE_ROUNDS") ? qEnvironmentVariableIntValue("LABGATE_ROUNDS") : 12;
        const auto seed = quint32(qEnvironmentVariableIntValue("LABGATE_SEED"));
        const auto lab = Lab::boot(readGateFile(topology, "t.yaml", allKinds()).topology, {});
        VERIFY_OK(lab);
        PlanNetwork network(lab->get(), nullptr);
        Device &router = **network.device("r");
        const auto running = [&] { return readConfig(router, {})->text; };
        const QString frame = running();
        const QTemporaryDir project;
        DeviceLocks locks(network);
        Evaluator evaluator;
        JobFileUndoer jobs(evaluator, network.clock());

        RandomFrrConfig config(seed);
        for (int round = 0; round <= rounds; ++round) {
            Journal journal(project.path(), network.label(), Journal::Target::Lab);
            QStringList sent;
            const ChangeSession session{network, journal, locks, {}, [&](const ChangeStep &step, const auto &...) {
                                            sent << step.change.text;
                                        }};
            const auto explained = [&](const QString &trouble) {
                std::fprintf(stderr, "%s\n", qPrintable(sent.join("\n--- then ---\n")));
                return QString("round %1: %2").arg(round).arg(trouble).toUtf8();
            };
            RandomFrrConfig edited = config;
            if (round > 0)
                edited.edit(1 + round % 5 * 8, seed + quint32(round));
            const QString first = running();
            const QString wanted = frame.section("\nend", 0, 0) + '\n' + edited.text();
            const QString lines =
                scriptOf(commandsBetween(*parseRunningConfig(first, ConfigSyntax::Frr),
                                         *parseConfig(QString(wanted).replace("frr version", "!"), ConfigSyntax::Frr)));
            const auto reply = transact(session, {.steps = {{"r", {Change::Kind::Config, lines}}}});
            VERIFY_OK(reply);
            if (!reply->accepted())
                QFAIL(explained(reply->complaint));
            if (const QString wrong = differences(wanted, running()); !wrong.isEmpty())
                QFAIL(explained("after the change:\n" + wrong));

            Undoer undoer(session, jobs, journal.openEntries());
            undoer.undo({});
            if (const QString wrong = differences(first, running()); !wrong.isEmpty())
                QFAIL(explained("after the undo:\n" + wrong));
            if (!journal.openEntries().empty())
                QFAIL(explained(undoer.notRestored({}).at(0).reason));

            // Every third edit stays, so that the rounds start from many configs.
            if (round % 3 == 0) {
                VERIFY_OK(router.apply({Change::Kind::Config, lines}, {}));
                config = edited;
            }
        }
    }
};

QTEST_GUILESS_MAIN(RoundTripsTest)
#include "tst_round_trips.moc"
