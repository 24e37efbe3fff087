#include "Inventory.h"

#include "device/remote/TestbedDevices.h"
#include "jobs/run/PlanNetwork.h"

namespace labgate::python {
namespace {

/// Every value is text, even a password of digits.
JsonObject credentialsFrom(const YamlNode &credentials)
{
    JsonObject all;
    for (const YamlEntry &credential : credentials.entries()) {
        JsonObject &fields = all[credential.key.text().toStdString()].emplace_object();
        for (const YamlEntry &field : credential.value.entries())
            fields[field.key.text().toStdString()] = json(field.value.text());
    }
    return all;
}

qint64 usualPort(const YamlNode &connection)
{
    const QString &protocol = connection["protocol"].text();
    return protocol == u"ssh" ? 22 : protocol == u"netconf" ? 830 : connection["scheme"].text() == u"http" ? 80 : 443;
}

JsonObject connectionsFrom(const YamlNode &connections)
{
    JsonObject all;
    for (const auto &[name, connection, isMerged] : connections.entries()) {
        JsonObject keys = connection.toJson().as_object();
        for (const char *key : {"protocol", "host", "credential"})
            keys[key] = json(connection[QString::fromLatin1(key)].text());
        keys["port"] = connection["port"].integer(usualPort(connection));
        keys.erase("options");
        all[name.text().toStdString()] = std::move(keys);
    }
    return all;
}

} // namespace

Json inventoryOf(const PlanNetwork &network)
{
    const Testbed none;
    const Testbed &testbed = network.testbed() ? network.testbed()->testbed() : none;
    JsonObject devices;
    for (const PlanDevice &device : network.inventory())
        devices[device.name.toStdString()] = {{"os", json(device.os)}, {"groups", json(device.groups)}};
    for (const TestbedDevice &device : testbed.devices) {
        Json *entry = devices.if_contains(device.name.toStdString());
        if (entry)
            entry->get_object()["metadata"] = device.values["metadata"].toJson();
        // A lab's node must not lead a job to the real device of its name.
        if (entry && network.isReal(device.name)) {
            entry->get_object()["credentials"] = credentialsFrom(device.values["credentials"]);
            entry->get_object()["connections"] = connectionsFrom(device.values["connections"]);
        }
    }
    return JsonObject{{"name", json(testbed.name)},
                      {"credentials", credentialsFrom(testbed.credentials)},
                      {"devices", std::move(devices)}};
}

} // namespace labgate::python
