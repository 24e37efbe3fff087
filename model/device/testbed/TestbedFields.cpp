#include "TestbedFields.h"

#include "core/Tr.h"

namespace labgate {
namespace {

using enum FieldType;

Field seconds(const QString &key, const QString &label, const QString &help)
{
    return Field(key, Number, label, help).within(0, 86'400).advanced();
}

Field table(const QString &key, const QString &label, Field value)
{
    return Field(key, Table, label).of({Field("name", Text, Tr::tr("Name")), std::move(value)});
}

Field credentials()
{
    return table("credentials", Tr::tr("Credentials"),
                 Field("credential", Record).of(credentialFields(), UnknownKeys::Warn));
}

std::vector<Field> sshFields()
{
    std::vector<Field> fields{
        Field("jump_host", Text, Tr::tr("Jump host"),
              Tr::tr("Another device of this testbed, or [user@]host[:port]; several are separated by commas.")),
        Field("auth_strict_key", Boolean, Tr::tr("Ask about a new host key"),
              Tr::tr("If false, a first key is accepted and recorded. A changed key is always refused."))
            .byDefault(true)
            .advanced(),
        Field("ssh_known_hosts_file", Scalar, Tr::tr("Known hosts file"), Tr::tr("Instead of ~/.ssh/known_hosts."))
            .advanced(),
        Field("ssh_config_file", Scalar, Tr::tr("SSH config file"), Tr::tr("Instead of ~/.ssh/config; false for none."))
            .advanced(),
        Field("legacy_algorithms", Choice, Tr::tr("Old algorithms"), Tr::tr("Weak algorithms that this device needs."))
            .among(sshAlgorithms().allOld())
            .list()
            .advanced(),
        Field("enable", Boolean, Tr::tr("Enter privileged mode"), Tr::tr("If false, stay at the level of the login."))
            .byDefault(true)
            .advanced(),
        Field("sudo", Boolean, Tr::tr("Use sudo"), Tr::tr("On Linux, run commands with sudo -n.")).advanced(),
        seconds("timeout_socket", Tr::tr("Connect time-out"), Tr::tr("Seconds to reach the host.")).byDefault(15),
        seconds("timeout_transport", Tr::tr("Login time-out"), Tr::tr("Seconds for each step of the login."))
            .byDefault(30),
        seconds("timeout_ops", Tr::tr("Command time-out"), Tr::tr("Seconds for a command that sets no limit itself.")),
    };
    // scrapli's names for a credential's keys, which forms offer on the credential instead.
    for (const QString &key : QStringList{"auth_secondary", "auth_private_key_passphrase"})
        fields.push_back(Field(key, Scalar).ignored());
    for (const QString &key : QStringList{"transport", "transport_options"})
        fields.push_back(Field(key, Any).ignored());
    return fields;
}

std::vector<Field> httpFields()
{
    return {
        Field("base_url", Text, Tr::tr("Base URL"),
              Tr::tr("Paths are added to it. It replaces scheme, host and port.")),
        Field("scheme", Choice, Tr::tr("Scheme"), Tr::tr("Only http sends credentials unencrypted."))
            .among({"https", "http"})
            .byDefault("https")
            .advanced(),
        Field("verify_ssl", Boolean, Tr::tr("Verify the certificate")).byDefault(true).advanced(),
        Field("ca_file", Text, Tr::tr("Trusted certificates"), Tr::tr("A PEM file to use instead of the system's."))
            .advanced(),
        seconds("timeout", Tr::tr("Request time-out"), Tr::tr("Seconds for a request that sets no limit itself.")),
        seconds("timeout_connect", Tr::tr("Connect time-out"), Tr::tr("Seconds to reach the host.")).byDefault(10),
        table("headers", Tr::tr("Headers"), Field("value", Scalar, Tr::tr("Value"))).advanced(),
    };
}

} // namespace

const QStringList &secretCredentialKeys()
{
    static const QStringList keys{"password", "passphrase", "enable_password", "token"};
    return keys;
}

std::vector<Field> credentialFields()
{
    // Secrets are Scalar: that type neither trims a value nor quotes it in a message.
    const QString help = Tr::tr("Leave it out to be asked, or write ${VARIABLE}.");
    return {
        Field("username", Text, Tr::tr("User name")),
        Field("password", Scalar, Tr::tr("Password"), help),
        Field("private_key", Text, Tr::tr("Private key file")),
        Field("passphrase", Scalar, Tr::tr("Key passphrase"), help).advanced(),
        Field("enable_password", Scalar, Tr::tr("Enable password"), help).advanced(),
        Field("token", Scalar, Tr::tr("HTTP token"), help).advanced(),
        Field("token_type", Text, Tr::tr("Token type"), Tr::tr("The word before the token; Bearer if left out."))
            .advanced(),
    };
}

std::vector<Field> connectionFields(const QString &protocol)
{
    std::vector<Field> common{
        Field("protocol", Choice, Tr::tr("Protocol")).among({"ssh", "https", "http", "rest", "netconf"}).required(),
        Field("host", Text, Tr::tr("Host"), Tr::tr("A name or an address.")).required(),
        Field("port", Integer, Tr::tr("Port"), Tr::tr("The protocol's usual port if left out.")).within(1, 65'535),
        Field("credential", Text, Tr::tr("Credential")).byDefault("default"),
    };
    const QString name = protocol.trimmed().toLower();
    if (name == u"ssh" || name == u"netconf")
        return common + sshFields();
    if (name == u"https" || name == u"http" || name == u"rest")
        return common + httpFields();
    return common;
}

std::vector<Field> deviceFields()
{
    return {
        Field("os", Text, Tr::tr("Platform"), Tr::tr("For SSH, the name of a platform profile.")).required(),
        Field("groups", Text, Tr::tr("Groups")).list(),
        credentials(),
        Field("metadata", Table, Tr::tr("Metadata")).of({Field("name", Any), Field("value", Any)}).advanced(),
        table("connections", Tr::tr("Connections"), Field("connection", Any)),
    };
}

std::vector<Field> testbedFields()
{
    return {
        Field("name", Text, Tr::tr("Name")),
        credentials(),
        table("devices", Tr::tr("Devices"), Field("device", Record).of(deviceFields(), UnknownKeys::Warn)).required(),
    };
}

const Algorithms &sshAlgorithms()
{
    static const Algorithms algorithms{
        .keyExchange = {{"curve25519-sha256", "curve25519-sha256@libssh.org", "ecdh-sha2-nistp256",
                         "ecdh-sha2-nistp384", "ecdh-sha2-nistp521", "diffie-hellman-group-exchange-sha256",
                         "diffie-hellman-group16-sha512", "diffie-hellman-group18-sha512",
                         "diffie-hellman-group14-sha256"},
                        {"diffie-hellman-group14-sha1", "diffie-hellman-group-exchange-sha1",
                         "diffie-hellman-group1-sha1"}},
        .signature = {{"ssh-ed25519", "ecdsa-sha2-nistp256", "ecdsa-sha2-nistp384", "ecdsa-sha2-nistp521",
                       "rsa-sha2-512", "rsa-sha2-256"},
                      {"ssh-rsa"}},
        .cipher = {{"aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "chacha20-poly1305@openssh.com", "aes128-ctr",
                    "aes192-ctr", "aes256-ctr"},
                   {"aes128-cbc", "aes192-cbc", "aes256-cbc", "3des-cbc"}},
        .mac = {{"hmac-sha2-256-etm@openssh.com", "hmac-sha2-512-etm@openssh.com", "hmac-sha2-256", "hmac-sha2-512"},
                {"hmac-sha1-etm@openssh.com", "hmac-sha1"}}};
    return algorithms;
}

} // namespace labgate
