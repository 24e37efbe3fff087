#include "Fleet.h"

#include "PathTemplate.h"
#include "core/Tr.h"
#include "device/testbed/Testbed.h"
#include "lab/Lab.h"
#include "lab/boot/Boot.h"
#include "topology/configs/NodeConfigs.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate::compliance {
namespace {

JsonView aspectOf(const Json &facts, const QString &key)
{
    return key == u"manufacturer" ? JsonView(facts)["device_type"][key] : JsonView(facts)[key];
}

QString nameIn(JsonView named)
{
    return (named["model"].exists() ? named["model"] : named["name"]).text();
}

JsonObject named(JsonView written, const char *nameKey = "name")
{
    JsonObject object = written.isObject() ? written.value().get_object() : JsonObject();
    const QString slug = written["slug"].text();
    const QString name = !written.isObject() ? written.text() : nameIn(written).isEmpty() ? slug : nameIn(written);
    object[nameKey] = json(name);
    object["slug"] = json(slug.isEmpty() ? slugify(name) : slug);
    return object;
}

JsonObject &objectAt(JsonObject &parent, const char *key)
{
    Json &value = parent[key];
    return value.is_object() ? value.get_object() : value.emplace_object();
}

void addTags(JsonObject &facts, JsonView written)
{
    JsonArray &tags = facts["tags"].is_array() ? facts["tags"].get_array() : facts["tags"].emplace_array();
    for (const JsonView tag : written.isArray() ? written.items() : std::vector{written}) {
        if (const Json value = named(tag); std::ranges::find(tags, value) == tags.end())
            tags.push_back(value);
    }
}

JsonArray interfacesOf(const Node &node, const Topology &topology)
{
    JsonArray interfaces;
    for (const Port *port : topology.ports(node)) {
        JsonArray addresses;
        for (const std::optional<IpPrefix> &address : {port->ipv4, port->ipv6}) {
            if (address)
                addresses.push_back(json(address->toString()));
        }
        JsonArray farEnds;
        const Link &link = *topology.linkAt(node.name, port->interface);
        const int mtu = mtuOf(link, *port);
        for (const Port &other : link.ports) {
            if (other.endpoint() != port->endpoint())
                farEnds.push_back(JsonObject{{"device", json(other.node)}, {"name", json(other.interface)}});
        }
        interfaces.push_back(JsonObject{{"name", json(port->interface)},
                                        {"type", "other"},
                                        {"enabled", true},
                                        {"mtu", mtu > 0 ? Json(mtu) : Json()},
                                        {"ip_addresses", addresses},
                                        {"connected_endpoints", farEnds}});
    }
    return interfaces;
}

/// A stub runs FRR too, but stands for somebody else's router, which the rules are not for.
std::pair<Json, Json> osAndRoleOf(const Node &node)
{
    switch (node.type) {
    case NodeType::Frr:
        return {"frr", "router"};
    case NodeType::Firewall:
        return {"nftables", "firewall"};
    case NodeType::Stub:
        return {"stub", "stub"};
    case NodeType::External:
        return {"external", "external"};
    default:
        return {"linux", "host"};
    }
}

Member memberOf(const Node &node, const Topology &topology)
{
    const auto [os, role] = osAndRoleOf(node);
    JsonObject facts{{"id", node.index + 1},
                     {"os", os},
                     {"platform", os},
                     {"role", node.values["role"].exists() ? node.values["role"].toJson() : role},
                     {"site", json(topology.name)},
                     {"device_type", node.values["type"].toJson()},
                     {"interfaces", interfacesOf(node, topology)}};
    for (const QString &key : QStringList{"asn", "router_id"}) {
        if (node.values[key].exists())
            facts[key.toStdString()] = node.values[key].toJson();
    }
    if (node.values["router_id"].exists())
        facts["primary_ip4"] = json(node.values["router_id"].text() + "/32");
    else if (const auto address = topology.addressOf(node.name, AddressFamily::Ipv4))
        facts["primary_ip4"] = json(address->toString() + "/32");
    Member member{node.name};
    member.describe(facts);
    return member;
}

/// 0 if the rule is bound to other devices, and more the closer it is bound to this one.
int closeness(const Rule &rule, const Member &device)
{
    if (rule.values["devices"].texts().contains(device.name))
        return 5;
    bool isBound = rule.values["devices"].exists();
    int rank = 4;
    for (const QString &key : QStringList{"device_type", "platform", "manufacturer"}) {
        const QStringList names = rule.values[key + 's'].texts();
        if (std::ranges::any_of(names, [&](const QString &name) { return device.has(key, name); }))
            return rank;
        isBound |= !names.isEmpty();
        --rank;
    }
    return isBound ? 0 : 1;
}

Serializer defaultSerializer(const Member &device)
{
    using enum Serializer::Method;
    static const QMap<QString, Serializer::Method> bySuffix{
        {"json", Json}, {"yaml", Yaml}, {"yml", Yaml}, {"xml", Xml}, {"rsc", RouterOs}};
    const QString suffix = device.outputs.value("config").origin.section('.', -1).toLower();
    return {bySuffix.value(suffix, device.os() == u"routeros" ? RouterOs : Indented)};
}

std::optional<ConfigSyntax> syntaxOf(const QString &os)
{
    const bool isLikeIos = QStringList{"iosxe", "iosxr", "nxos", "eos"}.contains(os);
    return isLikeIos ? ConfigSyntax::Ios : configSyntaxFromKey(os);
}

} // namespace

