#pragma once

#include "Office.h"

namespace labgate::test {

/// Lines that are merged into the nodes of the office, or of a lab in tests/fixtures.
struct Change {
    QString lab;
    std::map<QString, QByteArray> lines;
};

inline QByteArray rejecting(const QByteArray &ports)
{
    return "flush ruleset\ntable inet filter { chain forward { type filter hook forward priority 0; tcp dport {" +
           ports + "} reject; }; }";
}

/// A project that holds a lab, and a change to it as a candidate folder.
class MergedChange : public Office
{
public:
    explicit MergedChange(const Change &change, const QString &fixtures = "watch") : m_lab(change.lab)
    {
        if (m_lab != u"office")
            put("topology.yaml", contentOf(sourcePath("tests/fixtures/" + fixtures + '/' + m_lab + ".yaml")));
        for (const auto &[node, lines] : change.lines)
            put(lines.startsWith("flush") ? "new/nft/" + node + ".nft" : "new/frr/" + node + ".conf", lines + '\n');
    }

    std::unique_ptr<QProcess> startReview(const QStringList &more = {}) const
    {
        return start(QStringList{"review", "topology.yaml", "--candidate-config", "new", "--candidate-merge"} + more);
    }
    Finished review(const QStringList &more = {}) const { return finish(*startReview(more)); }
    Json report() const { return Office::report(m_lab); }

    QStringList shipped(int device, const QString &key) const
    {
        const Json whole = report();
        const JsonView value = JsonView(whole)["devices"].items().at(size_t(device))[key];
        return value.isArray() ? value.texts() : QStringList{value.text()};
    }

    /// Signs the change off and runs its job on a lab.
    Finished ship() const
    {
        const QString printed = review({"--intended", idsIn(report()), "--sign-off", "ops"}).all();
        const QString command = printed.section("with: labgate ", 1).section(" --testbed", 0, 0);
        return command.isEmpty() ? Finished{.errors = printed}
                                 : run(command.split(' ') << "--lab" << "topology.yaml" << "--apply");
    }

private:
    QString m_lab;
};

inline QStringList summariesAt(const Json &report, const QString &moment)
{
    QStringList summaries;
    for (const JsonView difference : JsonView(report)["differences"].items()) {
        if (difference["when"].text() == moment)
            summaries << difference["summary"].text();
    }
    return summaries;
}

} // namespace labgate::test
