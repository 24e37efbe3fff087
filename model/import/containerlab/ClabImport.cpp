#include "ClabCommands.h"
#include "ClabFile.h"
#include "Containerlab.h"
#include "core/Tr.h"
#include "core/system/Files.h"
#include "core/yaml/YamlNode.h"
#include "core/yaml/YamlWriter.h"
#include "import/configs/ConfigImport.h"
#include "topology/configs/NodeSetup.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate {
namespace {

bool isSwitch(const ClabNode &node)
{
    return QStringList{"bridge", "ovs-bridge", "unmanaged-switch"}.contains(node.kind()) ||
           node.values["labels"][QString::fromLatin1(segmentLabel)].exists();
}

bool isFrrKind(const ClabNode &node)
{
    return node.kind() == u"frr" || node.kind() == u"frrouting";
}

/// A node on its way into the topology.
struct Carried {
    const ClabNode *source = nullptr;
    QString name;
    QString type;
    ClabStartup startup;
    /// The lab's name for each interface that the file names.
    QMap<QString, QString> interfaces;
    QSet<QString> takenInterfaces{"lo", "all", "default"};
    QStringList portSetup;
};

class Importer
{
public:
    explicit Importer(const ClabFile &file) : m_file(file)
    {
        QSet<QString> names;
        for (const ClabNode &node : file.nodes) {
            m_positions.insert(node.name, m_nodes.size());
            Carried &carried = m_nodes.emplace_back(Carried{&node, takeName(node.name, names)});
            if (carried.name != node.name)
                draft.guess(node.name, Tr::tr("Its node is named %1.").arg(carried.name));
            if (!isSwitch(node))
                classify(carried);
        }
    }

    JsonObject topology(const ImportChoices &choices)
    {
        JsonObject topology{{"name", json(usableName(m_file.name))}};
        const YamlNode checks = exportedChecks();
        QStringList exclude = distinct(checks["exclude"].texts() + choices.allExcluded());
        if (!exclude.isEmpty())
            topology["exclude"] = json(exclude);
        addLinks();
        JsonArray nodes;
        for (Carried &node : m_nodes) {
            if (!isSwitch(*node.source))
                nodes.push_back(nodeOf(node));
        }
        topology["nodes"] = std::move(nodes);
        topology["links"] = m_links;
        for (const QString &key : QStringList{"intent", "tests", "scenarios"}) {
            if (!checks[key].isNull() && (key == u"intent" || !checks[key].items().empty()))
                topology[key.toStdString()] = checks[key].toJson();
        }
        if (!checks.exists()) {
            const Json known = topology;
            if (JsonArray tests = starterChecksOf(known, choices); !tests.empty())
                topology["tests"] = std::move(tests);
        }
        const auto external = std::ranges::count(m_nodes, QString("external"), &Carried::type);
        draft.summary = Tr::tr("Nodes that the lab runs: %1, external devices: %2, links: %3")
                            .arg(std::ssize(topology["nodes"].as_array()) - external)
                            .arg(external)
                            .arg(m_links.size());
        return topology;
    }

    JsonObject devices()
    {
        JsonObject devices;
        for (const Carried &node : m_nodes) {
            const YamlNode &values = node.source->values;
            if (isSwitch(*node.source) || node.source->kind() == u"host")
                continue;
            const QString host = values["mgmt-ipv4"].exists()   ? values["mgmt-ipv4"].text()
                                 : values["mgmt_ipv4"].exists() ? values["mgmt_ipv4"].text()
                                                                : m_file.containerPrefix + node.source->name;
            JsonObject device =
                containerDevice(node.name, node.type == u"external" ? node.source->kind() : node.type, host, draft);
            if (values["group"].exists())
                device["groups"] = json(values["group"].texts());
            devices[node.name.toStdString()] = std::move(device);
        }
        return devices;
    }

    Draft draft;

private:
    Carried &nodeAt(const ClabEnd &end) { return m_nodes[m_positions[end.node]]; }

