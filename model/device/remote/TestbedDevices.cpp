#include "TestbedDevices.h"

#include "RemoteDevice.h"
#include "core/secrets/Masking.h"
#include "device/ssh/connection/Connector.h"
#include "device/testbed/Profile.h"
#include "device/testbed/SavedOutput.h"
#include "device/testbed/TestbedFields.h"

#include <numeric>

namespace labgate {
namespace {

void registerCredentials(const YamlNode &credentials)
{
    for (const YamlEntry &credential : credentials.entries()) {
        for (const QString &key : secretCredentialKeys())
            registerSecret(Credential{{}, credential.value}.secret(key).value_or(QString()));
    }
}

void registerSecrets(const Testbed &testbed)
{
    static const QRegularExpression secretName("(?i)authorization|token|key$|secret|cookie");
    registerCredentials(testbed.credentials);
    for (const TestbedDevice &device : testbed.devices) {
        registerCredentials(device.values["credentials"]);
        for (const YamlEntry &connection : device.values["connections"].entries()) {
            registerSecret(connection.value["auth_secondary"].text());
            registerSecret(connection.value["auth_private_key_passphrase"].text());
            for (const YamlEntry &header : connection.value["headers"].entries()) {
                if (header.key.text().contains(secretName))
                    registerSecret(header.value.text());
            }
        }
    }
}

} // namespace

struct TestbedDevices::Parts {
    Testbed testbed;
    std::shared_ptr<Prompter> prompter;
    TestbedOptions options;
    Vault vault{testbed.path, *prompter};
    Connector connector{vault};
    ConnectionLimit limit{options.connectionLimit};
    std::map<QString, Result<Profile>> profiles;
    std::map<QString, RemoteDevice> devices;
    /// By their names in lower case, since people name folders as they like.
    std::map<QString, std::unique_ptr<Device>> saved;

    Result<RemoteDevice *> find(const QString &name)
    {
        if (const auto found = devices.find(name); found != devices.end())
            return &found->second;
        if (testbed.isSavedOutput)
            return badInput(Tr::tr("%1 has no folder for '%2'.").arg(testbed.path, name) +
                            didYouMean(name, testbed.deviceNames()));
        return badInput(Tr::tr("The testbed has no device '%1'.").arg(name) + didYouMean(name, testbed.deviceNames()));
    }
};

TestbedDevices::TestbedDevices(Testbed testbed, std::shared_ptr<Prompter> prompter, TestbedOptions options)
    : m_parts(new Parts{std::move(testbed), std::move(prompter), std::move(options)})
{
    Parts &parts = *m_parts;
    registerSecrets(parts.testbed);
    const RemoteDevice::Shared shared{parts.testbed, parts.options, parts.connector, parts.limit};
    for (const TestbedDevice &device : parts.testbed.devices) {
        if (!parts.profiles.contains(device.os()))
            parts.profiles.emplace(device.os(), loadProfile(device.os()));
        if (parts.testbed.isSavedOutput)
            parts.saved[device.name.toLower()] = savedDevice(parts.testbed, device, parts.profiles.at(device.os()));
        else
            parts.devices.try_emplace(device.name, device, parts.profiles.at(device.os()), shared);
    }
}

TestbedDevices::~TestbedDevices() = default;

const Testbed &TestbedDevices::testbed() const
{
    return m_parts->testbed;
}

Result<Device *> TestbedDevices::device(const QString &name)
{
    if (const auto saved = m_parts->saved.find(name.toLower()); saved != m_parts->saved.end())
        return saved->second.get();
    return LABGATE_GET(m_parts->find(name));
}

void TestbedDevices::prepare(const QStringList &names, const RunContext &context)
{
    context.report(event::PhaseBegan{Tr::tr("Connecting to the devices")});
    // HTTP has no connection to make ahead.
    QStringList behindSsh;
    std::ranges::copy_if(names, std::back_inserter(behindSsh), [this](const QString &name) {
        const TestbedDevice *device = testbed().device(name);
        return device && device->sshConnection().exists();
    });
    connect(behindSsh, context.stop);
}

std::vector<std::pair<QString, int>> TestbedDevices::hopsTo(const QString &name) const
{
    const TestbedDevice *device = testbed().device(name);
    const auto route = device && device->sshConnection().exists() ? routeTo(testbed(), *device) : Route();
    std::vector<std::pair<QString, int>> hops;
    for (const Endpoint &hop : route ? *route : Route())
        hops.emplace_back(hop.host, hop.port);
    return hops;
}

void TestbedDevices::forgetRejections()
{
    m_parts->vault.forgetRejections();
}

std::vector<Result<>> TestbedDevices::connect(const QStringList &names, const std::stop_token &stop)
{
    if (testbed().isSavedOutput)
        return std::vector<Result<>>(names.size());
    HostKeys &hostKeys = m_parts->connector.hostKeys();
    m_parts->connector.forgetFailures();
    m_parts->vault.askAgain();
    hostKeys.askAgain();
    std::vector<Result<>> outcomes(names.size());
    std::vector<size_t> waiting(outcomes.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    // Keys behind a jump host can be seen only once its own is trusted, so there may be several rounds.
    while (!waiting.empty()) {
        std::ignore = forEachParallel(waiting.size(), m_parts->options.parallelLogins, [&](size_t i) {
            const auto device = m_parts->find(names[qsizetype(waiting[i])]);
            outcomes[waiting[i]] = device ? (*device)->connect(SshClient::Review::Later, stop) : device.error();
            return Result<>();
        });
        hostKeys.review(stop);
        std::erase_if(waiting, [&](size_t i) { return !hostKeys.takeCleared(names[qsizetype(i)]); });
    }
    return outcomes;
}

} // namespace labgate
