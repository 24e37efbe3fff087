#include "device/remote/TestbedDevices.h"
#include "state/Survey.h"
#include "support/TestFiles.h"

using namespace labgate;
using namespace labgate::state;
using namespace labgate::test;

namespace {

/// One lab of the corpus, read through the same devices as a folder of saved output.
struct SavedLab {
    explicit SavedLab(const QString &name) : folder(corpusPath("vendors/" + name)), devices(*loadTestbed(folder), {}) {}

    Result<Answer> read(const QString &node, const Query &query)
    {
        return readState(devices.testbed().device(node)->os(), query, askingOnce(**devices.device(node), {}));
    }
    JsonArray records(const QString &node, const Query &query)
    {
        const auto answer = read(node, query);
        return answer ? answer->records : JsonArray();
    }
    QStringList nodes() const { return devices.testbed().deviceNames(); }

    QString folder;
    TestbedDevices devices;
};

QStringList labs()
{
    return QDir(corpusPath("vendors")).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
}

/// In the form of routes.tsv.
QSet<QString> routeRows(SavedLab &lab)
{
    QMap<QString, QStringList> hops;
    for (const QString &node : lab.nodes()) {
        for (const JsonView route : lab.records(node, {"routes", {}, AddressFamily::Ipv4})) {
            const QString vrf = route["vrf"].text();
            if (!QStringList{"bgp", "ospf", "isis", "static"}.contains(route["protocol"].text()) ||
                !route["selected"].isTrue() || QStringList{"management", "mgmt"}.contains(vrf.toLower()))
                continue;
            QStringList &gateways =
                hops[QStringList{node, vrf, route["prefix"].text(), route["protocol"].text()}.join('\t')];
            if (route["next_hop"].text().contains('.'))
                gateways << route["next_hop"].text();
        }
    }
    QSet<QString> rows;
    for (auto [route, gateways] : hops.asKeyValueRange()) {
        gateways.sort();
        rows << route + '\t' + distinct(gateways).join(' ');
    }
    return rows;
}

} // namespace

class VendorCorpusTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { NEED_CORPUS(); }

    void placesEveryLine()
    {
        for (const QString &name : labs()) {
            SavedLab lab(name);
            for (const QString &node : lab.nodes()) {
                for (const QString &topic : wholeTopicNames()) {
                    const auto answer = lab.read(node, {topic});
                    const QString where = QStringList{name, node, topic}.join(' ') + ": ";
                    // Every lab has its routes saved, but not every other topic.
                    const bool isUnsaved = !answer && answer.error().kind != ErrorKind::Failed && topic != u"routes";
                    const QString trouble = answer      ? answer->unplaced.join('\n')
                                            : isUnsaved ? QString()
                                                        : answer.error().message;
                    QVERIFY2(trouble.isEmpty(), qPrintable(where + trouble));
                }
            }
        }
    }

    void givesTheRoutesOfEachLab()
    {
        qsizetype count = 0;
        for (const QString &name : labs()) {
            SavedLab lab(name);
            if (!QFile::exists(lab.folder + "/routes.tsv"))
                continue;
            const QSet<QString> listed =
                setOf(QString::fromUtf8(contentOf(lab.folder + "/routes.tsv")).split('\n', Qt::SkipEmptyParts).mid(1));
            const QSet<QString> read = routeRows(lab);
            QVERIFY2(read == listed, qPrintable(name + " lacks:\n" + (listed - read).values().join('\n') +
                                                "\nand adds:\n" + (read - listed).values().join('\n')));
            count += read.size();
        }
        QVERIFY(count > 800);
    }

    void bothEndsOfASessionAgree()
    {
        int pairs = 0;
        for (const QString &name : labs()) {
            SavedLab lab(name);
            JsonArray sessions;
            for (const QString &node : lab.nodes()) {
                for (Json &session : lab.records(node, {"bgp_neighbors"}))
                    sessions.push_back(std::move(session));
            }
            for (const JsonView one : sessions) {
                // Labs use a subnet in several places, so the far end is any that has both addresses.
                std::vector<JsonView> ends;
                std::ranges::copy_if(sessions, std::back_inserter(ends), [&](JsonView other) {
                    return one["local_address"].exists() && other["neighbor"].text() == one["local_address"].text() &&
                           (!other["local_address"].exists() ||
                            other["local_address"].text() == one["neighbor"].text());
                });
                std::erase_if(ends, [](JsonView other) { return !other["local_address"].exists(); });
                const auto agrees = [&](JsonView other) {
                    return (one["state"].text() == u"Established") == (other["state"].text() == u"Established") &&
                           one["hold_time"].text() == other["hold_time"].text();
                };
                QVERIFY2(ends.empty() || std::ranges::any_of(ends, agrees), qPrintable(name + ' ' + one.text()));
                pairs += ends.empty() ? 0 : 1;
            }
        }
        QVERIFY2(pairs > 200, qPrintable(QString::number(pairs)));
    }

    void drawsALabFromItsAddresses()
    {
        SavedLab lab("ios_example_network");
        const auto listed = mapped<std::vector<Survey::Device>>(
            lab.nodes(), [](const QString &node) { return Survey::Device{node, "ios"}; });
        const Survey drawn = *survey(lab.devices, listed, {});
        const QStringList links = mapped(drawn.links, [&](const auto &link) {
            return mapped(link, [&](const Survey::Port &port) { return drawn.endpoint(port); }).join(' ');
        });
        QVERIFY2(links.contains("as1border1:Gi1-0 as2border1:Gi0-0"), qPrintable(links.join('\n')));
        VERIFY_CONTAINS(drawn.topologyText("t"), "Gi1-0: GigabitEthernet1/0");
    }
};

QTEST_GUILESS_MAIN(VendorCorpusTest)
#include "tst_vendor_corpus.moc"
