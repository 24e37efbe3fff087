#include "Junit.h"

#include "core/secrets/Masking.h"

#include <QXmlStreamWriter>

#include <array>

namespace labgate {
namespace {

struct Totals {
    std::array<qint64, 4> byOutcome{};
    qint64 tests = 0;
    Milliseconds duration{0};

    void add(const JunitSuite &suite)
    {
        duration += suite.duration;
        for (const JunitCase &item : suite.cases) {
            ++tests;
            ++byOutcome.at(size_t(item.outcome));
            duration += suite.duration.count() == 0 ? item.duration : Milliseconds(0);
        }
    }
};

QString seconds(Milliseconds duration)
{
    return QString::number(double(duration.count()) / 1000, 'f', 3);
}

QString shown(const QString &text)
{
    return printable(maskSecrets(text));
}

void writeHead(QXmlStreamWriter &xml, const QString &element, const QString &name, const Totals &totals)
{
    xml.writeStartElement(element);
    xml.writeAttribute("name", printable(name));
    xml.writeAttribute("tests", QString::number(totals.tests));
    xml.writeAttribute("failures", QString::number(totals.byOutcome[size_t(Outcome::Failed)]));
    xml.writeAttribute("errors", QString::number(totals.byOutcome[size_t(Outcome::Error)]));
    xml.writeAttribute("skipped", QString::number(totals.byOutcome[size_t(Outcome::NotRun)]));
    xml.writeAttribute("time", seconds(totals.duration));
}

void writeCase(QXmlStreamWriter &xml, const JunitCase &item, const QString &suite)
{
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", printable(item.className.isEmpty() ? suite : item.className));
    xml.writeAttribute("name", printable(item.name));
    xml.writeAttribute("time", seconds(item.duration));
    if (item.outcome != Outcome::Passed) {
        xml.writeStartElement(QStringList{"skipped", {}, "failure", "error"}.at(int(item.outcome)));
        if (!item.type.isEmpty())
            xml.writeAttribute("type", printable(item.type));
        xml.writeAttribute("message", shown(item.message));
        xml.writeCharacters(shown(item.text));
        xml.writeEndElement();
    }
    if (!item.output.isEmpty())
        xml.writeTextElement("system-out", shown(item.output));
    xml.writeEndElement();
}

} // namespace

QByteArray junitDocument(const QString &name, const std::vector<JunitSuite> &suites, const QDateTime &started)
{
    QByteArray document;
    QXmlStreamWriter xml(&document);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    Totals all;
    for (const JunitSuite &suite : suites)
        all.add(suite);
    writeHead(xml, "testsuites", name, all);
    const QString timestamp = started.toUTC().toString("yyyy-MM-ddTHH:mm:ss");
    for (const JunitSuite &suite : suites) {
        Totals own;
        own.add(suite);
        writeHead(xml, "testsuite", suite.name, own);
        xml.writeAttribute("timestamp", timestamp);
        for (const JunitCase &item : suite.cases)
            writeCase(xml, item, suite.name);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return document;
}

QByteArray junitReport(const ResultNode &run, const QDateTime &started)
{
    JunitSuite suite{.name = run.name, .duration = run.duration};
    const auto add = [&](const ResultNode &result) {
        suite.cases.push_back({.name = result.name,
                               .outcome = result.outcome,
                               .duration = result.duration,
                               .message = result.message,
                               .text = result.outcome == Outcome::Passed ? QString() : explanation(result, 200)});
    };
    for (const ResultNode &result : run.children)
        add(result);
    if (!run.kind.isEmpty())
        add({.name = "run:" + run.kind, .outcome = Outcome::Error, .message = run.message});
    const Json details = run.details;
    if (!suite.cases.empty())
        suite.cases.front().output = JsonView(details)["fidelity"]["statement"].texts().join('\n');
    return junitDocument(run.name, {suite}, started);
}

} // namespace labgate
