#include "Testbed.h"

#include "Profile.h"
#include "SavedOutput.h"
#include "TestbedFields.h"
#include "core/Tr.h"
#include "core/fields/FieldReader.h"
#include "core/system/Files.h"

#include <QDir>

#include <QRegularExpression>
#include <algorithm>

namespace labgate {
namespace {

class TestbedReader
{
public:
    TestbedReader(const QProcessEnvironment &environment, Testbed &testbed)
        : m_environment(environment), m_testbed(testbed)
    {
    }

    void read()
    {
        const YamlNode values =
            readRecord(substituted(m_testbed.root, {}), testbedFields(), UnknownKeys::Warn, {}, m_found);
        m_testbed.name = values["name"].text();
        m_testbed.credentials = values["credentials"];
        demandText(m_testbed.root["name"]);
        checkCredentials(m_testbed.root["credentials"]);
        if (m_testbed.root["devices"].isMap() && m_testbed.root["devices"].entries().empty())
            m_found.error(m_testbed.root["devices"].span(), Tr::tr("'devices' must not be empty."));
        for (const YamlEntry &entry : m_testbed.root["devices"].entries())
            checkDevice(entry.value);
        for (const YamlEntry &entry : values["devices"].entries())
            m_testbed.devices.push_back({entry.key.text(), withConnections(entry.value)});
        report();
    }

private:
    YamlNode substituted(const YamlNode &node, const QString &path)
    {
        if (node.isList()) {
            std::vector<YamlNode> items;
            for (const YamlNode &item : node.items())
                items.push_back(substituted(item, path));
            return YamlNode::list(std::move(items), node.span());
        }
        if (node.isMap()) {
            std::vector<YamlEntry> entries;
            for (const YamlEntry &entry : node.entries()) {
                const QString key = path.isEmpty() ? entry.key.text() : path + '.' + entry.key.text();
                entries.push_back({entry.key, substituted(entry.value, key)});
            }
            return YamlNode::map(std::move(entries), node.span());
        }
        if (!node.text().contains(u"${"))
            return node;
        const auto text = substituteVariables(node.text(), m_environment);
        if (!text)
            m_testbed.problems.error(node.span(), text.error().withContext(path).message);
        m_substituted.insert(node.span().begin, text ? path : QString());
        return YamlNode::scalar(text ? *text : node.text(), YamlNode::Style::DoubleQuoted, node.span());
    }

    /// YAML reads 0123 and 1e3 as numbers, so other programs would send something else than what is written.
    void demandText(const YamlNode &written)
    {
        if (!written.isNull() && written.isScalar() && !written.toJson().is_string())
            m_found.error(written.span(), Tr::tr("This must be text. Put it in quotes."));
    }

    void checkCredentials(const YamlNode &written)
    {
        for (const YamlEntry &credential : written.entries()) {
            for (const YamlEntry &entry : credential.value.entries())
                demandText(entry.value);
        }
    }

    void checkDevice(const YamlNode &written)
    {
        demandText(written["os"]);
        checkCredentials(written["credentials"]);
        if (written["groups"].isList() && written["groups"].items().empty())
            m_found.error(written["groups"].span(), Tr::tr("'groups' must not be empty. Leave it out instead."));
        for (const YamlNode &group : written["groups"].items())
            demandText(group);
        // The device would drop out of every test of its groups, and the run would still pass.
        for (const YamlEntry &entry : written["groups"].exists() ? std::span<const YamlEntry>() : written.entries()) {
            if (const QString hint = didYouMean(entry.key.text(), {"groups"}); !hint.isEmpty())
                m_found.error(entry.key.span(), Tr::tr("Unknown key '%1'.").arg(entry.key.text()) + hint);
        }
    }

    YamlNode withConnections(const YamlNode &device)
    {
        std::vector<YamlEntry> connections;
        for (const YamlEntry &entry : device["connections"].entries()) {
            if (!entry.value.isMap()) {
                m_found.error(entry.key.span(), Tr::tr("A connection must be a mapping with 'protocol' and 'host'."));
                continue;
            }
            const YamlNode written = withOptionsMerged(entry.value);
            demandText(written["host"]);
            demandText(written["credential"]);
            const QString protocol = written["protocol"].text();
            if (!m_connectionFields.contains(protocol))
                m_connectionFields.insert(protocol, connectionFields(protocol));
            connections.push_back(
                {entry.key, readRecord(written, m_connectionFields[protocol], UnknownKeys::Warn, {}, m_found)});
        }
        return device.with("connections", YamlNode::map(std::move(connections), device["connections"].span()));
    }

    YamlNode withOptionsMerged(const YamlNode &connection)
    {
        const YamlNode &options = connection["options"];
        if (!options.isNull() && !options.isMap())
            m_found.error(options.span(), Tr::tr("'options' must be a mapping."));
        std::vector<YamlEntry> entries;
        std::ranges::copy_if(connection.entries(), std::back_inserter(entries),
                             [](const YamlEntry &entry) { return entry.key.text() != u"options"; });
        for (const YamlEntry &option : options.entries()) {
            const QString &key = option.key.text();
            if (connection[key].exists())
                m_found.error(option.key.span(), Tr::tr("'%1' is also set outside 'options'.").arg(key));
            else if (findField(connectionFields({}), key))
                m_found.error(option.key.span(), Tr::tr("'%1' belongs outside 'options'.").arg(key));
            else
                entries.push_back(option);
        }
        return YamlNode::map(std::move(entries), connection.span());
    }

