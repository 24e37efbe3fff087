#include "core/secrets/Masking.h"
#include "core/secrets/Sealing.h"
#include "jobs/archetypes/SeriesLog.h"
#include "jobs/parameters/Parameters.h"
#include "plans/results/RunFolder.h"
#include "support/plans/PlanBench.h"

#include <QDirIterator>

using namespace labgate;
using namespace labgate::test;

/// The secrets that learning meets stay out of the project's files, and are still compared.
class SealingTest : public QObject
{
    Q_OBJECT

    PlanBench bench;

    void setPassword(const QString &password)
    {
        bench.configure("west",
                        "router bgp 64500\n neighbor 192.0.2.9 remote-as 9\n neighbor 192.0.2.9 password " + password);
    }

    void useJob(const QByteArray &objects)
    {
        putFile(bench.path("job.yaml"), "archetype: static\ngather:\n  command: show running-config\n  parse: text\n"
                                        "  objects: |\n    " +
                                            objects + '\n');
        bench.plan({"T=job.yaml@west"});
    }

    QStringList filesWith(const QByteArray &text) const
    {
        QStringList found;
        for (QDirIterator file(bench.path({}), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             file.hasNext();) {
            if (contentOf(file.next()).contains(text))
                found << file.filePath();
        }
        return found;
    }

    ParameterStore store() const { return {bench.path({}), bench.path("parameters")}; }

private slots:
    void init()
    {
        bench.reset();
        qunsetenv("LABGATE_PARAMETERS_KEY");
        setPassword("first-one");
    }

    void aPlansNameIsMaskedInItsRunFolder()
    {
        PlanResult run;
        run.plan = "See https://bob:hunter2@wiki.invalid/";
        const QTemporaryDir folder;
        VERIFY_OK(writeRun(run, folder.path(), folder.filePath("reports")));
        VERIFY_CONTAINS(QString::fromUtf8(contentOf(folder.filePath("run.json"))),
                        "See https://********@wiki.invalid/");
    }

    void aChangedSecretFails_data()
    {
        QTest::addColumn<QByteArray>("objects");
        QTest::newRow("whole config") << QByteArray(".");
        QTest::newRow("lines") << QByteArray("split(\"\\n\")");
        QTest::newRow("keys") << QByteArray("split(\"\\n\") | map({key: ., value: \"__exists__\"}) | from_entries");
        QTest::newRow("named") << QByteArray("capture(\"password (?<password>.+)\")");
        QTest::newRow("cut out") << QByteArray("capture(\"password (?<peer>.+)\")");
    }

    void aChangedSecretFails()
    {
        QFETCH(QByteArray, objects);
        useJob(objects);
        VERIFY_STATUSES(bench.learn(), "T:passed");
        QCOMPARE(filesWith("first-one"), QStringList());
        const QByteArray learned = contentOf(bench.path("parameters/T.json"));
        VERIFY_STATUSES(bench.run(), "T:passed");
        bench.learn();
        QCOMPARE(contentOf(bench.path("parameters/T.json")), learned);

        setPassword("other-one");
        const PlanResult failed = bench.run();
        VERIFY_STATUSES(failed, "T:failed");
        const QString told = maskSecrets(messages(failed) + messages(bench.learn()));
        QVERIFY2(!told.contains("first-one") && !told.contains("other-one"), qPrintable(told));
        VERIFY_STATUSES(bench.run(), "T:passed");
        QCOMPARE(filesWith("first-one") + filesWith("other-one"), QStringList());
    }

    void aQuestionHidesASecretThatWasCutOut()
    {
        useJob("capture(\"password (?<peer>.+)\")");
        bench.learn();
        setPassword("other-one");
        bench.options.learning = PlanRunOptions::Learning::Ask;
        bench.learn();
        putFile(bench.path("job.yaml"),
                contentOf(bench.path("job.yaml")).replace("static", "gate") + "knobs: {timeout: 0}\n");
        VERIFY_STATUSES(bench.run(), "T:failed");
        QCOMPARE(bench.person.asked.filter("********").size(), 2);
        QCOMPARE(bench.person.asked.filter("-one"), QStringList());
    }

    void aLongTextShowsWhereItDiffers()
    {
        useJob(".");
        bench.learn();
        setPassword("other-one");
        VERIFY_CONTAINS(messages(bench.run()), "is a text with another secret");
        bench.configure("west", "interface eth2\n description moved");
        const PlanResult run = bench.run();
        bench.configure("west", "interface eth2\n description to north");
        VERIFY_CONTAINS(messages(run), "is ' description moved' in line ");
    }

    void aCloneNeedsTheKey()
    {
        useJob(".");
        bench.learn();
        const QString keyFile = bench.path(".state/labgate/parameters.key");
        QVERIFY(!(QFile::permissions(keyFile) & (QFile::ReadGroup | QFile::ReadOther)));
        const QByteArray key = contentOf(keyFile);
        const QByteArray learned = contentOf(bench.path("parameters/T.json"));
        QVERIFY(learned.contains("neighbor 192.0.2.9 password <sealed:"));
        QFile::remove(keyFile);
        VERIFY_CONTAINS(messages(bench.run()), "LABGATE_PARAMETERS_KEY");
        qputenv("LABGATE_PARAMETERS_KEY", "another");
        VERIFY_STATUSES(bench.run(), "T:errored");
        VERIFY_STATUSES(bench.learn(), "T:errored");
        QCOMPARE(contentOf(bench.path("parameters/T.json")), learned);
        qputenv("LABGATE_PARAMETERS_KEY", key);
        VERIFY_STATUSES(bench.run(), "T:passed");
        for (const QByteArray &altered : QByteArrayList{"<sealed:A", "<sealed:>"}) {
            putFile(bench.path("parameters/T.json"), QByteArray(learned).replace("<sealed:", altered));
            VERIFY_STATUSES(bench.run(), "T:errored");
        }
    }

    void learningSealsAFileThatWasPlain()
    {
        useJob("capture(\"password (?<password>.+)\")");
        bench.setParameters("T", "{'devices': {'west': {'values': {'password': 'first-one'}}}}");
        VERIFY_STATUSES(bench.run(), "T:passed");
        bench.learn();
        QCOMPARE(filesWith("first-one"), QStringList());
    }

    void aChangeSendsTheRealSecret()
    {
        bench.plan({"C=frr/config/change_remove_block@west", "U=undo | always: true"});
        bench.setParameters("C",
                            "{'config': 'router bgp 64500\\n neighbor 192.0.2.9 password first-one', 'devices': {}}");
        bench.options.learning = PlanRunOptions::Learning::TakeCurrent;
        QVERIFY(store().saveLearned("C", {*parseJson("{\"devices\": {}}")}));
        bench.learn();
        QCOMPARE(filesWith("first-one"), QStringList());
        const PlanResult run = bench.run();
        VERIFY_STATUSES(run, "C:passed U:passed");
        VERIFY_CONTAINS(sentLines(run).join('\n'), "no neighbor 192.0.2.9 password first-one");
    }

    void whatIsStoredComesBackTheSame()
    {
        const Json plain = *parseJson(R"({"devices": {"r1": {"secret": 12345, "token": "é", "psk": "", "as": 65001,
            "users": ["username a password 0 one", "username b secret 5 $1$abcdefgh$ijkl"], "community": "65000:1"}}})");
        VERIFY_OK(store().save("T", plain));
        QCOMPARE(*store().load("T"), plain);
        const QByteArray text = contentOf(bench.path("parameters/T.json"));
        QCOMPARE(text.count("<sealed:"), 4);
        QVERIFY(text.contains("65000:1") && text.contains("65001"));
    }

    void aSeriesIsFoundAgainWhateverItsName()
    {
        const JsonObject record{{"device", "r1"}, {"series", "r1::snmp community c0mm"}, {"value", 1}};
        VERIFY_OK(SeriesLog(bench.path("out")).append("s", "r1", "snmp community c0mm", record, Sealer()));
        QCOMPARE(filesWith("c0mm"), QStringList());
        QCOMPARE(*SeriesLog(bench.path("out")).latest("s", "r1"), (JsonObject{{"snmp community c0mm", record}}));
    }

    void aFileWithoutSecretsNeedsNoKey()
    {
        bench.plan({"T=frr/bgp/verify_neighbor_state"});
        VERIFY_STATUSES(bench.learn(), "T:passed");
        QVERIFY(!QFile::exists(bench.path(".state/labgate/parameters.key")));
    }
};

QTEST_GUILESS_MAIN(SealingTest)
#include "tst_sealing.moc"
