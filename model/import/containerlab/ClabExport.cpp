#include "Containerlab.h"

#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "core/yaml/YamlWriter.h"
#include "topology/Stub.h"
#include "topology/configs/NodeConfigs.h"
#include "topology/devices/Devices.h"

#include <algorithm>

namespace labgate {
namespace {

/// Where the routers find the keys that may log in.
const QString keysInside = "/etc/labgate/authorized_keys";

class Exporter
{
public:
    Exporter(const GateFile &file, const ExportOptions &options)
        : m_file(file), m_topology(file.topology), m_options(options)
    {
        for (const Node &node : m_topology.nodes)
            m_names << node.name;
    }

    Result<Draft> run()
    {
        for (const Node &node : m_topology.nodes) {
            auto entry = LABGATE_GET(node.type == NodeType::External ? externalNode(node) : linuxNode(node));
            m_nodes[node.name.toStdString()] = std::move(entry);
            const QString kind = node.runsFrr()                    ? QString("frr")
                                 : node.type == NodeType::External ? node.values["kind"].text()
                                                                   : QString("linux");
            m_devices[node.name.toStdString()] =
                containerDevice(node.name, kind, "clab-" + m_topology.name + '-' + node.name, m_draft);
        }
        for (const Link &link : m_topology.links)
            link.segment.isEmpty() ? addCable(link) : addSegment(link);

        const JsonObject lab{{"name", json(m_topology.name)},
                             {"topology", JsonObject{{"nodes", m_nodes}, {"links", m_links}}}};
        m_draft.mainFile = m_topology.name + ".clab.yml";
        // containerlab replaces variables everywhere in its file.
        m_draft.files.insert(m_draft.mainFile, {blockYaml(lab).replace('$', "$$").toUtf8()});
        m_draft.files.insert("testbed.yaml",
                             {blockYaml(JsonObject{{"name", json(m_topology.name)}, {"devices", m_devices}}).toUtf8()});
        addChecks();
        m_draft.summary = Tr::tr("Containers: %1, links: %2").arg(m_nodes.size()).arg(m_links.size());
        if (m_draft.files.contains("authorized_keys"))
            m_draft.advise(
                "authorized_keys",
                Tr::tr(
                    "Put your public SSH key there before deploying, so that the testbed can log in to the routers."));
        if (m_topology.values["exclude"].exists())
            m_draft.advise({}, Tr::tr("The configs are whole, with the lines that the embedded lab excludes."));
        return std::move(m_draft);
    }

private:
    QString addFile(const Node &node, const QString &name, const QString &text)
    {
        QString path = "configs/" + node.name + '/' + name;
        m_draft.files.insert(path, {text.toUtf8()});
        if (maskSecrets(text) != text)
            m_draft.advise(path, Tr::tr("It holds secrets, as the router's own config does."));
        return path;
    }

    Result<QStringList> frrBinds(const Node &node)
    {
        QString config = configOf(node, m_topology).text;
        if (node.stub) {
            const auto routes = LABGATE_GET(loadStubRoutes(*node.stub));
            config = standaloneStubConfig(*node.stub, routes);
            m_draft.advise(
                node.name,
                Tr::tr("The stub is a plain FRR router there, with its %L1 routes in its config.").arg(routes.size()));
        }
        QString daemons;
        for (const QString &daemon : daemonsNeededBy(config))
            daemons += daemon + "=yes\n";
        m_draft.files.insert("authorized_keys", {"# Public keys that may log in to the routers as root.\n"});
        return QStringList{addFile(node, "frr.conf", config) + ":/etc/frr/frr.conf",
                           addFile(node, "daemons", daemons + "vtysh_enable=yes\n") + ":/etc/frr/daemons",
                           addFile(node, "vtysh.conf", "service integrated-vtysh-config\n") + ":/etc/frr/vtysh.conf",
                           "authorized_keys:" + keysInside + ":ro"};
    }

    QStringList commandsOf(const Node &node) const
    {
        QStringList commands;
        // FRR may have set an address by the time that these run.
        for (QString line : setupCommands(node, m_topology).split('\n', Qt::SkipEmptyParts))
            commands << "ip " + line.replace("address add ", "address replace ");
        commands << deviceCommands(node.values) << node.values["setup"].texts();
        for (const QString &line : announceCommands(node, m_topology).split('\n', Qt::SkipEmptyParts))
            commands << "ip " + line;
        return commands;
    }

