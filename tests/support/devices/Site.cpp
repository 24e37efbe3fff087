#include "Site.h"

#include "core/yaml/YamlWriter.h"
#include "device/Pinger.h"

#include <unistd.h>

namespace labgate::test {
namespace {

bool isInTestNetwork()
{
    return qEnvironmentVariableIsSet("LABGATE_SERVERS");
}

QString worded(const Result<Reply> &reply)
{
    if (!reply)
        return "error: " + reply.error().message;
    const Result<> accepted = reply->accepted();
    return accepted ? QString::fromUtf8(reply->output) : "rejected: " + accepted.error().message;
}

} // namespace

std::optional<SecretAnswer> ScriptedPrompter::askSecret(const SecretQuestion &question, const std::stop_token &)
{
    const std::scoped_lock lock(m_mutex);
    questions.push_back(question);
    return answers.isEmpty() ? std::nullopt : std::optional(answers.takeFirst());
}

std::vector<size_t> ScriptedPrompter::reviewHostKeys(const std::vector<UnknownHostKey> &keys, const std::stop_token &)
{
    reviews.push_back(keys);
    std::vector<size_t> positions;
    for (size_t i = 0; i < keys.size(); ++i) {
        if (trusted.contains(keys[i].devices.front()))
            positions.push_back(i);
    }
    return positions;
}

Site::Site()
{
    qputenv("HOME", QFile::encodeName(m_home.path()));
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME", "SSH_AUTH_SOCK"})
        qunsetenv(name);
    if (!isInTestNetwork())
        qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + QFile::encodeName(path("no-bus")));
}

void Site::add(const QString &name, const QString &os, int port, const JsonObject &more)
{
    JsonObject connection{{"protocol", "ssh"}, {"host", "127.0.0.1"}, {"port", port}};
    if (!more.contains("protocol"))
        connection["auth_strict_key"] = false;
    for (const auto &[key, value] : more)
        connection[key] = value;
    m_written[name.toStdString()] = JsonObject{{"os", json(os)}, {"connections", JsonObject{{"main", connection}}}};
    restart();
}

QString Site::save() const
{
    putFile(path("testbed.yaml"), blockYaml(JsonObject{{"credentials", credentials}, {"devices", m_written}}).toUtf8());
    return path("testbed.yaml");
}

TestbedDevices &Site::devices()
{
    if (!m_devices) {
        const auto testbed = loadTestbed(save());
        if (!testbed)
            qFatal("%s", qPrintable(testbed.error().message));
        m_devices = std::make_unique<TestbedDevices>(*testbed, prompter, options);
    }
    return *m_devices;
}

QString Site::read(const QString &command, const QString &name, Milliseconds timeout)
{
    return worded((*devices().device(name))->read(command, context, timeout));
}

QString Site::apply(Change::Kind kind, const QString &text, const QString &name)
{
    return worded((*devices().device(name))->apply({kind, text}, context));
}

QString Site::apply(const Change &change, const QString &name)
{
    const auto reply = (*devices().device(name))->apply(change, context);
    if (!reply)
        return worded(reply);
    QStringList fates;
    for (const LineFate fate : reply->fates)
        fates << lineFateKeys().at(int(fate));
    if (reply->accepted())
        return fates.join(' ');
    return fates.join(' ') + (reply->wasRolledBack ? QString(", rolled back: ") : QString(", rejected: ")) +
           reply->complaint;
}

QString Site::ping(const QString &address, const QString &source, const QString &name)
{
    const auto reply = dynamic_cast<Pinger &>(**devices().device(name)).ping({address, 1, 1, source}, context);
    return reply ? QString::number(reply->received) : "error: " + reply.error().message;
}

void enterTestNetwork(char **argv)
{
    if (isInTestNetwork())
        return;
    QByteArray script = QFile::encodeName(sourcePath("tests/support/devices/with-servers"));
    std::vector<char *> words{script.data()};
    for (char **word = argv; *word; ++word)
        words.push_back(*word);
    words.push_back(nullptr);
    execv(words.front(), words.data());
    qFatal("Cannot run %s", script.data());
}

void enterRouterNetwork(int argc, char **argv)
{
    if (qEnvironmentVariableIsSet("LABGATE_ROUTERS"))
        return;
    QByteArray script = QFile::encodeName(sourcePath("tests/support/plans/with-routers"));
    std::vector<char *> words{script.data()};
    words.insert(words.end(), argv, argv + argc + 1);
    enterTestNetwork(words.data());
}

} // namespace labgate::test
