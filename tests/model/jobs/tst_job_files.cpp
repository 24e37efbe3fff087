#include "evaluate/Evaluator.h"
#include "jobs/Catalogue.h"
#include "jobs/JobPrograms.h"
#include "jobs/Placeholders.h"
#include "jobs/archetypes/SeenObjectStore.h"
#include "jobs/parameters/Comparison.h"
#include "jobs/parameters/Parameters.h"
#include "support/TestFiles.h"

#include <QDirIterator>
#include <QRandomGenerator>

using namespace labgate;
using namespace labgate::test;

namespace {

Json parsed(QByteArray text)
{
    return *parseJson(text.replace('\'', '"'));
}

Json onR1(const QByteArray &collection)
{
    return parsed("{'devices': {'r1': {'c': " + collection + "}}}");
}

const QString change = "archetype: change\ngather: {command: show x}\neligible: 'true'\nconfirm: 'true'\n";

} // namespace

class JobFilesTest : public QObject
{
    Q_OBJECT

    Evaluator evaluator;

private slots:
    void everyCatalogueEntryCompiles()
    {
        QVERIFY(catalogueEntries().size() > 35);
        for (const QString &entry : catalogueEntries() + platformEntries()) {
            DataJob job = readJob(*catalogueText(entry), cataloguePath(entry));
            checkPrograms(job, evaluator);
            QCOMPARE(job.problems.format(entry), QString());
            QVERIFY(!job.description.isEmpty());
        }
    }

    void aValueMatchesHoweverItWasSaved()
    {
        const auto isEqual = [](const Json &saved, const Json &current) {
            return Pairing{{}, saved, current}.isEqual();
        };
        QVERIFY(isEqual(65001.0, "65001"));
        QVERIFY(isEqual(JsonArray{"Zu\u0308rich", 3.0}, JsonArray{"Z\u00FCrich", 3}));
        QVERIFY(!isEqual(65001.5, 65001));
        QVERIFY(!isEqual("8.0", "8"));
        QVERIFY(!isEqual("Zurich", "Z\u00FCrich"));
    }