    /// The usual messages quote the value, which must stay unseen if it came from the environment.
    void report()
    {
        for (const Diagnostic &problem : m_found.sorted()) {
            const auto path = m_substituted.constFind(problem.span.begin);
            if (path == m_substituted.constEnd())
                m_testbed.problems.add(problem.severity, problem.span, problem.message);
            else if (!path->isEmpty())
                m_testbed.problems.add(problem.severity, problem.span,
                                       Tr::tr("%1: The environment gives a value that is not valid here.").arg(*path));
        }
    }

    const QProcessEnvironment &m_environment;
    Testbed &m_testbed;
    Diagnostics m_found;
    /// Key paths by offset; empty where the substitution failed and has been reported.
    QHash<int, QString> m_substituted;
    QHash<QString, std::vector<Field>> m_connectionFields;
};

} // namespace

std::optional<QString> Credential::secret(const QString &key) const
{
    const YamlNode &value = values[key];
    return value.isNull() || value.text().isEmpty() ? std::nullopt : std::optional(value.text());
}

YamlNode TestbedDevice::connection(const QStringList &protocols) const
{
    for (const QString &protocol : protocols) {
        for (const YamlEntry &entry : values["connections"].entries()) {
            if (entry.value["protocol"].text() == protocol)
                return entry.value;
        }
    }
    return {};
}

const TestbedDevice *Testbed::device(const QString &deviceName) const
{
    return findBy(devices, deviceName, &TestbedDevice::name);
}

QStringList Testbed::deviceNames() const
{
    return mapped(devices, &TestbedDevice::name);
}

Result<Credential> Testbed::credential(const TestbedDevice &device, const YamlNode &connection) const
{
    const QString wanted = connection["credential"].text();
    const YamlNode &own = device.values["credentials"][wanted];
    Credential found =
        own.exists() ? Credential{device.name + '/' + wanted, own} : Credential{wanted, credentials[wanted]};
    if (!found.values.exists() && wanted != u"default")
        return badInput(Tr::tr("The testbed has no credential '%1'.").arg(wanted));
    for (const auto &[option, key] : {std::pair<QString, QString>{"auth_secondary", "enable_password"},
                                      {"auth_private_key_passphrase", "passphrase"}}) {
        if (!connection[option].isNull())
            found.values = found.values.with(key, connection[option]);
    }
    return found;
}

QString Testbed::filePath(const QString &written) const
{
    return written.startsWith(u"~/") ? QDir::homePath() + written.sliced(1)
                                     : QFileInfo(path).dir().absoluteFilePath(written);
}

Milliseconds timeoutOf(const YamlNode &seconds)
{
    return seconds.number() > 0 ? fromSeconds(seconds.number()) : std::chrono::hours(24);
}

Testbed readTestbed(const QString &text, const QString &path, const QProcessEnvironment &environment)
{
    Testbed testbed{.path = path};
    testbed.root = parseYaml(text, testbed.problems);
    if (testbed.root.isMap())
        TestbedReader(environment, testbed).read();
    else if (testbed.root.exists())
        testbed.problems.error(testbed.root.span(), Tr::tr("A testbed must be a mapping with 'devices'."));
    return testbed;
}

Result<Testbed> loadTestbed(const QString &path)
{
    if (QFileInfo(path).isDir())
        return savedTestbed(path);
    const auto text = LABGATE_GET(readText(path));
    Testbed testbed = readTestbed(text, path);
    if (testbed.problems.hasErrors())
        return badInput(testbed.problems.format(path));
    return testbed;
}

Result<QString> substituteVariables(const QString &text, const QProcessEnvironment &environment)
{
    static const QRegularExpression reference(R"(\$\$\{|\$\{(?:([A-Za-z_][A-Za-z0-9_]*+)(?::-([^}]*+))?\})?)");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : reference.globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        done = match.capturedEnd();
        const QString name = match.captured(1);
        const bool hasDefault = match.hasCaptured(2);
        if (match.capturedView() == u"$${") {
            result += "${";
        } else if (name.isEmpty() || match.capturedView(2).contains(u"${")) {
            return badInput(Tr::tr("Write a variable as ${NAME} or ${NAME:-default}, and a literal '${' as '$${'."));
        } else if (!hasDefault && !environment.contains(name)) {
            return badInput(Tr::tr("The environment variable %1 is not set.").arg(name));
        } else {
            const QString value = environment.value(name);
            result += value.isEmpty() ? match.captured(2) : value;
        }
    }
    return result + text.sliced(done);
}

QString TestbedDevice::vendorPlatform(const Result<Profile> &profile) const
{
    return profile && !profile->programs.isEmpty() ? QString() : os().toLower();
}

bool Testbed::takesCommands(const QString &deviceName) const
{
    const TestbedDevice *found = device(deviceName);
    return found && (isSavedOutput || found->sshConnection().exists());
}

} // namespace labgate
