#include "control/plan/ParameterEdits.h"
#include "control/plan/PlanProject.h"
#include "support/TestFiles.h"
#include "widgets/parameters/ParameterModel.h"

#include <QAbstractItemModelTester>
#include <QDirIterator>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <numeric>

using namespace labgate;
using namespace labgate::test;

namespace {

struct OpenParameters {
    QTemporaryDir folder;
    ParameterStore store{folder.path(), folder.filePath("parameters")};
    ParameterDocument document{store, "T"};

    explicit OpenParameters(const QByteArray &text, std::optional<Archetype> archetype = {})
    {
        putFile(*store.path("T"), text);
        document.setArchetype(archetype);
        if (!document.load())
            qFatal("The file did not open");
    }

    std::vector<int> allRows() const
    {
        std::vector<int> rows(document.table()->rows().size());
        std::iota(rows.begin(), rows.end(), 0);
        return rows;
    }

    /// "device|object|cells", with `-` before a row that is not ticked.
    QStringList rows() const
    {
        const ParameterTable &table = *document.table();
        QStringList lines;
        for (const ParameterRow &row : table.rows()) {
            QStringList cells;
            for (const ParameterColumn &column : columnsOf(table))
                cells << textAt(table, row, column);
            lines << (row.inFile ? QString() : QString("-")) + cells.join('|');
        }
        return lines;
    }

    /// As a learning run does it.
    void learn(Archetype archetype, const QByteArray &fresh)
    {
        QVERIFY(document.save());
        document.beginLearning();
        const Merged merged = mergeLearned(archetype, *store.load("T"), store.learned("T"), *parseJson(fresh), false);
        QVERIFY(store.saveLearned("T", merged.learned) && store.save("T", merged.parameters));
        document.endLearning();
    }
};

Json randomValue(QRandomGenerator &random, int depth)
{
    static const QStringList words{"a", "state", "eth1", "Gi0/1", "q\"}]", "\\", "é😀", "", "devices", "a: b,"};
    const auto word = [&] { return words[random.bounded(int(words.size()))]; };
    const int kind = depth == 0 ? random.bounded(4) : random.bounded(10);
    if (kind < 4)
        return std::array<Json, 4>{json(word()), random.bounded(100), true, nullptr}.at(size_t(kind));
    JsonArray items;
    JsonObject members;
    for (int count = random.bounded(5); count > 0; --count) {
        items.push_back(randomValue(random, depth - 1));
        members[word().toStdString()] = items.back();
    }
    return kind < 6 ? Json(items) : Json(members);
}

Json randomFile(QRandomGenerator &random)
{
    return JsonObject{{"x", randomValue(random, 2)},
                      {"devices", JsonObject{{"r1", randomValue(random, 4)}, {"r2", randomValue(random, 3)}}}};
}

QByteArray inRandomLayout(QRandomGenerator &random, const Json &value)
{
    QByteArray indented = formatParameters(value);
    return std::array{compactJson(value), indented,
                      "\xEF\xBB\xBF" + QByteArray(indented).replace("\n", "\r\n") + "\r\n",
                      QByteArray(indented).replace("  ", "\t")}
        .at(size_t(random.bounded(4)));
}

const QByteArray nestedPlan = R"(# Kept.
test_cases:
  A: {title: a, job: undo}
  B: {title: b, job: undo}
  C:
    title: c
    job: undo
test_case_groups:
  inner: {tests: [A, B]}
  outer: {groups: [inner], exclude_tests: [B], tests: [C]}
  only: {groups: [inner]}
scenarios:
  one:
    phases:
      first: {test_case_groups: [outer]}
      second: {test_case_groups: [only, inner], depends_on: [first]}
      third:
        test_case_groups: [outer]
        depends_on: [second, first]
  two:
    phases:
      first: {test_case_groups: [inner]}
)";

