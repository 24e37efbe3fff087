#pragma once

#include "evaluate/Expressions.h"
#include "support/TestFiles.h"

namespace labgate::test {

using Method = Serializer::Method;

inline Json data(QString text)
{
    return *parseJson(text.replace('\'', '"').toUtf8());
}

inline std::vector<Subject> network()
{
    const Json first =
        data("{'site': {'name': 'Oslo', 'slug': 'oslo'}, 'dynamic_pair': 'r2', 'primary_ip4': '192.0.2.1/24',"
             "'interfaces': [{'name': 'e1', 'mtu': 1500, 'ip_addresses': ['192.0.2.1/24'],"
             " 'connected_endpoints': [{'device': 'r2', 'name': 'e9'}]}, {'name': 'ae1', 'mtu': 9000},"
             "{'name': 'e2', 'lag': 'ae1', 'tagged_vlans': [{'vid': 10, 'name': 'a'}, {'vid': 20, 'name': 'b'}],"
             " 'connected_endpoints': [{'device': 'unknown', 'name': 'x'}]}]}");
    const Json config =
        data("{'dns': ['192.0.2.53'], 'interfaces': {'ge0/0/1': {'mtu': 1500}}, 'spanning-tree': {'mode': 'mst'},"
             "'users': [{'name': 'a', 'level': 1}, {'name': 'b', 'level': 15, 'secret': 'letmein'},"
             "{'name': 'c', 'level': 15}]}");
    return {{"r1",
             first.as_object(),
             {{"config", config},
              {"broken", RawState{"{\n]"}},
              {"down", Error{"no connection"}},
              {"dated", RawState{"1: 2026-01-02", {Method::Yaml}}},
              {"lines", RawState{"router bgp 1\n neighbor x password hunter22\n", {Method::Indented}}}}},
            {"r2", {}, {{"config", Error{"no file"}, "running"}, {"running", RawState{"mtu: 9000", {Method::Yaml}}}}},
            {"r3", {}, {}}};
}

inline QString summary(const Evaluation &evaluation)
{
    return QString(outcomeName(evaluation.status) + '\n' + explanationText(evaluation)).trimmed();
}

inline QString explained(Expressions &expressions, const QString &text, const QStringList &nameSets = {})
{
    const auto evaluation = expressions.evaluate({text, nameSets}, "r1");
    return evaluation ? summary(*evaluation) : evaluation.error().message;
}

/// Each text on r1, in one batch.
inline QStringList batch(Expressions &expressions, const QStringList &texts, Explain explain = Explain::Nothing)
{
    std::vector<Expression> all;
    std::vector<EvaluationCase> cases;
    for (const QString &text : texts) {
        cases.push_back({all.size(), "r1"});
        all.push_back({text});
    }
    QStringList results(texts.size());
    const auto keep = [&results](size_t i, const Evaluation &evaluation) {
        results[qsizetype(i)] += summary(evaluation);
    };
    const auto ran = expressions.evaluate(all, cases, explain, keep);
    return ran ? results : QStringList{ran.error().message};
}

/// A global set whose function `run` has this body.
inline std::vector<NameSet> running(QString body)
{
    return {{"probe", "__all__ = ['run']\ndef run(x=None):\n    " + body.replace("\n", "\n    "), true}};
}

} // namespace labgate::test
