#include "core/Diagnostic.h"
#include "core/json/Json.h"
#include "core/secrets/ConfigSecrets.h"
#include "core/secrets/Masking.h"
#include "support/TestFiles.h"

#include <QRandomGenerator>
#include <QXmlStreamReader>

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
                 "smux peer .1.3.6.1.4.1.3317.1.2.2 @",
                 " ipv6 ospf authentication ipsec spi 256 sha1 @",
                 " area 0 authentication ipsec spi 4000 md5 7 @",
                 " ospfv3 encryption ipsec spi 1001 esp aes-cbc 128 @",
                 " ospfv3 authentication ipsec spi 256 sha1 3 @",
                 "  authentication mode hmac-sha-256 7 @",
                 " authentication local pre-share key 6 @",
                 " pre-shared-key local @",
                 " security wpa psk set-key hex 8 @",
                 "  wpa-psk ascii 7 @",
                 " set session-key inbound esp 256 cipher @",
                 "key config-key password-encrypt @",
                 "ntp authentication-key 1 hmac-sha2-256 @ 7",
                 "ntp authentication-key 1 md5 encrypted @",
                 "snmp mib community-map @ context blue",
                 "snmp-server mib community-map @ context blue",
                 "snmp-server host 192.0.2.1 @",
                 "snmp-server host 192.0.2.1 informs version 2c encrypted @",
                 "snmp-server vrf blue\n host 192.0.2.1 traps version 2c encrypted @\n",
                 "snmp-server user admin auth md5 @ priv @ localizedkey",
                 "snmp-server user ops grp v3 auth md5 encrypted @ priv des56 encrypted @ SystemOwner",
                 "rmon event 1 log trap @ description FATAL(1) owner ops",
                 "com2sec local default @",
                 "  key-octet-string @ cryptographic-algorithm AES_128_CMAC",
                 "  key-string password @",
                 "  bfd authentication keyed-sha1 keyid 20 key @",
                 "  ip pim hello-authentication ah-md5 @",
                 "ip msdp password peer 192.0.2.1 7 @",
                 "mpls ldp neighbor 192.0.2.1 password 7 @",
                 " lsp-password hmac-md5 encrypted @ level-2",
                 "  hello-password text encrypted @",
                 "   isis authentication key-id 1 algorithm sha-1 key 0 @ level-1",
                 " standby 1 authentication md5 key-string 7 @ timeout 30",
                 "  hsrp 1\n    authentication text @\n",
                 " ppp chap password 0 @",
                 " pac key 7 @",
                 " client 192.0.2.1 server-key 7 @",
                 "   exec /usr/bin/TerminAttr -cvauth=key,@ -taillogs",
                 "      key 1 7 @",
                 "username user password @",
                 "username a password @",
                 "username ops password 0 @",
                 "license smart trust idtoken @",
                 "event manager environment _mail_password @",
                 " some-future-key 7 @",
                 "    key 1 -- text @",
                 "set security ike policy p pre-shared-key ascii-text @",
                 "set protocols ospf area 0 interface ge-0/0/0 authentication md5 1 key @",
                 "set system ntp authentication-key 1 type md5 value @",
                 "set security macsec connectivity-association a pre-shared-key cak @",
                 "set snmp trap-group @ targets 192.0.2.1",
                 "snmp {\n  community-name @;\n}\n",
                 "set groups all snmp community @ clients 10.0.0.0/8",
                 "[edit snmp]\n+  community @;\n",
                 "add name=a wpa2-pre-shared-key=@ mode=dynamic-keys",
                 "add auth-key=@ auth=md5",
                 "set static-key-0=@",
                 "/ppp secret add name=a password=@ service=any",
                 "/snmp community\nset [ find default=yes ] name=@\nadd addresses=::/0 name=@\n/ip pool\nadd name=kept",
                 "/tool e-mail set password=@ \\\n    port=25",
                 "<authentication-key>@</authentication-key>",
                 "{'user': 'ops', 'password': '@'}",
                 "user['password'] == '@'",
                 "vtysh -c 'enable password @' -c 'end'",
                 "{\"snmp\": {\"location\": \"rack }\", \"community\": \"@\"}, \"bgp\": {\"community\": \"GOLD\"}}",
                 "{\n \"snmp\": {\n  \"communities\": [\n   \"@\",\n   \"@\"\n  ]\n }\n}",
                 R"({"snmp":{"community":[{"name":"@","clients":[{"name":"10.0.0.0/8"}]}],"view":{"name":"all"}}})",
                 R"({"SNMP_COMMUNITY": {"@": {"TYPE": "RO"}}})",
                 R"({"ietf-snmp:snmp": {"community": {"@": {"access": "ro"}}}})",
                 "{\"out\": \"{\\\"snmp\\\": {\\\"community\\\": \\\"@\\\"}}\", \"community\": \"GOLD\"}",
                 "{\"out\": \"snmp:\\n  community: @\\nbgp:\\n  community: GOLD\"}",
                 "{'snmp': {'ro_community': '@'}}",
                 "snmp:\n  location: x\n\n  community: @\nbgp:\n  community: GOLD",
                 "snmp_server:\n  communities:\n  - name: @\n    access: ro\n  users:\n  - name: ops",
                 "snmp:\n  communities:\n    - @\n    - @\n  contact: ops",
                 "snmp:\n  community:\n    @:\n      authorization_level: ro",
                 "snmp: {community: @, version: 2c}",
                 "<snmp><community><name>@</name></community></snmp><community><name>GOLD</name></community>",
                 "<c:snmp xmlns:c=\"urn:c\">\n<c:community>@</c:community>\n</c:snmp>",
                 "snmp-agent community read @",
                 "snmp-agent community write cipher @ mib-view all acl 2000",
                 "snmp-agent target-host trap address udp-domain 192.0.2.1 params securityname cipher @",
                 "snmp-agent usm-user v3 ops authentication-mode sha @ privacy-mode aes128 @",
                 " ospf authentication-mode md5 1 cipher @",
                 "snmp-agent community write @",
                 " local-user a password irreversible-cipher @",
                 " local-user the password @",
                 "snmp-agent target-host trap address udp-domain 192.0.2.1 params securityname @",
                 " ospf authentication-mode md5 1 plain @",
                 " vrrp vrid 1 authentication-mode simple @",
                 "config system snmp community\n edit 1\n  config hosts\n  end\n  set name @\nend\nset name kept",
                 "config switch-controller snmp-community\n edit 1\n-  set name @\n+  set name @\n next\nend",
                 R"({"out": "config system snmp community\n edit 1\n  set name @\n next\nend"})",
                 "/zerotier\nset zt1 identity=@ port=9993\n/interface dot1x client\nadd identity=kept",
                 "/container envs add key=PASSWORD name=e value=@",
                 "add key=DB_PASS name=e \\\n    value=@\nadd key=TZ name=e value=UTC",
                 "add value=@ key=\"API_KEY\" name=e",
                 R"(add name=s source=":local pass @\r\n:global smtpPass @\r\n:local n 1")",
                 "cellular 0 lte profile create 1 apn chap user @ ipv4",
                 "r1 ansible_ssh_pass=@ ansible_user=ops",
                 "ansible_become_pass: @",
                 "GRAFANA_PASS=@",
                 "curl -u @",
                 "curl https://example.invalid -sku@",
                 "curl --proxy-user=@",
                 "sshpass -p @",
                 "a:\n  password: |\n    @\n\n    @\n  user: ops",
                 "secret:\n  - api_key: !vault >-\n      @\n    user: ops",
                 "password:\n  @\nuser: ops",
                 R"(matches: 'password\s+@')",
                 R"({"matches": "^snmp-server\\s+community\\s+@\\s+RO"})",
                 R"(output matches "neighbor \S+ password.*@"; observed no match)",
                 "-snmp-server community @ RO",
                 "-snmp-server host 192.0.2.1 @",
                 "+ standby 1 authentication @",
                 " snmp:\n-  community: @\n+  community: @",
                 "username route-map password @",
                 "Line 3 was refused: neighbor 192.0.2.1 password @",
                 "{\"a\":\"{\\\"psk\\\": \\\"@\\\"}\"}",
             })
            QTest::newRow(form) << QString::fromUtf8(form);
    }

    void hidesSecrets()
    {
        QFETCH(QString, form);
        for (const QString &text : {form, "!\r\n" + QString(form).replace('\n', "\r\n") + "\r\n!\r\n"}) {
            const QString masked = QString(text).replace('@', "********");
            for (const QString &secret :
                 QStringList{"hunter2", "123456", "0822455D0A16", "$9$aB.c/D-efgh", "pä;ß!x", "mypassword1", "secret"})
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
        QCOMPARE(maskSecrets(QString("curl --user 'bob:a b' -o out")), "curl --user ******** -o out");
        QCOMPARE(maskSecrets(QString("ops:$6$salt$0123abcd:19000")), "ops:$6$********:19000");
    }

    void hidesTheSecretsThatAPatternChoosesFrom()
    {
        QCOMPARE(maskSecrets(QString("'password\\s(public|hunter2)'")), "'password\\s********'");
    }

    void hidesToTheEndOfTheLine()
    {
        for (const char *secret :
             {"Ab1\"#x", R"(a\nb)", "it's a role model", "to be or not", R"("a" b)", "a; b", "{a} ro", "'"}) {
            for (const char *start : {" neighbor 10.0.0.2 password ", "  key-string ", "username ops password 0 "})
                QCOMPARE(maskSecrets(QByteArray(QByteArray(start) + secret + "\nend")),
                         QByteArray(start) + "********\nend");
        }
        QCOMPARE(maskSecrets(QString("tacacs server one\n key 1234\n")), "tacacs server one\n key ********\n");
        QCOMPARE(maskSecrets(QString("add password=\\\n    abc name=a")), "add password=******** name=a");
        QCOMPARE(maskSecrets(QString("add secret=\"a b\\\n    c\" name=a")), "add secret=******** name=a");
    }

    void hidesTheUserPartOfUrls()
    {
        for (const QString &user : QStringList{"ops", "ops:pw", "ops:p@w", "ops:p/w#1", "ops:p\"w"})
            QCOMPARE(maskSecrets("path ftp://" + user + "@host/a b@c"), "path ftp://********@host/a b@c");
    }

    void hidesTokensInThePathOfUrls()
    {
        for (const QString &form :
             QStringList{"source=\"/tool fetch url=\\\"https://h/bot12:@/sendMessage\\\"\"",
                         "https://api.tele\\\n    gram.org/b\\\n    ot12:@/getMe",
                         "https://hooks.slack.com/services/@ x", "https://h/api/webhooks/@?a=1"}) {
            for (const QString &token : QStringList{"AAb-c_1", "AAb\\\n    c1"})
                QCOMPARE(maskSecrets(QString(form).replace('@', token)), QString(form).replace('@', "********"));
        }
    }

    void aLineThatIsCitedAloneHidesItsSecret()
    {
        ConfigSecrets secrets({});
        secrets.read("config system snmp community\n edit 1\n  set name \"Comm-1\"\n next\nend\n"
                     "set private-key \"-----BEGIN ENCRYPTED PRIVATE KEY-----\nMIIF1\nBgkq2\n"
                     "-----END ENCRYPTED PRIVATE KEY-----\"\n/zerotier\nset zt1 identity=\"ab:0:\\\n    cd12\"\n");
        QCOMPARE(secrets.masked("set name \"Comm-1\""), "set name ********");
        QCOMPARE(secrets.masked("Bgkq2"), "********");
        QCOMPARE(secrets.masked("set zt1 identity=\"ab:0:cd12\""), "set zt1 identity=********");
    }

    void anEverydayWordIsMaskedOnlyAsASecret()
    {
        ConfigSecrets secrets("'public' not in names or 'Comm-1' in names");
        secrets.read(" neighbor a password password\n neighbor b password enable Two-2\nenable secret sunshine\n"
                     "/snmp community\nadd name=public\nadd name=Comm-1\n");
        for (const QString &text : QStringList{"peer.has('password', 'ao')", "'public' not in names", "ip enable"})
            QCOMPARE(secrets.masked(text), text);
        QCOMPARE(secrets.masked("neighbor a password password"), "neighbor a password ********");
        QCOMPARE(secrets.masked("add name=public"), "add name=********");
        QCOMPARE(secrets.masked("sunshine, Comm-1, Two-2"), "********, ********, ********");
    }

    void aProblemThatCitesALineHidesItsSecret()
    {
        Diagnostics problems;
        problems.error({}, "'enable secret hunter2' does not only read.");
        QCOMPARE(problems.format("t.yaml"), "t.yaml: 'enable secret ********' does not only read.");
    }

    void jsonStaysValid()
    {
        QCOMPARE(maskSecrets(QString(R"({"psk": 1234, "secret": ["a", "b"], "n": 1})")),
                 R"({"psk": "********", "secret": ["********", "********"], "n": 1})");
        const QStringList pieces =
            QString("password|key|secret |psk=|snmp| {|community |/snmp community| name=|://|@|\"|'|\\|\n|\r|\t| |    |"
                    ":|: |;|,|[|==|>|</|7|x|$9$abcdefgh|Authorization: |-----BEGIN PRIVATE KEY-----|"
                    "\"snmp\":{|\"community\":|\"password\":[|snmp:\n |community:|password:\n |name|curl -u |\\s+|.*|<|"
                    "config snmp community\n|set name |/zerotier| identity=|add key=PASS| value=|:local pass |/bot1:")
                .split('|');
        QRandomGenerator random(18);
        const auto text = [&] {
            QString made;
            for (int count = random.bounded(10); count > 0; --count)
                made += pieces[random.bounded(int(pieces.size()))];
            return made;
        };
        for (int round = 0; round < 50'000; ++round) {
            const QByteArray plain =
                compactJson(JsonArray{JsonObject{{text().toStdString(), json(text())}}, json(text()), "end"});
            const auto masked = parseJson(maskSecrets(plain));
            QVERIFY2(masked && masked->as_array().size() == 3 && masked->at(2) == "end",
                     QByteArray(plain + '\n' + maskSecrets(plain)).constData());
        }
    }

    void labgatesOwnMessagesStayReadable()
    {
        QXmlStreamReader catalogue(test::contentOf(test::sourcePath("translations/labgate_de.ts")));
        int count = 0;
        while (!catalogue.atEnd()) {
            if (catalogue.readNext() != QXmlStreamReader::StartElement ||
                (catalogue.name() != u"source" && catalogue.name() != u"translation"))
                continue;
            const QString message = catalogue.readElementText(QXmlStreamReader::IncludeChildElements);
            QCOMPARE(maskSecrets(message), message);
            ++count;
        }
        QVERIFY(count > 1000);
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
                 "key chain MY-KEY\n key 10\n  cryptographic-algorithm hmac-sha-256\n",
                 " ip ospf authentication key-chain OSPF-KEY",
                 " ip ospf authentication message-digest",
                 " ip authentication mode eigrp 100 md5",
                 " isis authentication mode md5 level-2",
                 " standby 1 authentication md5 key-chain HSRP",
                 "  hello-password keychain ISIS",
                 "route-map TOP-SECRET permit 10",
                 " neighbor 10.0.0.2 route-map SET-KEY in",
                 "ip prefix-list SECRET seq 5 permit 10.0.0.0/8",
                 " description key customer in Turkey via monkey island",
                 "aaa authentication login default group tacacs+ local",
                 "ntp server 192.0.2.1 key 1 prefer",
                 "ntp trusted-key 1",
                 "snmp-server enable traps snmp authentication linkdown linkup",
                 "authentication-order [ tacplus password ];",
                 " tunnel key 123456",
                 "crypto key generate rsa modulus 2048",
                 "password encryption aes",
                 " encryption aes 256",
                 "snmp-server group ops v3 priv read all",
                 "snmp-server host 192.0.2.1 version 3 priv ops",
                 "set policy-options community GOLD members 65000:100",
                 "https://netbox.example:8443/api/?mail=a@b",
                 "sorted(peers, key=len)",
                 "route-map key permit 10",
                 " neighbor 10.0.0.2 route-map auth-key in",
                 "ip prefix-list secret seq 5 permit 10.0.0.0/8",
                 "bgp community-list standard PSK seq 5 permit 65001:1",
                 R"({"snmp": {"location": "x"}, "route": {"community": "GOLD", "communities": ["1:1"]}})",
                 "<snmp/><community><name>GOLD</name></community>",
                 R"(matches: 'password\s+\S+')",
                 R"(matches: 'key\s+chain\s+CORE')",
                 "curl --user-agent probe -output-dir x https://example.invalid",
                 ":local pass $other",
                 ":local bypass 1",
                 "matches: 'snmp-server community\\s([07] )?(public|private)( |$)'",
                 "matches: 'password\\s(?!8 \\S)'",
                 "https://example.invalid/bottles:1/a",
                 "ping_should_pass (ping) r1",
                 "Host key verification failed.",
                 "Authentication failed for ops.",
                 "Cannot read /home/ops/parameters.key because of its mode.",
             })
            QTest::newRow(text) << QString::fromUtf8(text);
    }

    void leavesTheRest()
    {
        QFETCH(QString, text);
        QCOMPARE(maskSecrets(text), text);
        for (const QString &sign : QStringList{"+", "-", "  +"}) {
            const QString diff = sign + QString(text).replace('\n', '\n' + sign);
            QCOMPARE(maskSecrets(diff), diff);
        }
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
        for (const char *filler : {"key ",
                                   "\"password\":\"",
                                   "\xff\xfe",
                                   "tacacs-server ",
                                   "snmp {\n x\n",
                                   "://",
                                   "'key 1' ",
                                   "password 7 7 ",
                                   "psk=\"",
                                   "/snmp community name=a ",
                                   "[edit snmp] ",
                                   "<psk>",
                                   "$1$",
                                   "\"snmp\":{\"community\":[",
                                   "snmp:\n community:\n",
                                   "<snmp><community>",
                                   "<snmp ",
                                   "<psk:",
                                   "\"psk\":[",
                                   "psk: |\n",
                                   "curl -u ",
                                   "config system snmp community\n",
                                   "/zerotier identity=a ",
                                   "add key=PASS value=a ",
                                   ":local pass $a ",
                                   "://h/bot1:a",
                                   "key\\s+"}) {
            const QByteArray text = QByteArray(filler).repeated(200'000) + "\nenable secret hunter2\nend";
            QVERIFY2(maskSecrets(text).endsWith("\nenable secret ********\nend"), filler);
        }
    }
};

QTEST_APPLESS_MAIN(MaskingTest)
#include "tst_masking.moc"