    Result<JsonObject> linuxNode(const Node &node)
    {
        const QString usual = node.runsFrr() ? m_options.frrImage : m_options.linuxImage;
        const int forwards = node.type == NodeType::Host ? 0 : 1;
        JsonObject entry{{"kind", "linux"},
                         {"image", json(node.values["image"].exists() ? node.values["image"].text() : usual)}};
        if (m_topology.port(node.name, "eth0")) {
            entry["network-mode"] = "none";
            m_draft.advise(node.name,
                           Tr::tr("It uses eth0, so it has no management port, and the testbed cannot reach it."));
        }
        entry["sysctls"] = JsonObject{{"net.ipv4.ip_forward", forwards}, {"net.ipv6.conf.all.forwarding", forwards}};
        QStringList commands = commandsOf(node);
        if (node.runsFrr()) {
            const auto binds = LABGATE_GET(frrBinds(node));
            entry["binds"] = json(binds);
            commands << "install -D -m 600 " + keysInside + " /root/.ssh/authorized_keys";
        } else if (node.type == NodeType::Firewall) {
            entry["binds"] = json(
                QStringList{addFile(node, "ruleset.nft", configOf(node, m_topology).text) + ":/etc/nftables.conf:ro"});
            commands << "nft -f /etc/nftables.conf";
        }
        entry["exec"] = json(commands);
        if (node.type == NodeType::Frr && node.values["asn"].exists())
            entry["labels"] = JsonObject{{asnLabel, json(node.values["asn"].text())}};
        return entry;
    }

    Result<JsonObject> externalNode(const Node &node)
    {
        if (!node.values["kind"].exists())
            return badInput(Tr::tr("The external device %1 needs a 'kind', such as nokia_srlinux.").arg(node.name));
        JsonObject entry{{"kind", json(node.values["kind"].text())}};
        if (node.values["image"].exists())
            entry["image"] = json(node.values["image"].text());
        if (node.values["startup_config"].exists()) {
            const QFileInfo config(QFileInfo(m_file.path).dir(), node.values["startup_config"].text());
            if (!config.isFile())
                return badInput(Tr::tr("%1 is not a file.").arg(config.filePath()));
            const QString path = "configs/" + node.name + '/' + usableName(config.fileName());
            m_draft.files.insert(path, {.source = config.filePath()});
            entry["startup-config"] = json(path);
        }
        return entry;
    }

    QString endpointOf(const Port &port) const
    {
        const YamlNode &alias = m_topology.node(port.node)->values["aliases"][port.interface];
        return alias.exists() ? port.node + ':' + alias.text() : port.endpoint();
    }

    void addLink(const Link &link, const QString &near, const QString &far)
    {
        JsonObject entry{{"endpoints", json(QStringList{near, far})}};
        const bool hasVendor = std::ranges::any_of(
            link.ports, [this](const Port &port) { return m_topology.node(port.node)->type == NodeType::External; });
        if (const int mtu = largestMtu(link); mtu > 0 || !hasVendor)
            // containerlab would give a link 9,500 bytes.
            entry["mtu"] = mtu > 0 ? mtu : usualMtu;
        m_links.push_back(std::move(entry));
    }

    void addCable(const Link &link) { addLink(link, endpointOf(link.ports[0]), endpointOf(link.ports[1])); }

    /// containerlab's own bridge kind needs a bridge on the host, which Kubernetes has no place for.
    void addSegment(const Link &link)
    {
        const QString name = takeName(link.segment, m_names);
        QStringList commands{"ip link add name br0 up type bridge mcast_snooping 0"};
        for (const Port &port : link.ports) {
            const QString interface = QString("eth%1").arg(commands.size());
            commands << "ip link set dev " + interface + " master br0";
            addLink(link, endpointOf(port), name + ':' + interface);
        }
        m_nodes[name.toStdString()] = JsonObject{{"kind", "linux"},
                                                 {"image", json(m_options.linuxImage)},
                                                 {"exec", json(commands)},
                                                 {"labels", JsonObject{{segmentLabel, json(link.segment)}}}};
    }

    void addChecks()
    {
        const JsonObject resolved = m_file.resolved();
        JsonObject checks{{"version", 1}};
        for (const char *key : {"intent", "exclude", "tests", "scenarios"}) {
            if (resolved.contains(key))
                checks[key] = resolved.at(key);
        }
        m_draft.files.insert(m_topology.name + ".checks.yaml", {topologyText(checks)});
    }

    const GateFile &m_file;
    const Topology &m_topology;
    const ExportOptions &m_options;
    Draft m_draft;
    QSet<QString> m_names;
    JsonObject m_nodes;
    JsonObject m_devices;
    JsonArray m_links;
};

} // namespace

Result<Draft> draftForContainerlab(const GateFile &file, const ExportOptions &options)
{
    if (file.problems.hasErrors())
        return badInput(file.problems.format(file.path));
    return Exporter(file, options).run();
}

} // namespace labgate