    void classify(Carried &node)
    {
        static const QRegularExpression frrImage(R"((?:\A|[/_-])frr(?:outing)?(?:[:/@_-]|\z))");
        const ClabNode &source = *node.source;
        node.type = "external";
        if (source.kind() != u"linux" && !isFrrKind(source))
            return;
        node.startup = startupOf(source, m_file);
        if (isFrrKind(source) || !node.startup.frrConfigs.isEmpty() || source.values["image"].text().contains(frrImage))
            node.type = "frr";
        else if (!node.startup.ruleset.isEmpty())
            node.type = "nft-fw";
        else
            node.type = node.startup.sysctls.value("net.ipv4.ip_forward") == u"0" ? QString("host") : QString("linux");
    }

    /// What `export containerlab` has left beside the file.
    YamlNode exportedChecks()
    {
        const QString path = m_file.folder.filePath(usableName(m_file.name) + ".checks.yaml");
        if (!QFileInfo(path).isFile())
            return {};
        const auto text = readText(path);
        Diagnostics problems;
        YamlNode checks = text ? parseYaml(*text, problems) : YamlNode();
        if (checks["version"].integer() == 1 && !problems.hasErrors())
            return checks;
        draft.leaveOut(QFileInfo(path).fileName(), Tr::tr("It is not a file of checks that this Labgate can read."));
        return {};
    }

    QString endpointOf(const ClabEnd &end)
    {
        Carried &node = nodeAt(end);
        QString &name = node.interfaces[end.interface];
        // "GigabitEthernet2" is one character too long for Linux, and is known as "Gi2".
        static const QRegularExpression afterTwoLetters(R"((?<=\A..)\D+)");
        if (name.isEmpty())
            name = takeName(end.interface.size() > 15 ? QString(end.interface).remove(afterTwoLetters) : end.interface,
                            node.takenInterfaces, 15);
        if (!end.mac.isEmpty())
            node.portSetup << "ip link set dev " + name + " address " + end.mac;
        for (const QString &address : end.addresses) {
            if (node.type == u"external")
                draft.leaveOut(node.name + ':' + name,
                               Tr::tr("The address %1, as the lab does not run the node.").arg(address));
            else
                node.portSetup << "ip address replace " + address + " dev " + name;
        }
        return node.name + ':' + name;
    }

    void addLink(const QString &segment, const QStringList &endpoints, int mtu)
    {
        JsonObject link;
        if (!segment.isEmpty())
            link["segment"] = json(takeName(segment, m_segments));
        link["endpoints"] = json(endpoints);
        link["unnumbered"] = true;
        if (mtu > 0)
            link["mtu"] = mtu;
        m_links.push_back(std::move(link));
    }

    /// Switches that are cabled to each other make one segment, named after the first.
    QHash<QString, QString> switchGroups()
    {
        QHash<QString, QString> groups;
        for (const Carried &node : m_nodes) {
            if (isSwitch(*node.source))
                groups.insert(node.source->name, node.name);
        }
        for (const ClabLink &link : m_file.links) {
            const QString kept = groups.value(link.ends.front().node);
            const QString merged = groups.value(link.ends.back().node);
            if (!kept.isEmpty() && !merged.isEmpty())
                std::ranges::replace(groups, merged, kept);
        }
        return groups;
    }

    void addLinks()
    {
        const QHash<QString, QString> groups = switchGroups();
        QHash<QString, size_t> segments;
        for (const ClabLink &link : m_file.links) {
            QString group;
            QStringList endpoints;
            for (const ClabEnd &end : link.ends) {
                if (groups.contains(end.node))
                    group = groups[end.node];
                else
                    endpoints << endpointOf(end);
            }
            if (endpoints.isEmpty())
                continue;
            if (link.ends.size() == 1 && link.type != u"dummy")
                draft.leaveOut(endpoints.front(),
                               Tr::tr("Its %1 link leaves the lab, so the interface leads nowhere.").arg(link.type));
            if (segments.contains(group)) {
                m_links[segments[group]].as_object()["endpoints"].as_array().push_back(json(endpoints.front()));
                continue;
            }
            if (!group.isEmpty())
                segments.insert(group, m_links.size());
            const QString label = group.isEmpty() ? QString()
                                                  : m_nodes[m_positions[groups.key(group)]]
                                                        .source->values["labels"][QString::fromLatin1(segmentLabel)]
                                                        .text();
            addLink(!label.isEmpty()        ? label
                    : !group.isEmpty()      ? group
                    : endpoints.size() == 1 ? endpoints.front()
                                            : QString(),
                    endpoints, link.mtu);
        }
    }

