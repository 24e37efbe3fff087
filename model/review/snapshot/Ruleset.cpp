#include "NodeState.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate::review {
namespace {

/// The verdict of a rule that does nothing but decide; empty for any other.
QString plainVerdict(const QString &rule)
{
    static const QRegularExpression verdict(R"((?:\A| )(accept|drop)\z)");
    static const QRegularExpression sideEffect(R"(\b(log|limit|quota|set|add|update|delete|meter|numgen|vmap|dup|)"
                                               R"(count|queue|notrack|tproxy|synproxy|flow|reset)\b)");
    return rule.contains(sideEffect) ? QString() : verdict.match(rule).captured(1);
}

/// Among neighbours with one verdict, it makes no difference which matches first.
QStringList inStandardOrder(QStringList rules)
{
    for (auto run = rules.begin(); run != rules.end();) {
        const QString verdict = plainVerdict(*run);
        const auto end = verdict.isEmpty() ? run + 1 : std::find_if(run, rules.end(), [&](const QString &rule) {
            return plainVerdict(rule) != verdict;
        });
        std::sort(run, end);
        run = end;
    }
    return rules;
}

/// The kernel fills such a set from traffic.
QStringList withoutLearnedElements(QStringList lines)
{
    static const QRegularExpression dynamic(R"(\Aflags .*\bdynamic\b)");
    static const QRegularExpression elements(R"(\Aelements = .*)");
    if (const qsizetype start = lines.indexOf(elements); start >= 0 && !lines.filter(dynamic).isEmpty())
        lines.resize(start);
    return lines;
}

} // namespace

void readRuleset(NodeReader &reader, const QString &listing)
{
    // The first branch steps over other quoted text, such as a log prefix.
    static const QRegularExpression decoration(
        R"(\bcomment "[^"]*"|"[^"]*"(*SKIP)(*FAIL)|\bcounter\b(?! name)(?: packets \d+ bytes \d+)?|\bexpires \w+)");
    QString table;
    QString object;
    QStringList body;
    for (const QString &line : listing.split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith("table ")) {
            table = line.section('{', 0, 0).mid(6).trimmed();
        } else if (line.startsWith("\t\t")) {
            if (const QString rule = QString(line).remove(decoration).simplified(); !rule.isEmpty())
                body << rule;
        } else if (line == u"\t}") {
            const QString kind = object.section(' ', 0, 0);
            body = kind == u"chain" ? inStandardOrder(body) : withoutLearnedElements(body);
            if (kind != u"counter")
                reader.add(Area::Firewall, kind + ' ' + table + ' ' + object.section(' ', 1)).values[attribute::rules] =
                    body.join('\n');
        } else if (line.endsWith('{')) {
            object = line.chopped(1).trimmed();
            body.clear();
        } else if (line.startsWith("\tflags ")) {
            reader.add(Area::Firewall, "table " + table).values[attribute::rules] = line.trimmed();
        }
    }
}

} // namespace labgate::review
