#include "Fleet.h"
#include "NetBox.h"
#include "core/Tr.h"
#include "core/yaml/YamlWriter.h"

namespace labgate::compliance {
namespace {

qint64 idOf(JsonView record)
{
    return record["id"].integer().value_or(-1);
}

/// Leaves out what is null or empty, which is what tests see by default.
void put(JsonObject &object, const char *key, const Json &value)
{
    const bool isEmpty = value.is_null() || value == "" || value == JsonArray() || value == JsonObject();
    if (!isEmpty)
        object[key] = value;
}

Json only(JsonView record, std::initializer_list<const char *> keys)
{
    JsonObject kept;
    for (const char *key : keys)
        put(kept, key, record[QString::fromLatin1(key)].value());
    return kept;
}

Json onlyOfEach(JsonView records, std::initializer_list<const char *> keys)
{
    return mapped<JsonArray>(records.items(), [&](const JsonView record) { return only(record, keys); });
}

/// NetBox lets devices of different sites share a name, and a testbed does not.
QHash<qint64, QString> namesOf(const JsonArray &devices, QStringList &notes)
{
    QHash<QString, int> uses;
    for (const JsonView device : devices)
        ++uses[device["name"].text().simplified()];
    QHash<qint64, QString> names;
    for (const JsonView device : devices) {
        const QString name = device["name"].text().simplified();
        if (device["name"].value().is_null() || name.isEmpty()) {
            notes << Tr::tr("Device %1 has no name, and was left out.").arg(idOf(device));
        } else if (uses[name] > 1) {
            names[idOf(device)] = name + '#' + QString::number(idOf(device));
            notes << Tr::tr("Several devices are called %1; the one at %2 became %3.")
                         .arg(name, device["site"]["name"].text(), names[idOf(device)]);
        } else {
            names[idOf(device)] = name;
        }
    }
    return names;
}

Json interfaceOf(JsonView record, const QHash<qint64, QString> &names, const JsonArray &addresses)
{
    JsonObject interface = only(record, {"name", "enabled", "mgmt_only", "mtu", "description"}).as_object();
    put(interface, "type", record["type"]["value"].value());
    put(interface, "mode", record["mode"]["value"].value());
    put(interface, "lag", record["lag"]["name"].value());
    put(interface, "untagged_vlan", only(record["untagged_vlan"], {"vid", "name"}));
    put(interface, "tagged_vlans", onlyOfEach(record["tagged_vlans"], {"vid", "name"}));
    put(interface, "ip_addresses", addresses);
    JsonArray farEnds;
    // A circuit or a provider's network has no device.
    for (const JsonView end : record["connected_endpoints"].items()) {
        const JsonView device = end["device"];
        // One that was not imported must not be taken for an imported one of the same name.
        const QString outside = device["name"].text() + '#' + QString::number(idOf(device));
        if (device.isObject())
            farEnds.push_back(
                JsonObject{{"device", json(names.value(idOf(device), outside))}, {"name", end["name"].value()}});
    }
    put(interface, "connected_endpoints", farEnds);
    return interface;
}

Json metadataOf(JsonView device, const JsonArray &interfaces)
{
    JsonObject metadata = only(device, {"id", "serial", "asset_tag", "description"}).as_object();
    put(metadata, "status", device["status"]["value"].value());
    for (const char *key : {"site", "location", "tenant", "platform"})
        put(metadata, key, only(device[QString::fromLatin1(key)], {"name", "slug"}));
    // Before NetBox 3.6 the role was "device_role".
    put(metadata, "role", only(device["role"].exists() ? device["role"] : device["device_role"], {"name", "slug"}));
    JsonObject type = only(device["device_type"], {"model", "slug"}).as_object();
    put(type, "manufacturer", only(device["device_type"]["manufacturer"], {"name", "slug"}));
    put(metadata, "device_type", type);
    put(metadata, "tags", onlyOfEach(device["tags"], {"name", "slug"}));
    put(metadata, "primary_ip4", device["primary_ip4"]["address"].value());
    put(metadata, "primary_ip6", device["primary_ip6"]["address"].value());
    put(metadata, "custom_field_data", device["custom_fields"].value());
    put(metadata, "config_context", device["config_context"].value());
    put(metadata, "interfaces", interfaces);
    return metadata;
}

} // namespace

NetBoxImport testbedFromNetBox(const JsonArray &devices, const JsonArray &interfaces, const JsonArray &addresses)
{
    NetBoxImport imported;
    const QHash<qint64, QString> names = namesOf(devices, imported.notes);
    QHash<qint64, JsonArray> addressesByInterface;
    for (const JsonView address : addresses) {
        if (address["assigned_object_type"].text() == u"dcim.interface")
            addressesByInterface[address["assigned_object_id"].integer().value_or(-1)].push_back(
                address["address"].value());
    }
    QHash<qint64, JsonArray> interfacesByDevice;
    for (const JsonView record : interfaces)
        interfacesByDevice[idOf(record["device"])].push_back(
            interfaceOf(record, names, addressesByInterface.value(idOf(record))));

    JsonObject entries;
    QStringList withoutAddress;
    QStringList withoutProfile;
    for (const JsonView device : devices) {
        const QString name = names.value(idOf(device));
        if (name.isEmpty())
            continue;
        const QString slug = device["platform"]["slug"].text();
        const QString os = osOfPlatform(slug + ' ' + device["platform"]["name"].text());
        if (os.isEmpty())
            withoutProfile << name;
        JsonObject entry{{"os", json(!os.isEmpty() ? os : !slug.isEmpty() ? slug : QString("unknown"))}};
        if (const QString host = device["primary_ip"]["address"].text().section('/', 0, 0); !host.isEmpty())
            entry["connections"] = JsonObject{{"ssh", JsonObject{{"protocol", "ssh"}, {"host", json(host)}}}};
        else
            withoutAddress << name;
        entry["metadata"] = metadataOf(device, interfacesByDevice.value(idOf(device)));
        entries[name.toStdString()] = std::move(entry);
    }
    if (!withoutAddress.isEmpty())
        imported.notes << Tr::tr("Without a primary IP address, and so without a connection: %1.")
                              .arg(someOf(distinct(withoutAddress), 10));
    if (!withoutProfile.isEmpty())
        imported.notes << Tr::tr("No built-in profile fits the platform, so check 'os' of: %1.")
                              .arg(someOf(distinct(withoutProfile), 10));
    imported.deviceCount = int(entries.size());
    // In a testbed, ${...} would read the user's environment.
    imported.testbed =
        Tr::tr("# Imported from NetBox. Passwords come from the keychain, or are asked for.\n"
               "# To log in under another name than your own, add: credentials: {default: {username: NAME}}\n") +
        blockYaml(JsonObject{{"devices", std::move(entries)}}).replace("${", "$${");
    return imported;
}

} // namespace labgate::compliance
