#pragma once

#include "device/remote/TestbedDevices.h"
#include "support/TestFiles.h"

#include <QTemporaryDir>

#include <mutex>

namespace labgate::test {

/// Gives prepared answers, and notes what it was asked.
class ScriptedPrompter : public Prompter
{
public:
    std::optional<SecretAnswer> askSecret(const SecretQuestion &question, const std::stop_token &stop) override;
    std::vector<size_t> reviewHostKeys(const std::vector<UnknownHostKey> &keys, const std::stop_token &stop) override;
    void warn(const QString &text) override { warnings << text; }

    QList<SecretAnswer> answers;
    /// The devices whose keys it trusts.
    QStringList trusted;
    std::vector<SecretQuestion> questions;
    std::vector<std::vector<UnknownHostKey>> reviews;
    QStringList warnings;

private:
    std::mutex m_mutex;
};

/// A testbed in a throwaway folder, which is also the home folder while the site lasts.
class Site
{
public:
    Site();

    /// `more` adds to, or overrides, the keys of an SSH connection to 127.0.0.1 that accepts a first host key.
    void add(const QString &name, const QString &os, int port, const JsonObject &more = {});
    QString path(const QString &relative) const { return m_home.filePath(relative); }
    /// Writes testbed.yaml.
    QString save() const;

    TestbedDevices &devices();
    /// Forgets connections and typed secrets, as a new run would.
    void restart() { m_devices.reset(); }

    /// The output, or "error: ..." or "rejected: ...".
    QString read(const QString &command, const QString &name = "r1", Milliseconds timeout = Device::defaultTimeout);
    QString apply(Change::Kind kind, const QString &text, const QString &name = "r1");
    /// As above, after the fate of each line: "confirmed unsent, rejected: ...". An error has no fates.
    QString apply(const Change &change, const QString &name = "r1");
    /// The number of answers, or "error: ...".
    QString ping(const QString &address, const QString &source = {}, const QString &name = "r1");

    JsonObject credentials{{"default", {{"username", "ops"}, {"password", "open-sesame-42"}}}};
    std::shared_ptr<ScriptedPrompter> prompter = std::make_shared<ScriptedPrompter>();
    TestbedOptions options;
    RunContext context;

private:
    QTemporaryDir m_home;
    JsonObject m_written;
    std::unique_ptr<TestbedDevices> m_devices;
};

/// Starts this program anew among the real servers of with-servers, unless that is where it runs.
void enterTestNetwork(char **argv);

/// The same, with the FRR routers of with-routers.
void enterRouterNetwork(int argc, char **argv);

} // namespace labgate::test
