#pragma once

#include "compliance/rules/Rules.h"
#include "evaluate/Expressions.h"

#include <QDateTime>
#include <QMap>

namespace labgate {
class Lab;
struct Testbed;
struct Topology;
} // namespace labgate

namespace labgate::compliance {

/// A config or a command's output, as it was collected: not masked.
struct Output {
    Result<QByteArray> text;
    /// The command or the file.
    QString origin;
};

/// One device of a fleet.
struct Member {
    QString name;
    /// As Subject::facts has them, and `os`, which says how the device is spoken to.
    Json facts = JsonObject();
    /// By label; the config is under "config", unless a command retrieves it.
    QMap<QString, Output> outputs;
    /// When the oldest output was collected.
    QDateTime collected;
    /// Why it could not be reached.
    QString unreachable;

    QString os() const;
    /// The name of its "site", "location", "role", "tenant", "platform", "device_type" or "manufacturer".
    QString aspect(const QString &key) const;
    /// Whether that aspect, or one of its "tags", has this name or slug in any letter case.
    bool has(const QString &key, const QString &wanted) const;
    /// Lays written facts over its own: `site: Oslo 1` becomes a name and a slug. Unknown keys become custom fields.
    void describe(const Json &written);
};

/// The devices that rules are run on, with what has been collected from them.
struct Fleet {
    /// For people: "lab ring", "testbed testbed.yaml".
    QString source;
    /// In name order.
    std::vector<Member> devices;

    /// For the report.
    QStringList notes;

    void sort();
    const Member *find(const QString &name) const;
    Member *find(const QString &name);
    QStringList names() const;
    /// Adds what the rules' `devices` say.
    void describe(const Rules &rules);
};

/// Links give `connected_endpoints`.
Fleet fleetOf(const Topology &topology);
/// The same, with notes on how the lab differs from what it stands for.
Fleet fleetOf(Lab &lab);
/// Facts come from `metadata`, and groups are tags.
Fleet fleetOf(const Testbed &testbed);

/// Devices that declare no interfaces get those of their namesakes in the drawn network.
Fleet withCables(Fleet fleet, const Fleet &drawn);

/// The profile's name for a platform as an inventory spells it: "Cisco IOS-XE" is "iosxe". Empty if not known.
QString osOfPlatform(const QString &platform);

/// For each label, the command that is bound to the device most closely.
QMap<QString, const Rule *> commandsFor(const Rules &rules, const Member &device);
/// The one among those whose output is the config, or null.
const Rule *configCommandFor(const Rules &rules, const Member &device);

Serializer serializerOf(const Rule &serializer);
/// A declared or a built-in one; for any other name, that of configs.
Serializer serializerNamed(const Rules &rules, const QString &name);
/// How one of the device's outputs is parsed.
Serializer serializerFor(const Rules &rules, const Member &device, const QString &label);

/// An output by the label that tests use, or why there is none.
Output outputOf(const Rules &rules, const Member &device, const QString &label);
/// The same, with how it is to be read.
Result<RawState> rawStateOf(const Rules &rules, const Member &device, const QString &label);

} // namespace labgate::compliance