    void mistakesAreNamedWithTheirPlace_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("no precondition") << "archetype: change\ngather: {command: x}\napply: {exec: x}\nconfirm: 'true'"
                                         << "eligible";
        QTest::newRow("fresh value in apply")
            << change + "apply: {exec: 'x {before.a}'}" << "j:5:15: {before.a} names nothing";
        QTest::newRow("text in a command") << change + "apply: {exec: 'x {saved.a:text}'}" << "':text' cannot be used";
        QTest::newRow("two kinds") << change + "apply: {exec: x, config: y}" << "exactly one of";
        QTest::newRow("undo unchecked") << change + "apply: {exec: x}\nundo: {exec: y}" << "needs 'restored'";
        QTest::newRow("nothing to fall back on") << change + "apply: {exec: x}\nall_or_nothing: true" << "needs 'undo'";
        QTest::newRow("jq") << "archetype: static\ngather:\n  command: x\n  objects: '.a |'"
                            << "j:4:12:";
        QTest::newRow("template") << "archetype: static\ngather: {command: x, template: none.textfsm}"
                                  << "none.textfsm";
        QTest::newRow("pasted") << QStringLiteral("archetype: static\ngather: {command: show\u00A0version}")
                                << "j:2:19: A no-break or other special space follows 'show'";
        QTest::newRow("newer") << "version: 2\narchetype: static\ngather: {command: x}"
                               << "j:1:10:";
    }

    void mistakesAreNamedWithTheirPlace()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        DataJob job = readJob(text, "j");
        checkPrograms(job, evaluator);
        QVERIFY2(job.problems.hasErrors() && job.problems.format("j").contains(message),
                 qPrintable(job.problems.format("j")));
    }

    void anAbsentPythonJobHasItsTwin()
    {
        JobLibrary jobs("/nonexistent");
        for (const QString &name :
             QStringList{"jobs/frr/bgp/change_clear_peer.py", "jobs.frr.bgp.change_clear_peer:Clear"})
            VERIFY_CONTAINS(QString(jobs.load(name)->note), "catalogue's frr/bgp/change_clear_peer");
        QCOMPARE(jobs.load("frr/bgp/change_clear_peer")->note, QString());
        VERIFY_CONTAINS(QString(jobs.load("frr/bgp/change_clear_peers").error().message), "Did you mean");
    }

    void aValueNeverBecomesASecondWord()
    {
        const QString alphabet = QString::fromUtf8("ab1./:-_ \t\n\r;|&$`'\"\\?*!#{}%\x16\xc2\x85\xe2\x80\xa8\xc3\xa9");
        QRandomGenerator random(6);
        int filled = 0;
        for (int round = 0; round < 5000; ++round) {
            QString text;
            for (int length = random.bounded(4); length > 0; --length)
                text += alphabet[random.bounded(int(alphabet.size()))];
            const Json value = json(text);
            const auto lookUp = [&](const QString &) { return JsonView(value); };
            if (const auto command = fillPlaceholders("clear {id} now", Destination::Command, lookUp)) {
                QVERIFY2(command->contains(QRegularExpression("\\Aclear [ab1./:_][ab1./:_-]* now\\z")),
                         qPrintable(*command));
                ++filled;
            }
            if (const auto request = fillPlaceholders("PUT /a/{id}/b", Destination::Http, lookUp))
                QVERIFY2(request->count('/') == 3 && !request->contains("/../"), qPrintable(*request));
            if (const auto line = fillPlaceholders("description {id:text}", Destination::Config, lookUp))
                QVERIFY(!line->contains(QRegularExpression("[\\v\\p{Cc}]")));
            const QString body = fillPlaceholders("PUT /\n{\"a\": {id:json}}", Destination::Http, lookUp)->mid(6);
            QCOMPARE(*parseJson(body.toUtf8()), Json(JsonObject{{"a", value}}));
        }
        QVERIFY(filled > 100);
    }

    void durations()
    {
        const DataJob job = readJob("archetype: static\ngather: {command: x, objects: map(seconds)}", "j");
        const Json model;
        const auto state =
            JobPrograms(job, evaluator, "r1", "frr", {}, model, {}).gather([](const QString &, const QString &) {
                return Reply{QByteArray("['1:02:00:05', '3 days, 4:10', '1 year, 2 hours', '3d04h', '00:02:10', "
                                        "'01w2d03h', 'never', '', 7]")
                                 .replace('\'', '"')};
            });
        VERIFY_OK(state);
        QCOMPARE(compactJson(state->objects), "[93605,274200,31543200,273600,130,788400,null,null,7]");
    }

    void anotherSpellingIsNotAbsence()
    {
        const Json current = parsed("{'GigabitEthernet2': {'2001:db8::1': 'FULL', '192.0.2.2': 'FULL'}}");
        const auto present = [&](const QByteArray &text) {
            const Json listed = parsed(text);
            return locate(listed, current).present.size();
        };
        for (const QByteArray &listed :
             QByteArrayList{"{'gi2': ['2001:DB8:0::1']}", "{'Gig 2': '192.0.2.2'}", "['GIGABITETHERNET2']",
                            "{'Gi2': {'192.0.2.2': 'INIT'}}", "{'Gi2': '__exists__'}", "{'Gi2': {}}"})
            QVERIFY2(present(listed) == 1, listed);
        for (const QByteArray &listed :
             QByteArrayList{"{'Gi2': ['192.0.2.22']}", "['Gi22', 'Te2', '2']", "{'Gi2': []}"})
            QVERIFY2(present(listed) == 0, listed);
    }

    void parameterFilesAsPeopleSaveThem()
    {
        QCOMPARE(*parseParameters("\xEF\xBB\xBF{\r\n\"a\": 1}\r\n\r\n"), parsed("{'a': 1}"));
        VERIFY_CONTAINS(QString(parseParameters("{\n \"a\": 1,\n}").error().message), "3:1: This is not JSON");
        VERIFY_CONTAINS(QString(parseParameters("{\"a\": {\"b\": \":\"},\n \"\\u0061\": 2}").error().message),
                        "2:2: The key");
        QVERIFY(!parseParameters("[]") && !parseParameters("") && !parseParameters("{} {}"));
        QCOMPARE(formatParameters(parsed("{'b': '\xc3\xa9\xf0\x9f\x98\x80', 'a': 0.2}")),
                 "{\n  \"b\": \"\\u00e9\\ud83d\\ude00\",\n  \"a\": 0.2\n}");
        QVERIFY(!ParameterStore(".", "parameters").path("../x"));
    }

    void merging_data()
    {
        QTest::addColumn<int>("archetype");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QByteArray>("merged");
        const auto row = [](const char *name, Archetype archetype, const QByteArray &before, const QByteArray &file,
                            const QByteArray &merged) {
            QTest::newRow(name) << int(archetype) << before << file << merged;
        };
        // The network now has {a: {v: 2}, b: {v: 2}, n: {v: 2}}.
        const QByteArray before = "{'a': {'v': 1}, 'b': {'v': 1}, 'g': {'v': 1}}";
        const QByteArray now = "{'a': {'v': 2}, 'b': {'v': 2}, 'n': {'v': 2}}";
        row("untouched", Archetype::Change, before, before, now);
        row("change cut down", Archetype::Change, before, "{'a': {'v': 1, 'label': 'x'}, 'g': {'v': 1}}",
            "{'a': {'v': 2, 'label': 'x'}, 'g': {'v': 1}}");
        row("static edited", Archetype::Static, before, "{'a': {'v': 9}, 'g': {'v': 1}}",
            "{'a': {'v': 9}, 'n': {'v': 2}}");
        row("gate edited", Archetype::Gate, before, "{'a': {'v': 1}}", "{'a': {'v': 1}}");
        row("no record", Archetype::Static, {}, before, before);
    }

    void merging()
    {
        QFETCH(int, archetype);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, file);
        QFETCH(QByteArray, merged);
        const auto record = before.isEmpty() ? std::nullopt : std::optional(Learned{onR1(before)});
        const Merged result = mergeLearned(Archetype(archetype), onR1(file), record,
                                           onR1("{'a': {'v': 2}, 'b': {'v': 2}, 'n': {'v': 2}}"), false);
        QCOMPARE(compactJson(result.parameters), compactJson(onR1(merged)));
        QVERIFY(!result.differences.empty());
    }

    void noLearningEverChangesWhichObjectsAreChosen()
    {
        QRandomGenerator random(11);
        const auto network = [&](const QStringList &always) {
            JsonObject objects;
            for (const QString &id : QStringList{"a", "b", "c", "d"}) {
                if (always.contains(id) || random.bounded(2))
                    objects[id.toStdString()] = {{"v", random.bounded(3)}};
            }
            return Json{{"timeout", 30}, {"devices", {{"r1", {{"c", objects}}}}}};
        };
        for (int round = 0; round < 300; ++round) {
            Merged state = mergeLearned(Archetype::Change, {}, {}, network({"a", "b"}), false);
            state.parameters = parsed("{'mine': true, 'timeout': 5, 'devices': {'r2': {'c': {'z': 1}}, 'r1': {'c': "
                                      "{'a': {'v': 'edited'}}}}}");
            const QByteArray curated = compactJson(state.parameters);
            for (int again = 0; again < 6; ++again) {
                state =
                    mergeLearned(Archetype::Change, state.parameters, state.learned, network({}), random.bounded(2));
                QCOMPARE(compactJson(state.parameters), curated);
            }
        }
    }
};

QTEST_GUILESS_MAIN(JobFilesTest)
#include "tst_job_files.moc"
