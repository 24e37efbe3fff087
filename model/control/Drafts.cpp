#include "Drafts.h"

#include <QRegularExpression>

namespace labgate {
namespace {

JsonObject execCheck(const QString &node, const QString &command, const JsonObject &assertion)
{
    return {{"kind", "exec"}, {"src", json(node)}, {"command", json(command)}, {"assertion", assertion}};
}

/// "r1 state Established", "r1 route_present 10.0.0.0/8"
QStringList tellingWords(JsonView test)
{
    QStringList words{test["src"].text() + test["node"].text()};
    if (const QString expect = test["expect"].text(); expect == u"fail" || expect == u"down")
        words << "not";
    const auto assertion = test["assertion"].members();
    if (assertion.empty()) {
        words << (test["type"].exists() ? test["type"] : test["kind"]).text();
        for (const QString &key : QStringList{"dst", "peer", "neighbor", "prefix", "port", "interface"})
            words << test[key].text();
        return words;
    }
    const auto &[kind, operand] = assertion.front();
    if (!operand.isObject())
        return words << kind << operand.text();
    const QStringList path = operand["path"].texts();
    static const QHash<QString, QString> comparisons{
        {"!=", "not"}, {"<", "below"}, {"<=", "at most"}, {">", "above"}, {">=", "at least"}};
    return words << (path.isEmpty() ? kind : path.last()) << comparisons.value(operand["op"].text())
                 << operand["value"].text();
}

} // namespace

QString freeName(const QString &stem, const QStringList &taken)
{
    QString name = stem;
    for (int number = 2; taken.contains(name); ++number)
        name = stem + '_' + QString::number(number);
    return name;
}

QString nameFor(const JsonObject &test, const GateFile &file)
{
    static const QRegularExpression gap("[^a-z0-9]+");
    const Json values = test;
    const QString stem = tellingWords(values).join(' ').toLower().left(48).split(gap, Qt::SkipEmptyParts).join('_');
    return freeName(stem, file.topology.scope.tests.values());
}

JsonObject checkOfValue(const QString &node, const QString &command, const JsonArray &path, const Json &value)
{
    return execCheck(node, command, {{"field", JsonObject{{"path", path}, {"op", "=="}, {"value", value}}}});
}

JsonObject checkOfText(const QString &node, const QString &command, const QString &text)
{
    return execCheck(node, command, {{"contains", json(text)}});
}

} // namespace labgate
