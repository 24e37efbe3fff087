#include "TestbedEdits.h"

#include "core/Tr.h"
#include "core/yaml/YamlWriter.h"
#include "topology/Topology.h"

namespace labgate {

JsonObject starterDevice(const QString &host, const QString &os)
{
    const JsonObject ssh{{"protocol", "ssh"}, {"host", json(host)}};
    return {{"os", json(os)}, {"connections", JsonObject{{"ssh", ssh}}}};
}

QString starterTestbed(const Topology *topology)
{
    JsonObject devices;
    for (const Node &node : topology ? topology->nodes : std::vector<Node>())
        devices[node.name.toStdString()] =
            starterDevice(node.name, node.type == NodeType::Frr ? QString("frr") : QString("linux"));
    if (devices.empty())
        devices["r1"] = starterDevice("r1", "frr");
    const JsonObject login{{"username", "${USER:-admin}"}};
    return blockYaml(JsonObject{{"credentials", JsonObject{{"default", login}}}, {"devices", devices}});
}

QString unusedKey(const YamlNode &mapping, const QString &wanted)
{
    QString key = wanted;
    for (int number = 2; mapping[key].exists(); ++number)
        key = wanted + '-' + QString::number(number);
    return key;
}

YamlPath pathOfKey(const YamlNode &root, const YamlPath &mapping, const QString &key)
{
    const YamlPath option = mapping + YamlPath{"options", key};
    return yamlAt(root, option).exists() ? option : mapping + YamlPath{key};
}

Result<YamlEdits> renameEntry(const YamlNode &root, const YamlPath &path, const QString &name)
{
    const YamlPath parent = path.first(path.size() - 1);
    const QString former = path.last().key;
    if (name.isEmpty() || yamlAt(root, parent)[name].exists())
        return Error{name.isEmpty() ? Tr::tr("It needs a name.") : Tr::tr("The name '%1' is taken.").arg(name)};
    YamlEdits edits{YamlEdit::renameKey(path, name)};
    const bool isDevice = parent == YamlPath{"devices"};
    const bool isCredential = !isDevice && parent.last().key == u"credentials";
    for (const YamlEntry &device : root["devices"].entries()) {
        const YamlPath devicePath{"devices", device.key.text()};
        const bool hasOwn = device.value["credentials"][former].exists();
        const bool isAffected = isCredential && parent == (hasOwn ? devicePath : YamlPath()) + YamlPath{"credentials"};
        for (const YamlEntry &connection : device.value["connections"].entries()) {
            const YamlPath connectionPath = devicePath + YamlPath{"connections", connection.key.text()};
            const YamlNode &credential = connection.value["credential"];
            if (isAffected && (credential.isNull() ? QString("default") : credential.text()) == former)
                edits.push_back(YamlEdit::set(connectionPath + YamlPath{"credential"}, json(name)));
            const YamlPath jumpPath = pathOfKey(root, connectionPath, "jump_host");
            QStringList jumps =
                isDevice ? QString(yamlAt(root, jumpPath).text()).remove(' ').split(',') : QStringList();
            if (const qsizetype hop = jumps.indexOf(former); hop >= 0) {
                jumps[hop] = name;
                edits.push_back(YamlEdit::set(jumpPath, json(jumps.join(','))));
            }
        }
    }
    return edits;
}

} // namespace labgate
