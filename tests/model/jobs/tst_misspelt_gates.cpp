#include "jobs/Catalogue.h"
#include "jobs/DataJob.h"
#include "jobs/archetypes/SeenObjectStore.h"
#include "support/devices/IosXeNetwork.h"
#include "support/plans/PlanBench.h"

using namespace labgate;
using namespace labgate::test;

namespace {

DataJob catalogueJob(const QString &entry)
{
    return readJob(*catalogueText(entry), cataloguePath(entry));
}

/// The first object of a learned file: the names that lead to it from `devices`, and its value.
struct Sample {
    QStringList names;
    /// Null if the last name is an item of a list.
    Json value;
};

Sample firstIn(JsonView devices)
{
    Sample sample;
    JsonView here = devices;
    while (!namedIn(here).empty()) {
        const auto [name, inner] = namedIn(here).front();
        sample.names << name;
        here = inner;
    }
    sample.value = here.value();
    return sample;
}

QByteArray fileOf(const Sample &sample)
{
    QStringList keys = sample.names;
    Json devices = sample.value.is_null() ? json(QStringList{keys.takeLast()}) : sample.value;
    while (!keys.isEmpty())
        devices = JsonObject{{keys.takeLast().toStdString(), devices}};
    return compactJson(JsonObject{{"timeout", 0}, {"devices", devices}});
}

/// Each name misspelt in turn, with the learned value and with each way to say "down" or "gone".
std::vector<Sample> slipsOf(const Sample &right)
{
    std::vector<Sample> slips;
    for (qsizetype i = 0; i < right.names.size(); ++i) {
        for (const QString &wrong : QStringList{right.names[i] + '9', QString(right.names[i]).insert(1, 'x')}) {
            for (const Json &value : JsonArray{right.value, "down", "Idle", "", nullptr, JsonObject()}) {
                slips.push_back({right.names, value});
                slips.back().names[i] = wrong;
            }
        }
    }
    return slips;
}

} // namespace

class MisspeltGatesTest : public QObject
{
    Q_OBJECT

    PlanBench bench;
    IosXeNetwork iosXe;

private slots:
    void noMisspeltNameOpensAGate_data()
    {
        QTest::addColumn<QString>("entry");
        for (const QString &entry : catalogueEntries() + platformEntries()) {
            if (catalogueJob(entry).archetype == Archetype::Gate)
                QTest::newRow(qPrintable(entry)) << entry;
        }
    }

    void noMisspeltNameOpensAGate()
    {
        QFETCH(QString, entry);
        const DataJob job = catalogueJob(entry);
        QVERIFY2(job.suits("frr") || job.suits("iosxe"), "This test needs a device of the gate's platform.");
        bench.reset();
        qputenv("HOME", QFile::encodeName(bench.path({})));
        bench.usesLab = job.suits("frr");
        if (!bench.usesLab)
            putFile(bench.path("testbed.yaml"), iosXe.testbed());
        const QString test = '=' + entry + (bench.usesLab ? QString("@west") : QString("@R1"));
        bench.plan({"RIGHT" + test});
        VERIFY_STATUSES(bench.learn(), "RIGHT:passed");
        const Json learned = bench.parameters("RIGHT");
        const Sample right = firstIn(JsonView(learned)["devices"]);
        QVERIFY2(right.names.size() > 2 || right.value.is_string(), "The device needs an object that the gate reads.");

        // Spelt right, the gate sees the object. So it is only the slips that keep the others shut.
        bench.setParameters("RIGHT", fileOf(right));
        VERIFY_STATUSES(bench.run(), job.awaitsAbsence ? "RIGHT:failed" : "RIGHT:passed");

        QStringList tests;
        for (const Sample &slip : slipsOf(right)) {
            const QString id = 'S' + QString::number(tests.size());
            bench.setParameters(id, fileOf(slip));
            tests << id + test;
        }
        bench.plan({tests.join(' ')});
        const PlanResult run = bench.run();
        QVERIFY2(run.tally().bad() == tests.size(), qPrintable(statuses(run) + '\n' + messages(run)));
    }
};

QTEST_GUILESS_MAIN(MisspeltGatesTest)
#include "tst_misspelt_gates.moc"
