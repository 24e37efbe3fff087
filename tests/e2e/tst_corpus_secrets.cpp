#include "support/cli/Project.h"

#include "core/secrets/Masking.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace labgate;
using namespace labgate::test;

namespace {

/// These tell a secret by its looks, or by its place in a vendor's command. They share nothing with the masking.
const QStringList secretPatterns{R"(\$\d\$[^\s\x22]+)", R"(\b(0x)?[0-9A-Fa-f]{32,}\b)",
                                 R"([\w+/]{16,}==)",    R"(password 0 \S+)",
                                 R"(log trap \S+)",     R"(snmp-server community \S+)"};

QStringList secretsOf(const QString &text)
{
    static const QRegularExpression any(secretPatterns.join('|'));
    QStringList secrets;
    for (const QRegularExpressionMatch &match : any.globalMatch(text))
        secrets << match.captured();
    return secrets;
}

/// By a name that is unique among all labs.
QMap<QString, QString> vendorConfigs()
{
    QMap<QString, QString> configs;
    for (QDirIterator file(corpusPath("vendors"), {"*.cfg"}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();) {
        const QString path = file.next();
        configs[path.section('/', -3, -3) + '-' + file.fileName()] = QString::fromUtf8(contentOf(path));
    }
    return configs;
}

QString testOf(const QString &name, const QString &keys)
{
    return QString("- {name: %1, description: d, selectors: all, %2}\n").arg(name, keys);
}

} // namespace

class CorpusSecretsTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheLinesWithSecretsAreMasked()
    {
        NEED_CORPUS();
        int masked = 0;
        for (const QString &config : vendorConfigs()) {
            const QStringList lines = config.split('\n');
            const QStringList shown = maskSecrets(config).split('\n');
            QCOMPARE(shown.size(), lines.size());
            for (qsizetype i = 0; i < lines.size(); ++i) {
                const QStringList secrets = secretsOf(lines[i]);
                if (secrets.isEmpty())
                    QCOMPARE(shown[i], lines[i]);
                for (const QString &secret : secrets)
                    QVERIFY2(!shown[i].contains(secret.right(16)), qPrintable(shown[i]));
                masked += int(secrets.size());
            }
        }
        QVERIFY(masked > 100);
    }

    void noSecretReachesAReport()
    {
        NEED_CORPUS();
        const Project project;
        QStringList secrets;
        const auto configs = vendorConfigs();
        for (const auto &[name, config] : configs.asKeyValueRange()) {
            project.put("configs/" + name, config.toUtf8());
            secrets << secretsOf(config);
        }
        // Each test fails by citing the lines that it forbids.
        QString rules = "version: 1\nselectors: [{name: all}]\ntests:\n";
        const QStringList cited = QStringList(secretPatterns.mid(0, 3))
                                  << "^username" << "^rmon" << "^snmp-server" << "set community" << "^route-map"
                                  << "neighbor .* remote-as";
        for (qsizetype i = 0; i < cited.size(); ++i)
            rules += testOf(QString("t%1").arg(i), "match: regex, must_not_contain: '" + cited[i] + '\'');
        project.put("compliance/rules.yaml", rules.toUtf8());

        const Finished run = project.run({"compliance", "run", "--source", "configs"});
        QVERIFY2(run.exitCode > 0, qPrintable(run.all()));
        QMap<QString, QString> reports{{"terminal", run.all()}};
        for (const QString &name : QStringList{"report.html", "report.json", "results.csv", "junit.xml"}) {
            const QString report = reports[name] =
                QString::fromUtf8(contentOf(project.path("reports/compliance/" + name)));
            for (const QString &line :
                 QStringList{"secret sha512 ********", "auth md5 ******** priv", "password 7 ********",
                             "encrypted-password ********", "set community 1:2 additive", "route-map as1_to_as2 permit",
                             "neighbor as2 remote-as 2"})
                QVERIFY2(report.contains(line), qPrintable(name + " lacks " + line));
        }
        VERIFY_CONTAINS(reports["terminal"], "********");
        secrets.removeDuplicates();
        for (const auto &[name, report] : reports.asKeyValueRange()) {
            for (const QString &secret : std::as_const(secrets))
                QVERIFY2(!report.contains(secret.right(16)), qPrintable(name + " holds " + secret));
        }
    }

    void aPasswordThatIsAKeywordLeavesTheRulesReadable()
    {
        const Project project;
        project.put("configs/a.conf", "hostname a\nrouter bgp 1\n neighbor 10.0.0.1 password password\n");
        project.put("configs/b.conf", "hostname b\nrouter bgp 1\n neighbor 10.0.0.2 remote-as 2\n");
        project.put("compliance/rules.yaml", QString("version: 1\nselectors: [{name: all}]\ntests:\n" +
                                                     testOf("lines", "match: regex, must_not_contain: '^neighbor'") +
                                                     testOf("text", "expression: \"'password' in device.name\""))
                                                 .toUtf8());
        VERIFY_EXIT(project.run({"compliance", "run", "--source", "configs"}), 1);
        const QByteArray report = contentOf(project.path("reports/compliance/report.json"));
        VERIFY_CONTAINS(QString::fromUtf8(report), "neighbor 10.0.0.1 password ********");
        VERIFY_CONTAINS(QString::fromUtf8(report), "'password' in device.name");
        QVERIFY2(!report.contains("'********' in"), report.constData());
    }

    void aReportHidesWhatOnlyTheWholeConfigGivesAway()
    {
        const Project project;
        project.put("configs/mt.rsc", "/snmp community\nadd name=Planted-1\n");
        project.put("configs/mx.conf",
                    "snmp {\n    community Planted-2 {\n        authorization read-only;\n    }\n}\n");
        project.put("compliance/rules.yaml", QString("version: 1\nselectors: [{name: all}]\ntests:\n" +
                                                     testOf("lines", "match: regex, must_not_contain: 'P.anted'") +
                                                     testOf("text", R"(expression: "device.name == 'Planted-2'")"))
                                                 .toUtf8());
        const Finished run = project.run({"compliance", "run", "--source", "configs"});
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.output, "add name=********");
        QVERIFY2(!run.all().contains("Planted"), qPrintable(run.all()));
        QCOMPARE(QProcess::execute("grep", {"-r", "Planted", project.path("reports"), project.path(".labgate")}), 1);
    }
};

QTEST_GUILESS_MAIN(CorpusSecretsTest)
#include "tst_corpus_secrets.moc"
