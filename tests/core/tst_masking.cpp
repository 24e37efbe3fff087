#include "core/Masking.h"

#include <QTest>

using namespace labgate;

class MaskingTest : public QObject
{
    Q_OBJECT

private slots:
    void hidesSecrets_data()
    {
        QTest::addColumn<QString>("form");
        for (const char *form : {
                 " neighbor 10.0.0.2 password @",
                 " neighbor 10.0.0.2 password 7 @",
                 "enable secret level 15 5 @",
                 "ENABLE PASSWORD @",
                 "username ops privilege 15 secret 9 @",
                 "username ops password 5 @  role network-admin",
                 "username ops secret sha512 @",
                 "  key-string 7 @",
                 " ip ospf message-digest-key 1 md5 @",
                 " ip ospf authentication-key @",
                 " ip ospf authentication-key @ 10.0.0.1",
                 " area 1 virtual-link 10.0.0.1 message-digest-key 200 md5 @",
                 " ipv6 ospf6 authentication key-id 1 hash-algo hmac-sha-256 key @",
                 " ip rip authentication string @",
                 " openfabric password clear @",
                 " domain-password md5 @",
                 "   tcp-md5-auth @",
                 " isis password md5 @",
                 " area-password clear @ authenticate snp validate",
                 "ntp authentication-key 1000 md5 @ 7",
                 "tacacs-server host 192.0.2.1 timeout 5 key 7 @",
                 "radius-server key @",
                 "tacacs server one\n key @\n",
                 "tacacs server one\n key 7 @\n",
                 "crypto isakmp key @ address 192.0.2.1",
                 " pre-shared-key address 192.0.2.1 key @",
                 " standby 1 authentication @",
                 " vrrp 1 authentication text @",
                 "snmp-server community @ RO 10",
                 "snmp-server host 192.0.2.1 vrf mgmt traps version 2c @ udp-port 162",
                 "snmp-server user ops grp v3 auth sha @ priv aes 128 @",
                 "Community name: @",
                 "set snmp community @ authorization read-only",
                 "snmp {\n  location x;\n  community @ {\n  }\n}\npolicy-options {\n  community A members 1:1;\n}\n",
                 "    authentication-key @; ## SECRET-DATA",
                 R"({"user":"ops","authPassword": "@","n":1})",
                 R"({"config":"router bgp 1\n neighbor a password @\nexit"})",
                 "  password: @",
                 "token=@",
                 "psk=@",
                 "api_key=@",
                 "shared-key: @",
                 "privateKey: @",
                 " wpa-psk ascii-text @",
                 " server-private 192.0.2.1 key @",
                 " glbp 1 authentication @",
                 " ip nhrp authentication @",
                 "rocommunity @ 10.0.0.0/8",
                 "rwcommunity6 @",
                 "GET /login?password=@",
                 "Authorization: Bearer @",
                 "-----BEGIN OPENSSH PRIVATE KEY-----\n@-----END OPENSSH PRIVATE KEY-----",
             })
            QTest::newRow(form) << QString::fromUtf8(form);
    }

    void hidesSecrets()
    {
        QFETCH(QString, form);
        for (const QString &text : {form, "!\r\n" + QString(form).replace('\n', "\r\n") + "\r\n!\r\n"}) {
            const QString masked = QString(text).replace('@', "********");
            for (const QString &secret : QStringList{"hunter2", "123456", "0822455D0A16", "$9$aB.c/D-efgh", "pä;ß!x"})
                QCOMPARE(maskSecrets(QString(text).replace('@', secret)), masked);
            QCOMPARE(maskSecrets(masked), masked);
        }
    }

    void hidesNumbersAndQuotedPhrases()
    {
        QCOMPARE(maskSecrets(QString("authentication-key 12 10.0.0.1")), "authentication-key ******** 10.0.0.1");
        QCOMPARE(maskSecrets(QString("enable password 1234\n")), "enable password ********\n");
        QCOMPARE(maskSecrets(QString("secret \"two words\";")), "secret ********;");
        QCOMPARE(maskSecrets(QString(" neighbor a password two words\nexit")), " neighbor a password ********\nexit");
        QCOMPARE(maskSecrets(QString(" password required\n")), " password ********\n");
        QCOMPARE(maskSecrets(QString("ops:$6$salt$0123abcd:19000")), "ops:$6$********:19000");
    }

    void leavesTheRest_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text : {
                 " set community 65000:100 additive",
                 "bgp community-list standard GOLD permit 65000:100",
                 "      Community: 65000:100 no-export",
                 R"({"community":{"string":"65000:100"}})",
                 " neighbor 10.0.0.2 send-community both",
                 "service password-encryption",
                 "key chain OSPF\n key 1\n",
                 "Unknown key 'asn'.",
                 "The host key changed",
                 "The enable password of ops (default) was rejected.",
                 "The password was rejected by r1.",
             })
            QTest::newRow(text) << QString::fromUtf8(text);
    }

    void leavesTheRest()
    {
        QFETCH(QString, text);
        QCOMPARE(maskSecrets(text), text);
    }

    void hidesRegisteredSecrets()
    {
        registerSecret("tr0ub4dor&3");
        registerSecret("dor&3-and-more");
        registerSecret("lab");
        registerSecret("");
        QCOMPARE(maskSecrets(QString("xtr0ub4dor&3-and-morey")), "x********y");
        QCOMPARE(maskSecrets(QString("lab label (lab)")), "******** label (********)");
    }

    void searchesAllOfLargeAndBinaryText()
    {
        for (const char *filler : {"key ", "\"password\":\"", "\xff\xfe", "tacacs-server ", "snmp {\n x\n"}) {
            const QByteArray text = QByteArray(filler).repeated(200'000) + "\nenable secret hunter2\nend";
            QVERIFY2(maskSecrets(text).endsWith("\nenable secret ********\nend"), filler);
        }
    }
};

QTEST_APPLESS_MAIN(MaskingTest)
#include "tst_masking.moc"
