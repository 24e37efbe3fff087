#include "checks/Suite.h"
#include "core/yaml/YamlNode.h"
#include "engine/AllKinds.h"
#include "support/TestFiles.h"
#include "topology/TopologyFields.h"
#include "widgets/forms/Fold.h"
#include "widgets/forms/Form.h"
#include "widgets/theme/Theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDirIterator>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>

using namespace labgate;
using namespace labgate::test;
using Type = FieldType;

namespace {

YamlNode yaml(const QString &text)
{
    Diagnostics problems;
    return parseYaml(text, problems);
}

void type(const Form &form, const QString &name, const QString &text)
{
    QWidget *input = form.findChildren<QWidget *>(name).last();
    QTest::keyClick(input, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(input, Qt::Key_Backspace);
    QTest::keyClicks(input, text);
}

void unfoldAll(const Form &form)
{
    for (qsizetype opened = -1; opened != form.findChildren<Fold *>().size();) {
        opened = form.findChildren<Fold *>().size();
        for (Fold *fold : form.findChildren<Fold *>())
            fold->setOpen(true);
    }
}

} // namespace

class FormTest : public QObject
{
    Q_OBJECT

private slots:
    void typedTextGetsTheTypeOfItsField_data()
    {
        QTest::addColumn<int>("fieldType");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QByteArray>("value");
        QTest::newRow("line anchor") << int(Type::Regex) << "^ip route" << QByteArray(R"j("(?m)^ip route")j");
        QTest::newRow("anchor with its flag") << int(Type::Regex) << "(?im)up$" << QByteArray(R"j("(?im)up$")j");
        QTest::newRow("no anchor") << int(Type::Regex) << "[^$]x" << QByteArray(R"("[^$]x")");
        const auto row = [](Type type, const char *typed, const char *value) {
            QTest::addRow("%d %s", int(type), typed) << int(type) << QString::fromUtf8(typed) << QByteArray(value);
        };
        row(Type::Text, "true", R"("true")");
        row(Type::Name, " 10 ", R"("10")");
        row(Type::Integer, "10", "10");
        row(Type::Number, "0.5", "0.5");
        row(Type::AsNumber, "65001", "65001");
        row(Type::AsNumber, "65000.100", R"("65000.100")");
        row(Type::Community, "65000:10", R"("65000:10")");
        row(Type::Regex, " a ", R"(" a ")");
        row(Type::LongText, "x: 1 ", R"("x: 1 ")");
        row(Type::Scalar, "5", "5");
        row(Type::Scalar, "\"5\"", R"("5")");
        row(Type::Scalar, "false", "false");
        row(Type::Scalar, "Established", R"("Established")");
        row(Type::Any, "{a: [1]}", R"({"a":[1]})");
    }

    void typedTextGetsTheTypeOfItsField()
    {
        QFETCH(int, fieldType);
        QFETCH(QString, typed);
        QFETCH(QByteArray, value);
        Form form;
        form.load({Field("key", Type(fieldType))}, {});
        type(form, "key", typed);
        QCOMPARE(compactJson(form.value()), "{\"key\":" + value + '}');
        QCOMPARE(form.errors(), QStringList());
        type(form, "key", "");
        QCOMPARE(compactJson(form.value()), "{}");
    }

    void aliasesUnknownKeysAndOrderStay()
    {
        Form form;
        form.load({Field("src", Type::Name).alias({"from"}), Field("count", Type::Integer), Field("up", Type::Boolean)},
                  yaml("{mine: [1], FROM: a}"));
        type(form, "src", "b");
        type(form, "count", "2");
        form.findChild<QCheckBox *>("up")->toggle();
        QCOMPARE(compactJson(form.value()), R"({"mine":[1],"FROM":"b","count":2,"up":true})");
        form.findChild<QCheckBox *>("up")->toggle();
        QVERIFY(!form.value().contains("up"));
    }

    void aProblemShowsUnderItsOwnField()
    {
        Form form;
        form.load({Field("peers", Type::Record)
                       .list()
                       .of({Field("as", Type::AsNumber).required(), Field("note", Type::Text)})},
                  yaml("peers: [{as: 1}, {as: 2}]"));
        unfoldAll(form);
        type(form, "peers.as", "0");
        const auto *problem = form.findChild<QLabel *>("peers.as:problem");
        VERIFY_CONTAINS(problem->text(), "AS number");
        QCOMPARE(problem->parentWidget()->findChild<QLineEdit *>()->text(), "0");
        QCOMPARE(form.generalErrors(), QStringList());
        type(form, "peers.as", "7");
        QVERIFY(problem->isHidden());
    }

    void rowsComeAndGo()
    {
        Form form;
        form.load({Field("ports", Type::Integer).oneOrList(),
                   Field("vlans", Type::Table).of({Field("id", Type::Integer), Field("name", Type::Name)})},
                  yaml("{ports: 22, vlans: {10: red}}"));
        form.findChild<QAbstractButton *>("ports:add")->click();
        type(form, "ports", "443");
        form.findChild<QAbstractButton *>("vlans:add")->click();
        type(form, "vlans.value", "blue");
        type(form, "vlans.key", "10");
        VERIFY_CONTAINS(form.errors().join(' '), "twice");
        type(form, "vlans.key", "20");
        QCOMPARE(compactJson(form.value()), R"({"ports":[22,443],"vlans":{"10":"red","20":"blue"}})");
        form.findChild<QAbstractButton *>("ports:remove")->click();
        form.findChild<QAbstractButton *>("vlans:remove")->click();
        QCOMPARE(compactJson(form.value()), R"({"ports":443,"vlans":{"20":"blue"}})");
    }

