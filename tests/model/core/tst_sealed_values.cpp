#include "core/secrets/Sealing.h"
#include "support/TestFiles.h"

#include <QRandomGenerator>

using namespace labgate;

namespace {

/// Pieces of commands, of quoting and of what sealing itself writes.
QByteArray randomText(QRandomGenerator &random)
{
    static const QByteArrayList pieces =
        QByteArray("password |key |secret|snmp-server community |7 |md5 |psk=|ftp://|@|"
                   "\"|'|\\|\\n|\n|\r\n| |;|: |{|}|<sealed:|>|é|\xef\xbb\xbf|hunter2|"
                   "12345|$9$abcdefgh|********|devices|token|__exists__")
            .split('|')
        << QByteArray(1, '\0');
    QByteArray text;
    for (int count = random.bounded(9); count > 0; --count)
        text += pieces[random.bounded(int(pieces.size()))];
    return text;
}

Json randomValue(QRandomGenerator &random, int depth)
{
    const int kind = random.bounded(depth > 0 ? 9 : 6);
    if (kind < 3)
        return std::array<Json, 3>{Json(12345), Json(random.generateDouble()), Json(true)}.at(size_t(kind));
    if (kind < 6)
        return Json(randomText(random).toStdString());
    JsonObject object;
    JsonArray array;
    for (int count = random.bounded(5); count > 0; --count) {
        const std::string key = random.bounded(4) == 0 ? "password" : randomText(random).toStdString();
        (kind == 6 ? array.emplace_back(nullptr) : object[key]) = randomValue(random, depth - 1);
    }
    return kind == 6 ? Json(array) : Json(object);
}

} // namespace

class SealedValuesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("LABGATE_PARAMETERS_KEY", "69bf1ccf0d952bec236ad8d55520004b58b33579d5eec9099493a6d4f6476675");
    }

    void whatIsSealedComesBackExactly()
    {
        QRandomGenerator random(18);
        int changed = 0;
        for (int round = 0; round < 3000; ++round) {
            const Json plain = randomValue(random, 3);
            Sealer sealer;
            sealer.noteReply(randomText(random));
            const auto stored = sealer.sealed(plain);
            VERIFY_OK(stored);
            const auto opened = unsealed(*stored);
            VERIFY_OK(opened);
            QCOMPARE(compactJson(*opened), compactJson(plain));
            QCOMPARE(compactJson(*sealer.sealed(plain)), compactJson(*stored));
            Sealer later;
            later.noteStored(*stored);
            QCOMPARE(compactJson(*unsealed(*later.sealed(plain))), compactJson(plain));
            changed += int(*stored != plain);
        }
        QVERIFY(changed > 500);
    }

    void whatVersion030SealedOpensAndStaysTheSame()
    {
        const Json stored = JsonArray{"enable password <sealed:lgRqXwoKdl4caaula1wX9lTjuEdYtaQYHGiOTaMnSA>"};
        const auto plain = unsealed(stored);
        VERIFY_OK(plain);
        QCOMPARE(compactJson(*plain), R"(["enable password made-up-secret"])");
        QCOMPARE(*Sealer().sealed(*plain), stored);
    }

    void aSecretThatWasMissedComparesEqualUntilItIsSealed()
    {
        Sealer earlier;
        earlier.noteReply("password Ab1x");
        const Json sealed = *earlier.sealed("Ab1x");
        const QString part = JsonView(sealed).text();
        const Json stored = JsonArray{json("neighbor a password " + part + "\"#rest"), "smux peer .1.3 missed"};
        const Json plain = *unsealed(stored);

        Sealer comparing;
        comparing.imitate(stored);
        QCOMPARE(*comparing.sealed(plain), stored);

        Sealer learning;
        learning.noteStored(stored);
        const Json relearned = *learning.sealed(plain);
        QVERIFY(!compactJson(relearned).contains("rest") && !compactJson(relearned).contains("missed"));
        QCOMPARE(*unsealed(relearned), plain);
    }

    void aCommunityIsASecretOnlyUnderSnmp()
    {
        const Json plain = *parseJson(R"({"snmp": {"v2": {"community": "c0mm1"}, "communities": [{"name": "c0mm2",
            "view": "all"}]}, "bgp": {"community": "GOLD"}})");
        const Json stored = *Sealer().sealed(plain);
        for (const QByteArray &text : {compactJson(stored), compactJson(Sealer().masked(plain))})
            QVERIFY2(!text.contains("c0mm") && text.contains("GOLD") && text.contains("all"), text.constData());
        QCOMPARE(*unsealed(stored), plain);

        // An earlier version stored these in clear.
        Sealer comparing;
        comparing.imitate(plain);
        QCOMPARE(*comparing.sealed(plain), plain);
    }

    void aSecretThatIsCutOutIsKnownInAnyText()
    {
        Sealer sealer;
        sealer.noteReply("neighbor a password 918273\nbanner motd Use of password guessing tools is logged\n"
                         "snmp-server community c0mm RO\n");
        QCOMPARE(sealer.masked(QString("saw c0mm, 918273 and tools")), "saw ********, ******** and tools");
        QCOMPARE(compactJson(*sealer.sealed(JsonArray{918273, "a/c0mm", "tools"})).count("<sealed:"), 2);
    }
};

QTEST_GUILESS_MAIN(SealedValuesTest)
#include "tst_sealed_values.moc"
