#include "Pyats.h"

#include "core/Tr.h"
#include "core/yaml/YamlWriter.h"
#include "device/secrets/Keychain.h"
#include "device/secrets/Vault.h"
#include "device/testbed/Testbed.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

/// Markup that only pyATS can resolve.
bool hasMarkup(const QString &text)
{
    static const QRegularExpression markup(R"(%(?:ASK|ENC|CALLABLE|INCLUDE|CLI|EXTEND_LIST)?\{)");
    return text.contains(markup);
}

/// In a testbed's own notation.
QString withVariables(QString text)
{
    static const QRegularExpression variable(R"(%ENV\{\s*(\w+)\s*\})");
    return text.replace("${", "$${").replace(variable, R"(${\1})");
}

struct Login {
    QString username;
    QString password;
    QString enablePassword;
    QString token;

    bool operator==(const Login &) const = default;
};

/// The levels, from the connection up to the testbed. A nearer one replaces a credential of the same name whole.
Login loginOf(const std::vector<YamlNode> &levels, const QString &name)
{
    const auto first = [&](const QString &section, const QString &key) {
        const auto level = std::ranges::find_if(levels, [&](const YamlNode &at) { return !at[section][key].isNull(); });
        return level == levels.end() ? YamlNode() : (*level)[section][key];
    };
    const auto text = [](const YamlNode &value) { return value.isNull() ? QString() : value.text(); };
    const YamlNode named = first("credentials", name);
    const YamlNode credential = named.exists() ? named : first("credentials", "default");
    // Older testbeds have `tacacs` and `passwords` instead.
    Login login{text(first("tacacs", "username")), text(first("passwords", "tacacs")),
                text(first("passwords", "enable"))};
    if (login.password.isEmpty())
        login.password = text(first("passwords", "linux"));
    if (credential.exists())
        login = {text(credential["username"]), text(credential["password"]), login.enablePassword,
                 text(credential["token"])};
    for (const YamlNode &enable : {first("credentials", "enable")["password"], credential["enable_password"]}) {
        if (!enable.isNull())
            login.enablePassword = enable.text();
    }
    return login;
}

class Converter
{
public:
    Converter(const YamlNode &root, SecretsPlace place) : m_root(root), m_place(place) {}

    PyatsDraft convert()
    {
        const YamlNode &head = m_root["testbed"];
        JsonObject testbed;
        if (const QString name = plain(head["name"], "testbed.name"); !name.isEmpty())
            testbed["name"] = json(name);
        m_shared = loginOf({head}, "default");
        if (m_shared != Login())
            testbed["credentials"] = JsonObject{{"default", credentialOf(m_shared, "default")}};
        JsonObject devices;
        for (const YamlEntry &device : m_root["devices"].entries())
            devices[device.key.text().toStdString()] = deviceOf(device.key.text(), device.value);
        Draft &draft = m_result.draft;
        draft.summary = Tr::tr("Devices: %1").arg(devices.size());
        testbed["devices"] = std::move(devices);
        listOthers("testbed", head, {"name", "credentials", "tacacs", "passwords"});
        listOthers({}, m_root, {"testbed", "devices", "extends"});
        if (!m_result.secrets.isEmpty())
            draft.advise({},
                         Tr::tr("Passwords moved to the keychain: %1. They belong to the testbed's path, and are asked "
                                "for again if it moves.")
                             .arg(m_result.secrets.size()));
        if (m_movedSecrets)
            draft.advise({}, Tr::tr("The pyATS file is unchanged, and still holds its passwords."));
        draft.mainFile = "testbed.yaml";
        draft.files.insert(draft.mainFile, {blockYaml(testbed).toUtf8()});
        return std::move(m_result);
    }

private:
    void listOthers(const QString &subject, const YamlNode &map, const QStringList &known)
    {
        QStringList keys;
        for (const YamlEntry &entry : map.entries()) {
            if (!known.contains(entry.key.text()))
                keys << entry.key.text();
        }
        if (!keys.isEmpty())
            m_result.draft.leaveOut(subject, Tr::tr("Keys: %1.").arg(keys.join(", ")));
    }