    /// Without what acts on the management network, which the lab does not have.
    QStringList setupFor(Carried &node)
    {
        QStringList setup = node.portSetup;
        bool hasDefault = false;
        for (const QString &text : node.startup.setup) {
            const SetupCommand command = *SetupCommand::parse(text);
            const bool isDefault = command.object == u"route" &&
                                   (command.arguments.contains("default") || command.arguments.contains("0.0.0.0/0"));
            const bool removes = QString("delete").startsWith(command.arguments.front());
            if ((command.arguments.contains("eth0") && !node.interfaces.contains("eth0")) || (isDefault && removes)) {
                draft.leaveOut(node.name, Tr::tr("The lab has no management network: %1").arg(text));
            } else if (const QString made = command.createdInterface();
                       command.after("type") == u"dummy" && made == usableName(made, 15)) {
                // Not every kernel has dummy devices, and a port that leads nowhere does the same.
                addLink(node.name + '-' + made, {node.name + ':' + made}, 0);
            } else {
                hasDefault |= isDefault;
                // The container had a default route to change, through its management port.
                setup << (isDefault && command.arguments.front() == u"change"
                              ? QString(text).replace(" change ", " replace ")
                              : text);
            }
        }
        if (node.type == u"linux" && node.interfaces.size() == 1 && hasDefault &&
            node.startup.sysctls.value("net.ipv4.ip_forward") != u"1")
            node.type = "host";
        // A host without commands would be given a default route.
        return setup.isEmpty() && node.type == u"host" ? QStringList{"ip link set dev lo up"} : setup;
    }

    /// A path, or the text itself.
    std::optional<DraftFile> startupConfig(const Carried &node)
    {
        const QString &written = node.source->values["startup-config"].text();
        if (written.contains('\n'))
            return DraftFile{.content = written.toUtf8(), .isPrivate = true};
        if (QFileInfo(m_file.folder.filePath(written)).isFile())
            return DraftFile{.source = m_file.folder.filePath(written)};
        if (!written.isEmpty())
            draft.leaveOut(
                node.name,
                Tr::tr("Its startup-config is not a file here: %1").arg(written.section('@', -1).section('?', 0, 0)));
        return std::nullopt;
    }

    Json addFile(const Carried &node, const QString &suffix, const DraftFile &file)
    {
        const QString path = "configs/" + node.name + suffix;
        draft.files.insert(path, file);
        return json(path);
    }

    /// Copied into the draft, it is named when that is tried.
    static QString firstUnreadable(const QStringList &paths)
    {
        const auto found = std::ranges::find_if(paths, [](const QString &path) { return !readText(path); });
        return found == paths.end() ? paths.front() : *found;
    }

    Json frrConfigOf(const Carried &node)
    {
        const QStringList &paths = node.startup.frrConfigs;
        RouterConfig config;
        if (!paths.isEmpty()) {
            const auto read = readRouterConfig(node.name, paths, node.startup.daemonsFile, draft);
            config = read ? *read : RouterConfig{{.source = firstUnreadable(paths)}};
        } else if (const auto written = isFrrKind(*node.source) ? startupConfig(node) : std::nullopt) {
            const auto text =
                written->source.isEmpty() ? QString::fromUtf8(written->content) : readText(written->source);
            config = {*written, text ? unixText(*text) : QString()};
        } else {
            draft.guess(node.name, Tr::tr("It runs FRR, but no frr.conf is bound to it, so its config is empty."));
            config.file = {.content = "frr defaults traditional\n", .isPrivate = true};
        }
        m_configs.insert(node.name, config.text);
        return addFile(node, ".conf", config.file);
    }