QString Member::os() const
{
    const JsonView own = JsonView(facts)["os"];
    return own.exists() ? own.text() : osOfPlatform(aspect("platform"));
}

QString Member::aspect(const QString &key) const
{
    return nameIn(aspectOf(facts, key));
}

bool Member::has(const QString &key, const QString &wanted) const
{
    const auto isWanted = [&](const QString &text) { return text.compare(wanted, Qt::CaseInsensitive) == 0; };
    const JsonView own = aspectOf(facts, key);
    return std::ranges::any_of(own.isArray() ? own.items() : std::vector{own},
                               [&](JsonView one) { return isWanted(nameIn(one)) || isWanted(one["slug"].text()); }) ||
           (key == u"platform" && isWanted(os()));
}

void Member::describe(const Json &written)
{
    static const QStringList aspects{"site", "location", "role", "tenant", "platform"};
    static const QStringList texts{"os", "status", "serial", "asset_tag", "description", "primary_ip4", "primary_ip6"};
    JsonObject &own = facts.as_object();
    for (const auto &[key, value] : JsonView(written).members()) {
        const std::string name = key.toStdString();
        if (key == u"name" || value.value().is_null())
            continue;
        if (aspects.contains(key)) {
            own[name] = named(value);
        } else if (texts.contains(key)) {
            own[name] = json(value.text());
        } else if (key == u"id" || key == u"interfaces" || key == u"config_context") {
            own[name] = value.value();
        } else if (key == u"tags") {
            addTags(own, value);
        } else if (key == u"manufacturer") {
            objectAt(own, "device_type")[name] = named(value);
        } else if (key == u"device_type") {
            for (const auto &part : named(value, "model"))
                objectAt(own, "device_type")[part.key()] =
                    part.key() == "manufacturer" ? named(part.value()) : part.value();
        } else if ((key == u"custom_field_data" || key == u"cf") && value.isObject()) {
            for (const auto &field : value.value().get_object())
                objectAt(own, "custom_field_data")[field.key()] = field.value();
        } else {
            objectAt(own, "custom_field_data")[name] = value.value();
        }
    }
    own.emplace("status", "active");
}

void Fleet::sort()
{
    std::ranges::sort(devices, {}, &Member::name);
}

const Member *Fleet::find(const QString &name) const
{
    const auto found = std::ranges::lower_bound(devices, name, std::less(), &Member::name);
    return found == devices.end() || found->name != name ? nullptr : &*found;
}

Member *Fleet::find(const QString &name)
{
    return const_cast<Member *>(std::as_const(*this).find(name));
}

QStringList Fleet::names() const
{
    return mapped(devices, &Member::name);
}

void Fleet::describe(const Rules &rules)
{
    for (const Rule &entry : rules[Section::Devices]) {
        if (Member *device = find(entry.name))
            device->describe(entry.values.toJson());
    }
}

Fleet fleetOf(const Topology &topology)
{
    Fleet fleet{Tr::tr("lab %1").arg(topology.name)};
    for (const Node &node : topology.nodes)
        fleet.devices.push_back(memberOf(node, topology));
    fleet.sort();
    return fleet;
}

Fleet fleetOf(Lab &lab)
{
    Fleet fleet = fleetOf(lab.topology());
    const Json fidelity = labFidelity(lab);
    fleet.notes = JsonView(fidelity)["statement"].texts();
    return fleet;
}

Fleet fleetOf(const Testbed &testbed)
{
    Fleet fleet{Tr::tr("testbed %1").arg(testbed.path)};
    for (const TestbedDevice &device : testbed.devices) {
        JsonObject facts{{"id", fleet.devices.size() + 1},
                         {"platform", json(device.os())},
                         {"tags", json(device.values["groups"].texts())}};
        if (const auto address = IpPrefix::parse(device.connection({"ssh", "https", "http", "rest"})["host"].text()))
            facts[address->address.isIpv6() ? "primary_ip6" : "primary_ip4"] = json(address->toString());
        Member &member = fleet.devices.emplace_back(Member{device.name});
        member.describe(facts);
        member.describe(device.values["metadata"].toJson());
        member.facts.as_object()["os"] = json(device.os());
    }
    fleet.sort();
    return fleet;
}