    QString plain(const YamlNode &value, const QString &subject)
    {
        if (!hasMarkup(value.text()))
            return value.isNull() ? QString() : withVariables(value.text().simplified());
        m_result.draft.leaveOut(subject, Tr::tr("Its markup needs pyATS."));
        return {};
    }

    /// What stands in the testbed for a secret; nothing if the keychain has it or it is to be asked for.
    QString place(const QString &secret, const QString &credential, const QString &key, const QString &keychainId)
    {
        static const QRegularExpression onlyVariable(R"(\A\s*%ENV\{\s*\w+\s*\}\s*\z)");
        const QString subject = credential + ' ' + key;
        if (secret.isEmpty() || secret.trimmed().startsWith("%ASK{"))
            return {};
        if (secret.contains(onlyVariable))
            return withVariables(secret.trimmed());
        const bool isReadable = !hasMarkup(secret) && !secret.contains("%ENV{");
        const bool toKeychain = m_place != SecretsPlace::Variables && !keychainId.isEmpty();
        if (!isReadable && toKeychain) {
            m_result.draft.leaveOut(
                subject,
                Tr::tr("Only pyATS can decode it. It is asked for at the first login, and can be stored then."));
            return {};
        }
        m_movedSecrets |= isReadable;
        if (toKeychain) {
            m_result.secrets.insert(keychainId, secret);
            return {};
        }
        static const QRegularExpression unusable("[^A-Z0-9]+");
        QString &variable = m_variables[secret];
        if (variable.isEmpty()) {
            const QString wanted = QString("TESTBED " + QString(credential).remove("default") + ' ' + key)
                                       .toUpper()
                                       .replace(unusable, "_");
            variable = takeName(wanted, m_variableNames, 200).replace('-', '_');
            m_result.draft.advise(subject, (isReadable ? Tr::tr("Set the variable %1 to it.")
                                                       : Tr::tr("Only pyATS can decode it. Set the variable %1 to it."))
                                               .arg(variable));
        }
        return "${" + variable + '}';
    }

    JsonObject credentialOf(const Login &login, const QString &id)
    {
        JsonObject credential;
        const auto put = [&](const char *key, const QString &value) {
            if (!value.isEmpty())
                credential[key] = json(value);
        };
        const QString user = plain(YamlNode::scalar(login.username, YamlNode::Style::DoubleQuoted), id + " username");
        put("username", user);
        // The keychain knows a password by its user, who must then be known now.
        const bool isKnown = !user.isEmpty() && !user.contains("${");
        put("password",
            place(login.password, id, "password", isKnown ? SecretNeed::password(user, id, {}, {}).id : QString()));
        put("enable_password", place(login.enablePassword, id, "enable_password",
                                     isKnown ? SecretNeed::enablePassword(user, id, {}, {}).id : QString()));
        put("token", place(login.token, id, "token", {}));
        return credential;
    }

    /// pyATS gives ssh its options as they would be typed.
    void addSshOptions(const YamlNode &written, const QString &subject, JsonObject &connection, JsonObject &extra)
    {
        const QStringList words = written["ssh_options"].text().simplified().split(' ', Qt::SkipEmptyParts);
        QStringList unused;
        for (qsizetype i = 0; i < words.size(); i += 2) {
            const QString value = withVariables(words.value(i + 1));
            if (words[i] == u"-F")
                connection["ssh_config_file"] = json(value);
            else if (words[i] == u"-J")
                connection["jump_host"] = json(value);
            else if (words[i] == u"-i")
                extra["private_key"] = json(value);
            else
                unused << words[i] + ' ' + value.section('=', 0, 0);
        }
        if (!unused.isEmpty())
            m_result.draft.leaveOut(subject,
                                    Tr::tr("The SSH options %1. Host keys are checked, and old algorithms go under "
                                           "'legacy_algorithms'.")
                                        .arg(unused.join(", ")));
        QStringList hops =
            written["proxy"].isScalar() && !written["proxy"].isNull() ? written["proxy"].texts() : QStringList();
        for (const YamlNode &hop : written["proxy"].items())
            hops << (hop.isMap() ? hop["device"] : hop).text();
        if (!hops.isEmpty())
            connection["jump_host"] = json(withVariables(hops.join(',')));
    }