    void anotherChoiceKeepsTheOperand()
    {
        Form form;
        form.load({Field("is", Type::OneOf).of({Field("like", Type::Text), Field("unlike", Type::Text)})},
                  yaml("is: {like: x}"));
        form.findChild<QComboBox *>("is")->setCurrentIndex(1);
        QCOMPARE(compactJson(form.value()), R"({"is":{"unlike":"x"}})");
    }

    void aTextBoxShowsAllOfItsText()
    {
        theme::apply(theme::Scheme::Light);
        for (const QString &text : {QString(), QString("one\ntwo"), QString("word ").repeated(20)}) {
            Form form;
            form.load({Field("text", Type::LongText)}, YamlNode::fromJson(JsonObject{{"text", json(text)}}));
            form.resize(300, 400);
            form.show();
            QVERIFY(QTest::qWaitForWindowExposed(&form));
            QTRY_COMPARE(form.findChild<QPlainTextEdit *>()->verticalScrollBar()->maximum(), 0);
        }
    }

    void advancedFieldsAreFoldedAwayUnlessSet()
    {
        Form form;
        form.load({Field("set", Type::Text).advanced(), Field("unset", Type::Text).advanced(),
                   Field("gone", Type::Text).ignored()},
                  yaml("set: x"));
        form.show();
        QVERIFY(form.findChild<QWidget *>("set")->isVisible());
        QVERIFY(!form.findChild<QWidget *>("unset")->isVisible());
        QVERIFY(!form.findChild<QWidget *>("gone"));
    }

    void nodesAndTheirInterfacesAreCompleted()
    {
        Form form;
        form.setScope({{{"r10", "frr"}, {"r2", "frr"}, {"h1", "host"}}});
        form.setSuggester([](const Field &field, const QString &node, const QString &) {
            return field.type == Type::Interface ? QStringList(node + "-eth") : QStringList();
        });
        form.load({Field("a", Type::Node).among({"frr"}), Field("b", Type::Node), Field("b_if", Type::Interface)},
                  yaml("{a: r2, b: h1}"));
        form.show();
        const auto offersOf = [&](const QString &name) {
            QTest::keyClick(form.findChild<QWidget *>(name), Qt::Key_Down);
            auto *popup = qobject_cast<QAbstractItemView *>(QApplication::activePopupWidget());
            QStringList offers;
            for (int row = 0; row < popup->model()->rowCount(); ++row)
                offers << popup->model()->index(row, 0).data().toString();
            popup->hide();
            return offers;
        };
        QCOMPARE(offersOf("a"), QStringList({"r2", "r10"}));
        QCOMPARE(offersOf("b_if"), {"h1-eth"});
    }

    void everyKindHasAnInputForEachField()
    {
        std::vector<std::vector<Field>> forms{linkFields()};
        for (const CheckKind &kind : allKinds().checks)
            forms.push_back(kind.allFields());
        for (const FaultKind &kind : allKinds().faults)
            forms.push_back(kind.field.children);
        for (const StepKind &kind : allKinds().steps)
            forms.push_back({kind.describe({}, allKinds())});
        for (const NodeKind &kind : nodeKinds())
            forms.push_back(kind.fields);
        for (const std::vector<Field> &fields : forms) {
            Form form;
            form.load(fields, {});
            for (const Field &field : fields)
                QVERIFY2(field.isIgnored || form.findChild<QWidget *>(field.key) ||
                             form.findChild<QWidget *>(field.key + ":add"),
                         qPrintable(field.key));
            QCOMPARE(compactJson(form.value()), "{}");
        }
    }

    void whatIsNotTouchedComesBackAsWritten()
    {
        NEED_CORPUS();
        QSet<QByteArray> seen;
        const auto survives = [&seen](const std::vector<Field> &fields, const YamlNode &written) {
            const QByteArray before = compactJson(written.toJson());
            if (!written.isMap() || seen.contains(before))
                return true;
            seen << before;
            Form form;
            form.load(fields, written);
            unfoldAll(form);
            return QTest::qCompare(compactJson(form.value()), before, "form", "file", __FILE__, __LINE__);
        };
        for (QDirIterator files(corpusPath("cassian"), {"*.yaml"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            const GateFile file = readGateFile(QString::fromUtf8(contentOf(path)), path, allKinds());
            for (const Node &node : file.topology.nodes)
                QVERIFY(survives(nodeKind(node.type).fields, file.root["nodes"].items()[size_t(node.index)]));
            for (const Check &check : file.checks)
                QVERIFY(!check.kind || check.index < 0 ||
                        survives(check.kind->allFields(), file.root["tests"].items()[size_t(check.index)]));
            for (const YamlNode &scenario : file.root["scenarios"].items()) {
                for (const YamlNode &step : scenario["steps"].items()) {
                    const StepKind *kind =
                        step.entries().empty() ? nullptr : allKinds().step(step.entries().front().key.text());
                    QVERIFY(!kind || survives({kind->describe(step[kind->id], allKinds())}, step));
                }
            }
        }
        QVERIFY2(seen.size() > 100, qPrintable(QString::number(seen.size())));
    }
};

QTEST_MAIN(FormTest)
#include "tst_form.moc"
