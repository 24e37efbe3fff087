#include "Junit.h"

#include "Explanation.h"

#include <QXmlStreamWriter>

namespace labgate {
namespace {

QString secondsOf(const ResultNode &result)
{
    return QString::number(double(result.duration.count()) / 1000, 'f', 3);
}

void writeCase(QXmlStreamWriter &xml, const ResultNode &result, const QString &suite)
{
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", suite);
    xml.writeAttribute("name", printable(result.name));
    xml.writeAttribute("time", secondsOf(result));
    if (result.outcome != Outcome::Passed) {
        xml.writeStartElement(QStringList{"skipped", {}, "failure", "error"}.at(int(result.outcome)));
        xml.writeAttribute("message", printable(result.message));
        xml.writeCharacters(explanation(result, 200));
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

QByteArray junitReport(const ResultNode &run, const QDateTime &started)
{
    ResultNode suite = run;
    if (!run.kind.isEmpty())
        suite.children.push_back({.name = "run:" + run.kind, .outcome = Outcome::Error, .message = run.message});

    QByteArray document;
    QXmlStreamWriter xml(&document);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", run.name);
    xml.writeAttribute("tests", QString::number(suite.children.size()));
    xml.writeAttribute("failures", QString::number(suite.count(Outcome::Failed)));
    xml.writeAttribute("errors", QString::number(suite.count(Outcome::Error)));
    xml.writeAttribute("skipped", QString::number(suite.count(Outcome::NotRun)));
    xml.writeAttribute("time", secondsOf(run));
    xml.writeAttribute("timestamp", started.toUTC().toString("yyyy-MM-ddTHH:mm:ss"));
    for (const ResultNode &result : suite.children)
        writeCase(xml, result, run.name);
    xml.writeEndDocument();
    return document;
}

} // namespace labgate