    /// Empty if Labgate cannot use it.
    JsonObject connectionOf(const QString &name, const YamlNode &written, const QString &subject, JsonObject &extra)
    {
        const QString given = written["protocol"].text().toLower();
        const QString kind = written["class"].text().toLower();
        const QString protocol = kind.contains("netconf") || given == u"netconf" ? QString("netconf")
                                 : kind.contains("rest") || given.startsWith("http") || given == u"rest"
                                     ? QString("https")
                                 : given.isEmpty() && (name == u"ssh" || name == u"cli") ? QString("ssh")
                                                                                         : given.section(' ', 0, 0);
        const QString host = plain(written["ip"].isNull() ? written["host"] : written["ip"], subject);
        if (!QStringList{"ssh", "https", "netconf"}.contains(protocol) || host.isEmpty()) {
            m_result.draft.leaveOut(
                subject, host.isEmpty() ? Tr::tr("It has no ip or host.")
                                        : Tr::tr("Labgate connects over SSH and HTTP only, not '%1'.").arg(protocol));
            return {};
        }
        JsonObject connection{{"protocol", json(protocol)}, {"host", json(host)}};
        if (const QString port = plain(written["port"], subject); !port.isEmpty())
            connection["port"] = port.toInt() ? Json(port.toInt()) : json(port);
        if (protocol != u"https")
            addSshOptions(written, subject, connection, extra);
        else if (given == u"http")
            connection["scheme"] = "http";
        else if (written["verify"].exists())
            connection["verify_ssl"] = written["verify"].boolean(true);
        listOthers(subject, written,
                   {"protocol", "class", "ip", "host", "port", "credentials", "login_creds", "proxy", "ssh_options",
                    "verify", "username", "password"});
        return connection;
    }

    Login loginFor(const YamlNode &connection, const YamlNode &device, bool isRest) const
    {
        // Of several logins in a row, the last is the device's.
        const QStringList named = connection["login_creds"].texts();
        Login login = loginOf({connection, device, m_root["testbed"]},
                              named.value(named.size() - 1, isRest ? QString("rest") : QString("default")));
        if (!connection["username"].isNull())
            login.username = connection["username"].text();
        if (!connection["password"].isNull())
            login.password = connection["password"].text();
        return login;
    }

    void addConnections(const QString &name, const YamlNode &written, JsonObject &device)
    {
        // The first of its protocol is the one that is used.
        std::vector<YamlEntry> entries(written["connections"].entries().begin(),
                                       written["connections"].entries().end());
        std::ranges::stable_partition(entries, [&](const YamlEntry &entry) {
            return entry.key.text() == written["connections"]["defaults"]["via"].text();
        });
        JsonObject connections;
        JsonObject credentials;
        std::vector<std::pair<Login, QString>> own;
        for (const YamlEntry &entry : entries) {
            const QString &key = entry.key.text();
            JsonObject extra;
            JsonObject connection =
                key == u"defaults" ? JsonObject() : connectionOf(key, entry.value, name + '.' + key, extra);
            if (connection.empty())
                continue;
            Login login = loginFor(entry.value, written, connection["protocol"] == "https");
            const bool isShared = own.empty() && login == m_shared && extra.empty();
            if (!isShared && (connection["protocol"] != "ssh" || device["os"] == "linux"))
                login.enablePassword.clear();
            const auto known = std::ranges::find(own, login, &std::pair<Login, QString>::first);
            const bool isNew = known == own.end() || !extra.empty();
            const QString credential = !isNew ? known->second : own.empty() ? QString("default") : key + "-login";
            if (isNew && !isShared) {
                JsonObject values = credentialOf(login, name + '/' + credential);
                values.insert(extra.begin(), extra.end());
                credentials[credential.toStdString()] = values;
            }
            own.emplace_back(login, credential);
            if (credential != u"default")
                connection["credential"] = json(credential);
            connections[key.toStdString()] = connection;
        }
        if (!credentials.empty())
            device["credentials"] = credentials;
        if (!connections.empty())
            device["connections"] = connections;
    }

