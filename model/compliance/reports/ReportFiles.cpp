#include "ReportFiles.h"

#include "core/Tr.h"
#include "results/Junit.h"
#include "results/ResultNode.h"

#include <QDir>
#include <QRegularExpression>

namespace labgate::compliance {
namespace {

QString csvRow(QStringList cells)
{
    static const QRegularExpression formula(R"(\A(\s*[=+@-]|[\t\r]))");
    for (QString &cell : cells)
        cell = '"' + printable(cell.contains(formula) ? '\'' + cell : cell).replace('"', "\"\"") + '"';
    return cells.join(',') + "\r\n";
}

} // namespace

QByteArray reportCsv(const Report &report)
{
    QHash<QString, const ReportedDevice *> devices;
    for (const ReportedDevice &device : report.devices)
        devices[device.name] = &device;
    QString text =
        csvRow(QStringList{"test", "severity", "device", "dynamic_pair", "status", "message", "waiver", "collected"} +
               aspectKeys());
    const ReportedDevice unknown;
    for (const RuleResult &verdict : report.results) {
        const ReportedDevice &device = *devices.value(verdict.device, &unknown);
        QStringList cells{verdict.test,
                          levelKey(verdict.severity),
                          verdict.device,
                          verdict.pair,
                          statusKey(verdict.status),
                          verdict.message,
                          verdict.waiver,
                          device.collected.toString(Qt::ISODate)};
        for (const QString &key : aspectKeys())
            cells << device.aspects.value(key);
        text += csvRow(cells);
    }
    return text.toUtf8();
}

QByteArray reportJunit(const Report &report)
{
    std::vector<JunitSuite> suites;
    bool showsBad = false;
    for (const RuleResult &verdict : report.results) {
        if (suites.empty() || suites.back().name != verdict.test)
            suites.push_back({verdict.test});
        JunitCase one{
            .name = verdict.place(), .outcome = outcomeOf(verdict.status), .type = levelKey(verdict.severity)};
        if (verdict.status != Status::Passed) {
            one.message = verdict.status == Status::Waived ? verdict.waiver : verdict.message;
            one.text = verdict.explanation();
        }
        // CI must come to the same verdict from this file as from the exit code.
        if (verdict.isBad() && verdict.severity < report.failOn) {
            one.outcome = Outcome::NotRun;
            one.message = Tr::tr("%1, below severity %2: %3")
                              .arg(statusLabel(verdict.status), levelKey(report.failOn), verdict.message);
        }
        showsBad |= one.outcome == Outcome::Failed || one.outcome == Outcome::Error;
        suites.back().cases.push_back(std::move(one));
    }
    if (report.isCancelled || (report.outcome() != Outcome::Passed && !showsBad))
        suites.push_back({"compliance",
                          {{.name = "run",
                            .outcome = Outcome::Error,
                            .message = (QStringList{report.headline()} + report.gaps).join('\n')}}});
    return junitDocument(report.project, suites, report.started);
}

QString reportsFolder(const QString &projectFolder)
{
    return QDir::cleanPath(projectFolder + "/reports/compliance");
}

FileSet reportFiles(const Report &report, const Report *earlier)
{
    return {{"report.json", canonicalJson(reportToJson(report, earlier))},
            {"report.html", reportHtml(report, earlier)},
            {"junit.xml", reportJunit(report)},
            {"results.csv", reportCsv(report)}};
}

} // namespace labgate::compliance