    /// A firewall is left out, since nothing tells what it is meant to let through.
    JsonArray starterChecksOf(JsonView topology, const ImportChoices &choices) const
    {
        ConfigSource source;
        for (const JsonView node : topology["nodes"].items()) {
            if (node["type"].text() == u"external" || node["type"].text() == u"nft-fw")
                continue;
            const QString text = m_configs.value(node["name"].text());
            source.routers.push_back({node["name"].text(), node["config"].textOrEmpty(), {}, text, outlineOf(text)});
            source.routers.back().system.addCommands(node["setup"].texts());
        }
        for (const JsonView link : topology["links"].items())
            source.cables.push_back(link["endpoints"].texts());
        return starterChecksFor(source, choices);
    }

    void describeExternal(const Carried &node, JsonObject &entry)
    {
        const YamlNode &values = node.source->values;
        for (const QString &key : QStringList{"kind", "image"}) {
            if (!values[key].text().trimmed().isEmpty())
                entry[key.toStdString()] = json(values[key].text().simplified());
        }
        if (const auto config = startupConfig(node)) {
            // containerlab tells a partial config, and its format, by the file's name.
            const QString suffix = config->source.isEmpty() ? QString("partial.cfg")
                                                            : usableName(QFileInfo(config->source).completeSuffix());
            entry["startup_config"] = addFile(node, '.' + suffix, *config);
        }
        JsonObject aliases;
        for (auto interface = node.interfaces.begin(); interface != node.interfaces.end(); ++interface) {
            if (interface.key() != *interface)
                aliases[interface->toStdString()] = json(interface.key());
        }
        if (!aliases.empty())
            entry["aliases"] = aliases;
        draft.leaveOut(node.name,
                       Tr::tr("The lab cannot run the kind '%1', so it is only drawn and put in the testbed.")
                           .arg(values["kind"].text()));
    }

    void listTheRest(const Carried &node)
    {
        QStringList known{"kind", "image", "group", "mgmt-ipv4", "mgmt_ipv4", "labels"};
        if (node.type != u"external")
            known << "binds" << "exec" << "cmd" << "sysctls";
        if (node.type == u"external" || isFrrKind(*node.source))
            known << "startup-config";
        QStringList keys;
        for (const YamlEntry &entry : node.source->values.entries()) {
            if (!known.contains(entry.key.text()))
                keys << entry.key.text();
        }
        if (!keys.isEmpty())
            draft.leaveOut(node.name, Tr::tr("Keys: %1.").arg(keys.join(", ")));
        for (const QString &script : node.startup.outerScripts)
            draft.advise(node.name,
                         Tr::tr("The 'docker exec' lines of %1 are taken as part of its start.").arg(script));
        for (const QString &bind : node.startup.unusedBinds)
            draft.leaveOut(node.name, Tr::tr("The bind %1").arg(bind));
        for (const QString &command : node.startup.unusedCommands)
            draft.leaveOut(node.name, Tr::tr("The command %1").arg(command));
        if (node.type == u"frr" && !node.startup.ruleset.isEmpty())
            draft.leaveOut(node.name, Tr::tr("Its nftables rules, since a lab's router has none."));
        for (auto sysctl = node.startup.sysctls.begin(); sysctl != node.startup.sysctls.end(); ++sysctl) {
            const bool isForwarding =
                sysctl.key() == u"net.ipv4.ip_forward" || sysctl.key() == u"net.ipv6.conf.all.forwarding";
            if (isForwarding ? (*sysctl == u"0") != (node.type == u"host")
                             : *sysctl != u"0" || !sysctl.key().endsWith(".rp_filter"))
                draft.leaveOut(node.name, Tr::tr("The sysctl %1=%2").arg(sysctl.key(), *sysctl));
        }
    }