Fleet withCables(Fleet fleet, const Fleet &drawn)
{
    for (Member &device : fleet.devices) {
        if (const Member *namesake = drawn.find(device.name))
            device.facts.as_object().emplace("interfaces", JsonView(namesake->facts)["interfaces"].value());
    }
    return fleet;
}

QString osOfPlatform(const QString &platform)
{
    static const QRegularExpression known(
        R"((?<![a-z])(?:cisco|arista|juniper|mikrotik|huawei|nokia)?)"
        R"((nx-?os|(?:ios-?)?x[er]|ios|[cv]?eos|junos|frr|router-?os|vrp(?:v\d)?|sr-?linux|srl|linux))"
        R"((?:outing)?(?![a-z]))");
    const QString word = known.match(slugify(platform).replace('_', '-')).captured(1).remove('-');
    if (word.startsWith(u"vrp"))
        return "vrp";
    if (word == u"srl")
        return "srlinux";
    return word == u"xe" || word == u"xr" ? "ios" + word : word.endsWith(u"eos") ? word.right(3) : word;
}

QMap<QString, const Rule *> commandsFor(const Rules &rules, const Member &device)
{
    QMap<QString, const Rule *> commands;
    for (const Rule &command : rules[Section::Commands]) {
        const QString label = command.values["label"].text();
        if (closeness(command, device) > (commands.contains(label) ? closeness(*commands[label], device) : 0))
            commands[label] = &command;
    }
    return commands;
}

const Rule *configCommandFor(const Rules &rules, const Member &device)
{
    const Rule *best = nullptr;
    for (const Rule *command : commandsFor(rules, device)) {
        if (command->values["retrieves_config"].boolean() &&
            (!best || closeness(*command, device) > closeness(*best, device)))
            best = command;
    }
    return best;
}

Serializer serializerOf(const Rule &serializer)
{
    const YamlNode &parameters = serializer.values["parameters"];
    return {serializerMethod(serializer.values["extraction_method"].text()).value_or(Serializer::Method::Text),
            serializer.text, parameters["jq_expression"].text(), parameters["drop_attributes"].boolean()};
}

Serializer serializerNamed(const Rules &rules, const QString &name)
{
    const Rule *own = rules.find(Section::Serializers, name);
    return own ? serializerOf(*own) : Serializer{serializerMethod(name).value_or(Serializer::Method::Indented)};
}

Serializer serializerFor(const Rules &rules, const Member &device, const QString &label)
{
    const Rule *command = commandsFor(rules, device).value(label);
    if (command && command->values["serializer"].exists())
        return serializerNamed(rules, command->values["serializer"].text());
    const Rule *best = nullptr;
    // One that is bound to nothing is for commands only.
    for (const Rule &serializer : rules[Section::Serializers]) {
        if (closeness(serializer, device) > (best ? closeness(*best, device) : 1))
            best = &serializer;
    }
    return best ? serializerOf(*best) : defaultSerializer(device);
}

Output outputOf(const Rules &rules, const Member &device, const QString &label)
{
    if (!device.unreachable.isEmpty())
        return {Error{Tr::tr("%1 could not be reached: %2").arg(device.name, device.unreachable)}};
    const auto own = device.outputs.constFind(label);
    const bool isThere = own != device.outputs.constEnd();
    if (isThere && own->text)
        return *own;
    if (const Rule *command = label == u"config" ? configCommandFor(rules, device) : nullptr)
        return outputOf(rules, device, command->values["label"].text());
    return isThere ? *own : Output{Error{Tr::tr("'%1' has not been collected from %2.").arg(label, device.name)}};
}

Result<RawState> rawStateOf(const Rules &rules, const Member &device, const QString &label)
{
    const Output output = outputOf(rules, device, label);
    LABGATE_TRY(output.text);
    const Rule *retriever = configCommandFor(rules, device);
    const QString retrieved = retriever ? retriever->values["label"].text() : QString();
    // A config that only a command gives is parsed by that command's serializer.
    const bool isRetrieved =
        retriever && label == u"config" && !(device.outputs.contains(label) && device.outputs[label].text);
    return RawState{*output.text, serializerFor(rules, device, isRetrieved ? retrieved : label),
                    label == u"config" || label == retrieved, syntaxOf(device.os())};
}

} // namespace labgate::compliance
