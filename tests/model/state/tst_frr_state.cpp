#include "state/Frr.h"
#include "support/TestFiles.h"

using namespace labgate;
using namespace labgate::state;
using namespace std::chrono_literals;

namespace {

Json parsed(QByteArray text)
{
    return *parseJson(text.replace('\'', '"'));
}

} // namespace

class FrrStateTest : public QObject
{
    Q_OBJECT

private slots:
    void readsATableOfEitherReleaseAndSaysWhatIsMissing()
    {
        const QByteArray path =
            "{'aspath': {'string': '2 3', 'length': 2, 'segments': [{'list': [2, 3]}]}, 'origin': 'IGP', 'metric': 5, "
            "'peer': {'peerId': '10.0.0.2', 'type': 'external'}, 'nexthops': [{'ip': 'fe80::1'}, {'ip': '10.0.0.2'}]}";
        for (const QByteArray &route :
             {QByteArray("[{'prefix': 'x'}, " + path + ']'), QByteArray("{'paths': [" + path + "]}")}) {
            const Json answer = parsed("{'defaultLocPrf': 100, 'routes': {'192.0.2.0/24': " + route + "}}");
            const auto table = frr::bgpTable(answer, frr::TableForm::Detail);
            VERIFY_OK(table);
            QCOMPARE(table->paths.size(), 1U);
            const BgpPath &read = table->paths.front();
            QCOMPARE((QStringList{read.prefix, read.peer, read.nextHop} + read.asNumbers).join(' '),
                     "192.0.2.0/24 10.0.0.2 10.0.0.2 2 3");
            QVERIFY(read.med == 5 && !read.localPreference && table->defaultLocalPreference == 100);
        }
        const Json renamed = parsed("{'routes': {'192.0.2.0/24': [{'nexthops': []}]}}");
        VERIFY_CONTAINS(frr::bgpTable(renamed, frr::TableForm::Detail).error().message, "'aspath'");
        VERIFY_CONTAINS(frr::neighborRoutes(renamed, frr::RouteList::Advertised).error().message, "'advertisedRoutes'");
        const Json stateless = parsed("{'default': {'vrfId': 0, '10.0.0.2': {'remoteAs': 2}}}");
        VERIFY_CONTAINS(frr::bgpSessions(stateless).error().message, "'bgpState'");
    }

    void readsOspfNeighborsUnderEitherReleasesNames_data()
    {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("vrf");
        QTest::newRow("older, one VRF") << QByteArray(
                                               "{'neighbors': {'1.1.1.1': [{'state': 'Full/DR', 'address': '10.0.0.1', "
                                               "'ifaceName': 'eth1:10.0.0.2', 'deadTimeMsecs': 900, "
                                               "'retransmitCounter': 1, 'requestCounter': 2}]}}")
                                        << "default";
        QTest::newRow("newer, all VRFs")
            << QByteArray("{'blue': {'vrfId': 7, 'neighbors': {'1.1.1.1': [{'nbrState': 'Full/DR', 'ifaceAddress': "
                          "'10.0.0.1', 'ifaceName': 'eth1:10.0.0.2', 'routerDeadIntervalTimerDueMsec': 900, "
                          "'linkStateRetransmissionListCounter': 1, 'linkStateRequestListCounter': 2}]}}}")
            << "blue";
    }

    void readsOspfNeighborsUnderEitherReleasesNames()
    {
        QFETCH(QByteArray, answer);
        QFETCH(QString, vrf);
        const Json value = parsed(answer);
        const auto neighbors = frr::ospfNeighbors(JsonView(value));
        VERIFY_OK(neighbors);
        QCOMPARE(neighbors->size(), 1U);
        const OspfNeighbor &one = neighbors->front();
        QCOMPARE((QStringList{one.vrf, one.routerId, one.interface, one.address, one.state, one.role}),
                 (QStringList{vrf, "1.1.1.1", "eth1", "10.0.0.1", "Full", "DR"}));
        QVERIFY(one.isUp() && one.deadIn == 900ms && one.pendingLsas == 3 && !one.age);
    }

    void leavesOutAnOspf6NeighborWithoutARouterId()
    {
        const Json value = parsed("{'neighbors': [{'neighborId': '0.0.0.0', 'state': 'Init'}, "
                                  "{'neighborId': '1.1.1.1', 'state': 'Twoway', 'duration': '1d00:01:02'}]}");
        const auto neighbors = frr::ospf6Neighbors(JsonView(value));
        VERIFY_OK(neighbors);
        QCOMPARE(neighbors->size(), 1U);
        QVERIFY(neighbors->front().isUp() && neighbors->front().age == 24h + 62s);
    }

    void aStateThatIsMissingIsAnError()
    {
        const Json ospf = parsed("{'neighbors': {'1.1.1.1': [{'condition': 'Full'}]}}");
        const Json ospf6 = parsed("{'neighbors': [{'neighborId': '1.1.1.1'}]}");
        const Json bgp = parsed("{'ipv4Unicast': {'peers': {'1.1.1.1': {'remoteAs': 1}}}}");
        VERIFY_CONTAINS(frr::ospfNeighbors(JsonView(ospf)).error().message, "1.1.1.1");
        VERIFY_CONTAINS(frr::ospf6Neighbors(JsonView(ospf6)).error().message, "1.1.1.1");
        VERIFY_CONTAINS(frr::bgpPeers(JsonView(bgp)).error().message, "1.1.1.1");
    }

    void readsAnOriginAsALetterOrAWord()
    {
        const Json paths = parsed("[{'bgpOriginCode': '?'}, {'origin': 'incomplete'}, {'origin': 'IGP'}, {}]");
        QStringList origins;
        for (const JsonView path : JsonView(paths).items())
            origins << frr::bgpOrigin(path).value_or("none");
        QCOMPARE(origins, (QStringList{"incomplete", "incomplete", "IGP", "none"}));
    }

    void readsTheBrokenJsonOfFrr10()
    {
        const auto emptyTable = state::frr::parseAnswer("{\n,\"numPrefix\":0,\"numPaths\":0}");
        VERIFY_OK(emptyTable);
        QCOMPARE(JsonView(*emptyTable)["numPaths"].integer(), 0);
        QVERIFY(!state::frr::parseAnswer("{\n,\"numPrefix\":"));
    }
};

QTEST_GUILESS_MAIN(FrrStateTest)
#include "tst_frr_state.moc"