void collectPlaces(const Plan &plan, const PlanPlace &place, std::vector<PlanPlace> &places)
{
    places.push_back(place);
    for (const PlanPlace &below : placesBelow(plan, place))
        collectPlaces(plan, below, places);
}

} // namespace

class PlanningTest : public QObject
{
    Q_OBJECT

    /// For the recovery files of all documents.
    QTemporaryDir m_state;

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private slots:
    void initTestCase() { qputenv("XDG_STATE_HOME", m_state.path().toUtf8()); }

    void everyShapeHasRows_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("rows");
        const auto add = [](const char *name, const QByteArray &device, const QStringList &rows) {
            QTest::newRow(name) << "{\"timeout\": 3, \"devices\": {\"r\": " + device + "}}" << rows;
        };
        add("value", "{\"value\": \"17.9\"}", {"r|value|17.9"});
        add("values", "{\"values\": {\"10.0.0.1\": \"64512\"}}", {"r|10.0.0.1|64512"});
        add("levels", "{\"values\": {\"Gi1\": {\"10.0.0.1\": \"FULL\"}}}", {"r|Gi1 › 10.0.0.1|FULL"});
        add("records", "{\"ports\": {\"Gi1\": {\"status\": \"up\"}, \"Gi2\": {\"mtu\": 9}}}",
            {"r|Gi1|up|", "r|Gi2||9"});
        add("lists", "{\"absent\": {\"Gi1\": [\"a\", \"b\"]}}", {"r|Gi1 › a", "r|Gi1 › b"});
        add("collections", "{\"a\": {\"x1\": 1}, \"b\": {\"x1\": 2}}", {"r|a › x1|1", "r|b › x1|2"});
        add("scalar", "5", {"r||5"});
        add("objects in a list", "{\"l\": [{\"a\": 1}]}", {"r|l|[{\"a\":1}]"});
        QTest::newRow("no devices") << QByteArray("{\"sites\": {\"x1\": true}, \"n\": 1}")
                                    << QStringList{"|sites › x1|true"};
        QTest::newRow("empty") << QByteArray("{}") << QStringList();
    }

    void everyShapeHasRows()
    {
        QFETCH(QByteArray, text);
        QFETCH(QStringList, rows);
        QCOMPARE(OpenParameters(text).rows(), rows);
    }

    void corpusFilesSaveUnchangedAlsoAfterUntickingAndTickingAll()
    {
        NEED_CORPUS();
        int count = 0;
        for (QDirIterator files(corpusPath("huginn"), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            const QByteArray bytes = contentOf(files.next());
            OpenParameters open(bytes);
            VERIFY_OK(open.document.save());
            QCOMPARE(contentOf(open.document.path()), bytes);
            VERIFY_OK(open.document.setTicked(open.allRows(), false));
            QCOMPARE(open.document.table()->tickedCount(), 0);
            VERIFY_OK(open.document.setTicked(open.allRows(), true));
            QCOMPARE(open.document.text().toUtf8(), bytes);
        }
        QVERIFY(count > 40);
    }

    void anEditKeepsEveryOtherByte()
    {
        const QByteArray text =
            "\xEF\xBB\xBF{\r\n\t\"z\" : 1.50e3,\r\n\t\"devices\" : {\r\n\t\t\"r\" : {\"p\": {\"e1\": \"\\u00e9\", "
            "\"e2\": \"é\", \"e3\": 18446744073709551616123}}\r\n\t},\r\n\t\"a\" : [ ]\r\n}\r\n\r\n";
        OpenParameters open(text);
        VERIFY_OK(open.document.setTicked({1}, false));
        QCOMPARE(open.document.text().toUtf8(), QByteArray(text).replace("\"e2\": \"é\", ", ""));
        open.document.undoStack()->undo();
        VERIFY_OK(open.document.setCell(1, {}, "7"));
        QCOMPARE(open.document.text().toUtf8(), QByteArray(text).replace("\"é\"", "\"7\""));
    }

    void aRewriteMeansWhatWasAsked()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            const Json before = randomFile(random);
            const Json after = randomFile(random);
            const QString text = QString::fromUtf8(inRandomLayout(random, before));
            QCOMPARE(rewriteJson(text, before, before), text);
            const auto rewritten = parseParameters(rewriteJson(text, before, after).toUtf8());
            VERIFY_OK(rewritten);
            QCOMPARE(compactJson(*rewritten), compactJson(after));
        }
    }

    void ticksChangeTheirOwnRowsOnly()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 300; ++round) {
            const QByteArray text = inRandomLayout(random, randomFile(random));
            OpenParameters open(text, round % 2 == 0 ? std::optional(Archetype::Change) : std::nullopt);
            QStringList expected = open.rows();
            for (int step = 0; step < 6 && !expected.isEmpty(); ++step) {
                const int row = random.bounded(int(expected.size()));
                const bool ticks = expected[row].startsWith('-');
                VERIFY_OK(open.document.setTicked({row}, ticks));
                expected[row] = ticks ? expected[row].sliced(1) : '-' + expected[row];
                QVERIFY2(open.rows() == expected, text + '\n' + open.document.text().toUtf8());
            }
            open.document.undoStack()->setIndex(0);
            QCOMPARE(open.document.text().toUtf8().replace("\xEF\xBB\xBF", ""),
                     QByteArray(text).replace("\xEF\xBB\xBF", ""));
        }
    }

    void relearningShowsWhatIsNewGoneAndDifferent()
    {
        OpenParameters open("{}", Archetype::Change);
        const auto state = [](const QByteArray &peers) {
            return "{\"devices\": {\"r\": {\"peers\": {" + peers + "}}}}";
        };
        const QByteArray first =
            state("\"a\": {\"as\": 1}, \"b\": {\"as\": 2}, \"c\": {\"as\": 3}, \"d\": {\"as\": 4}");
        putFile(open.document.path(), first);
        VERIFY_OK(open.document.reload());
        open.learn(Archetype::Change, first);
        VERIFY_OK(open.document.setTicked({3}, false));
        open.learn(Archetype::Change,
                   state("\"a\": {\"as\": 1}, \"c\": {\"as\": 33}, \"d\": {\"as\": 4}, \"e\": {\"as\": 5}"));
        QCOMPARE(open.rows(), QStringList({"r|a||1", "r|b|Gone|2", "r|c|Was as: 3|33", "-r|d||4", "-r|e|New|5"}));
        VERIFY_OK(open.document.takeCurrent(open.allRows()));
        QCOMPARE(open.rows().at(1), "-r|b|Gone|2");
    }

    void aRowWrittenByHandOutlivesLearningAndUnticking()
    {
        OpenParameters open("{\"devices\": {\"r\": {\"peers\": {\"a\": {\"as\": 1}, \"own\": {\"as\": 9}}}}}",
                            Archetype::Change);
        open.learn(Archetype::Change, "{\"devices\": {\"r\": {\"peers\": {\"a\": {\"as\": 1}}}}}");
        VERIFY_OK(open.document.setTicked({1}, false));
        VERIFY_OK(open.document.save());
        QVERIFY(!contentOf(open.document.path()).contains("own"));
        ParameterDocument later(open.store, "T");
        later.setArchetype(Archetype::Change);
        VERIFY_OK(later.load());
        QCOMPARE(later.table()->rows().size(), 2);
        VERIFY_OK(later.setTicked({1}, true));
        QCOMPARE(later.parameters()->at_pointer("/devices/r/peers/own/as"), Json(9));
    }

    void tickingACandidateKeepsItsSecretSealed()
    {
        OpenParameters open("{}", Archetype::Change);
        const Json state = *parseJson("{\"devices\": {\"r\": {\"peers\": {\"a\": {\"password\": \"hunter2\"}}}}}");
        VERIFY_OK(open.store.saveLearned("T", {state}));
        open.document.endLearning();
        VERIFY_OK(open.document.setTicked({0}, true));
        VERIFY_OK(open.document.save());
        QVERIFY(!contentOf(open.document.path()).contains("hunter2"));
        QCOMPARE(*open.store.load("T"), state);
    }

    void theModelFiltersSortsAndKeepsItsContract()
    {
        OpenParameters open(
            "{\"devices\": {\"r\": {\"v\": {\"eth10\": \"up\", \"eth2\": \"Down\", \"eth1\": \"up\"}}}}");
        ParameterModel model;
        const QAbstractItemModelTester tester(&model);
        model.setDocument(&open.document);
        model.sort(1, Qt::AscendingOrder);
        QCOMPARE(model.shownRows(), std::vector({2, 1, 0}));
        model.setFilter("ETH -down", RowKinds::Ticked);
        QCOMPARE(model.shownRows(), std::vector({2, 0}));
        QVERIFY(model.setData(model.index(0, 0), Qt::Unchecked, Qt::CheckStateRole));
        QCOMPARE(model.shownRows(), std::vector({2, 0}));
        QVERIFY(!open.document.text().contains("eth1\""));
    }

    void aYamlFileThatIsStartedNeverReplacesOneThatCame()
    {
        const QTemporaryDir folder;
        YamlDocument document;
        VERIFY_OK(document.openOrStart(folder.filePath("new/a.yaml")));
        QVERIFY(!document.isModified() && !document.isChangedOnDisk());
        document.editText(0, 0, "# mine");
        VERIFY_OK(document.apply("Set", {YamlEdit::set({"a", "b"}, json(QString("1")))}));
        QCOMPARE(document.root().toJson(), Json(JsonObject{{"a", JsonObject{{"b", "1"}}}}));
        putFile(document.path(), "theirs: 1\n");
        QVERIFY(!document.save());
        VERIFY_OK(document.save(TextDocument::Overwrite::Allow));
        QVERIFY(contentOf(document.path()).startsWith("# mine\na:"));
    }

    void randomEditsLeaveAValidPlan()
    {
        using Level = PlanPlace::Level;
        QRandomGenerator random(3);
        for (int round = 0; round < 60; ++round) {
            const QTemporaryDir folder;
            const qsizetype cut = nestedPlan.indexOf("scenarios:");
            putFile(folder.filePath("test_plan/a.yaml"), round % 2 == 0 ? nestedPlan : nestedPlan.first(cut));
            putFile(folder.filePath("test_plan/b.yaml"), round % 2 == 0 ? QByteArray() : nestedPlan.sliced(cut));
            PlanProject project;
            project.open(folder.path());
            for (int step = 0; step < 8 && !project.plan()->scenarios.empty(); ++step) {
                const std::shared_ptr<const Plan> plan = project.plan();
                QVERIFY2(!plan->hasErrors(), qPrintable(plan->messages(Severity::Error).join('\n') +
                                                        plan->files[0].text + plan->files[1].text));
                std::vector<PlanPlace> places = unusedPlaces(*plan);
                collectPlaces(*plan, {}, places);
                const PlanPlace place = places[random.bounded(quint32(places.size()))];
                const int kind = place.level() == Level::Plan ? 0 : random.bounded(3);
                const auto change = kind == 0 ? addToPlan(*plan, place, Level(1 + random.bounded(4)), {.name = "undo"})
                                    : kind == 1 ? removeFromPlan(*plan, place)
                                                : renameInPlan(*plan, place, QString("1.%1: x").arg(step));
                VERIFY_OK(change);
                VERIFY_OK(project.apply(*change));
                QVERIFY(kind == 1 ? !isInPlan(*project.plan(), place) : isInPlan(*project.plan(), change->selection));
            }
            project.undoStack()->setIndex(0);
            QCOMPARE((project.plan()->files[0].text + project.plan()->files[1].text).toUtf8(), nestedPlan);
        }
    }
};

QTEST_MAIN(PlanningTest)
#include "tst_planning.moc"