    JsonObject nodeOf(Carried &node)
    {
        const QStringList setup = node.type == u"external" ? QStringList() : setupFor(node);
        JsonObject entry{{"name", json(node.name)}, {"type", json(node.type)}};
        if (const YamlNode &asn = node.source->values["labels"][QString::fromLatin1(asnLabel)];
            asn.exists() && node.type == u"frr")
            entry["asn"] = asn.text().toLongLong();
        if (node.type == u"external")
            describeExternal(node, entry);
        else if (node.type == u"frr")
            entry["config"] = frrConfigOf(node);
        else if (node.type == u"nft-fw")
            entry["ruleset"] = addFile(node, ".nft", {.source = node.startup.ruleset});
        else if (!node.source->values["image"].isNull())
            draft.leaveOut(node.name, Tr::tr("The programs of the image %1. A bare Linux node stands in.")
                                          .arg(node.source->values["image"].text()));
        if (!setup.isEmpty())
            entry["setup"] = json(setup);
        listTheRest(node);
        return entry;
    }

    const ClabFile &m_file;
    std::vector<Carried> m_nodes;
    QHash<QString, size_t> m_positions;
    /// The text of each router's config.
    QHash<QString, QString> m_configs;
    JsonArray m_links;
    QSet<QString> m_segments;
};

} // namespace

JsonObject containerDevice(const QString &name, const QString &kind, const QString &host, Draft &draft)
{
    struct Platform {
        QRegularExpression kinds;
        QString os;
        QString user;
    };
    static const std::vector<Platform> platforms{{QRegularExpression("^frr$"), "frr", "root"},
                                                 {QRegularExpression("^(linux|host|nft-fw)$"), "linux", "root"},
                                                 {QRegularExpression("[cv]eos$"), "eos", "admin"},
                                                 {QRegularExpression("crpd|csrx"), "junos", "root"},
                                                 {QRegularExpression("juniper|junos|vmx|vqfx|vsrx"), "junos", "admin"},
                                                 {QRegularExpression("c8000$"), "iosxr", "cisco"},
                                                 {QRegularExpression("xrd|xrv"), "iosxr", "clab"},
                                                 {QRegularExpression("n9kv|nxos"), "nxos", "admin"},
                                                 {QRegularExpression("csr|c8000v|cat9kv|iol$"), "iosxe", "admin"},
                                                 {QRegularExpression("vios"), "ios", "admin"}};
    const auto known =
        std::ranges::find_if(platforms, [&](const Platform &platform) { return kind.contains(platform.kinds); });
    const Platform platform = known != platforms.end() ? *known : Platform{{}, usableName(kind), "admin"};
    if (known == platforms.end())
        draft.advise(
            name,
            Tr::tr("Labgate has no profile for '%1'. Add one before using the device over SSH.").arg(platform.os));
    return {{"os", json(platform.os)},
            {"credentials", JsonObject{{"default", JsonObject{{"username", json(platform.user)}}}}},
            {"connections",
             JsonObject{{"ssh", JsonObject{{"protocol", "ssh"}, {"host", json(QString(host).replace("${", "$${"))}}}}}};
}

Draft draftFromContainerlab(const ClabFile &file, const ImportChoices &choices)
{
    Importer importer(file);
    Draft &draft = importer.draft;
    draft.mainFile = QString::fromLatin1(topologyFileName);
    draft.files.insert(draft.mainFile, {topologyText(importer.topology(choices))});
    const JsonObject testbed{{"name", json(usableName(file.name))}, {"devices", importer.devices()}};
    draft.files.insert("testbed.yaml", {blockYaml(testbed).toUtf8()});
    for (const YamlEntry &entry : file.root.entries()) {
        if (!QStringList{"name", "prefix", "topology"}.contains(entry.key.text()))
            draft.leaveOut({}, Tr::tr("The section '%1'.").arg(entry.key.text()));
    }
    if (!file.unsetVariables.isEmpty())
        draft.advise({}, Tr::tr("These variables are not set, and stay as they are written: %1.")
                             .arg(file.unsetVariables.join(", ")));
    draft.advise("testbed.yaml",
                 Tr::tr("It reaches the deployed containers over SSH, as each kind's usual user. Passwords "
                        "are asked for, and a Linux or FRR image needs an SSH server."));
    return std::move(draft);
}

} // namespace labgate