    JsonObject deviceOf(const QString &name, const YamlNode &written)
    {
        static const QStringList profiles{"aci",   "eos",   "frr",  "ios",      "iosxe",   "iosxr",
                                          "junos", "linux", "nxos", "routeros", "srlinux", "vrp"};
        static const QHash<QString, QString> otherNames{
            {"apic", "aci"}, {"hvrp", "vrp"}, {"mikrotik", "routeros"}, {"srl", "srlinux"}};
        QString os = plain(written["os"], name + ".os").toLower();
        os = otherNames.value(os, os);
        if (os.isEmpty()) {
            os = profiles.contains(written["type"].text().toLower()) ? written["type"].text().toLower()
                                                                     : QString("unknown");
            m_result.draft.guess(name, Tr::tr("It has no os, so '%1' stands there.").arg(os));
        } else if (!profiles.contains(os)) {
            m_result.draft.advise(
                name, Tr::tr("Labgate has no profile for '%1'. Add one before using the device over SSH.").arg(os));
        }
        JsonObject device{{"os", json(os)}};
        QStringList groups{plain(written["type"], name + ".type"), plain(written["role"], name + ".role")};
        groups.removeAll({});
        groups.removeDuplicates();
        if (!groups.isEmpty())
            device["groups"] = json(groups);
        const QStringList facts{"alias", "platform", "series", "model", "pid", "version", "region"};
        JsonObject metadata;
        for (const QString &key : facts) {
            if (const QString value = plain(written[key], name + '.' + key); !value.isEmpty())
                metadata[key.toStdString()] = json(value);
        }
        if (!metadata.empty())
            device["metadata"] = metadata;
        addConnections(name, written, device);
        listOthers(name, written,
                   facts + QStringList{"os", "type", "role", "connections", "credentials", "tacacs", "passwords"});
        return device;
    }

    const YamlNode &m_root;
    const SecretsPlace m_place;
    PyatsDraft m_result;
    Login m_shared;
    bool m_movedSecrets = false;
    QHash<QString, QString> m_variables;
    QSet<QString> m_variableNames;
};

Result<> store(const QMap<QString, QString> &secrets, const QString &testbed, const std::stop_token &stop)
{
    for (auto secret = secrets.begin(); secret != secrets.end(); ++secret)
        LABGATE_TRY(keychain::write(Vault::keychainPrefix(testbed) + secret.key(), *secret, stop));
    return {};
}

} // namespace

Result<PyatsDraft> draftFromPyats(const YamlNode &root, SecretsPlace place)
{
    PyatsDraft converted = Converter(root, place).convert();
    // Whether the variables are set is a matter for the day of use.
    static const QRegularExpression variable(R"(\$\{(\w+)\})");
    const QString text = QString::fromUtf8(converted.draft.files[converted.draft.mainFile].content);
    QProcessEnvironment environment;
    for (const auto &match : variable.globalMatch(text))
        environment.insert(match.captured(1), "1");
    const Testbed testbed = readTestbed(text, converted.draft.mainFile, environment);
    if (testbed.problems.hasErrors())
        return badInput(Tr::tr("The testbed would not be valid:") + '\n' + testbed.problems.format(testbed.path));
    return converted;
}

Result<Draft> importPyats(const YamlNode &root, SecretsPlace place, const QString &folder, const std::stop_token &stop)
{
    auto converted = draftFromPyats(root, place);
    LABGATE_TRY(converted);
    // The keychain's entries for a testbed that is already there must stay as they are.
    LABGATE_TRY(checkNothingInTheWay(converted->draft, folder));
    QDir().mkpath(folder);
    const auto stored = store(converted->secrets, QDir(folder).canonicalPath() + '/' + converted->draft.mainFile, stop);
    if (!stored && (place == SecretsPlace::Keychain || stop.stop_requested()))
        return stored.error();
    if (!stored) {
        LABGATE_TRY(converted = draftFromPyats(root, SecretsPlace::Variables));
        converted->draft.advise({}, Tr::tr("There is no keychain to use here, so variables stand for the passwords."));
    }
    LABGATE_TRY(writeDraft(converted->draft, folder));
    return std::move(converted->draft);
}

} // namespace labgate
