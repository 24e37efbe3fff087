#pragma once

#include "core/Result.h"
#include "core/system/Waiting.h"
#include "core/yaml/YamlNode.h"

#include <QProcessEnvironment>

namespace labgate {

struct Profile;

struct Credential {
    /// "default" or, for a device's own, "r1/default".
    QString id;
    /// Its keys in normal form; missing if the testbed declares no such credential.
    YamlNode values;

    /// Nothing if the key is left out or empty, as `${PASSWORD:-}` may be.
    std::optional<QString> secret(const QString &key) const;
};

struct TestbedDevice {
    QString name;
    /// The device's keys in normal form, with `${VAR}` replaced and each connection's `options` merged in.
    YamlNode values;

    QString os() const { return values["os"].text(); }
    /// As Device::vendorPlatform().
    QString vendorPlatform(const Result<Profile> &profile) const;
    /// The connection to use among these protocols, of which an earlier one is preferred; or a missing node.
    YamlNode connection(const QStringList &protocols) const;
    YamlNode sshConnection() const { return connection({"ssh"}); }
    YamlNode httpConnection() const { return connection({"https", "http", "rest"}); }
};

/// A testbed file, read whole. After errors it holds what could be read; only one without errors may be used.
struct Testbed {
    QString path;
    QString name;
    /// As written; missing if the text is not YAML.
    YamlNode root;
    YamlNode credentials;
    std::vector<TestbedDevice> devices;
    Diagnostics problems;
    /// The path is a folder of saved output, which answers in the devices' place.
    bool isSavedOutput = false;

    const TestbedDevice *device(const QString &deviceName) const;
    QStringList deviceNames() const;
    /// Whether the device has a command line, or saved output of one.
    bool takesCommands(const QString &deviceName) const;
    /// The device's own credential of the name that the connection gives, or else the testbed's.
    /// Only `default` may be undeclared.
    Result<Credential> credential(const TestbedDevice &device, const YamlNode &connection) const;
    /// A file that the testbed names: `~/` is the home folder, and a relative path starts beside the testbed.
    QString filePath(const QString &written) const;
};

/// A connection's time-out option, in which 0 stands for no limit.
Milliseconds timeoutOf(const YamlNode &seconds);

/// Reads no other file and contacts nothing. No problem quotes a secret or a variable's value.
Testbed readTestbed(const QString &text, const QString &path,
                    const QProcessEnvironment &environment = QProcessEnvironment::systemEnvironment());

/// Fails with every problem, formatted, unless the testbed may be used. A folder is read as saved output.
Result<Testbed> loadTestbed(const QString &path);

/// Replaces `${NAME}`, `${NAME:-text}` and `$${`, once. An error names the variable, and never quotes the text.
Result<QString> substituteVariables(const QString &text, const QProcessEnvironment &environment);

} // namespace labgate
