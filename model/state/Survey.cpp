#include "Survey.h"

#include "core/Address.h"
#include "core/Tr.h"
#include "core/yaml/YamlWriter.h"

#include <set>

namespace labgate::state {
namespace {

using Port = Survey::Port;

/// What a device told beyond its entry in the survey.
struct Told {
    QString hostname;
    JsonArray interfaces;
    JsonArray cables;
};

bool isManagement(JsonView interface)
{
    static const QRegularExpression port(R"((?i)\A(mgmt|management|fxp0|em0|v?me\d?(\.|\z)))");
    static const QRegularExpression vrf(R"((?i)mgmt|management)");
    static const QRegularExpression description(R"((?i)\A\W*(mgmt|management|oob)\b)");
    return interface["interface"].text().contains(port) || interface["vrf"].text().contains(vrf) ||
           interface["description"].text().contains(description);
}

/// Junos has a port's addresses on its unit 0.
QString portOf(const QString &interface)
{
    return interface.endsWith(u".0") ? interface.chopped(2) : interface;
}

QString bareName(const QString &system)
{
    static const QRegularExpression domainOrSerial(R"([.(].*)");
    return system.toLower().remove(domainOrSerial);
}

void giveShortNames(Survey::Device &device)
{
    static const QRegularExpression longWord(R"(\A([A-Za-z]{2})[A-Za-z-]{3,}(?=\d))");
    static const QRegularExpression other(R"([^A-Za-z0-9_.-])");
    constexpr qsizetype longest = 15;
    QSet<QString> taken;
    for (auto [name, interface] : device.interfaces.asKeyValueRange()) {
        QString &brief = interface.shortName;
        brief = QString(name).replace(longWord, "\\1").replace(other, "-");
        for (qsizetype n = taken.size(); brief.size() > longest || taken.contains(brief); ++n)
            brief = "if" + QString::number(n);
        taken << brief;
    }
}

Told readDevice(labgate::Device &device, Survey::Device &entry, const RunContext &context)
{
    const Ask ask = askingOnce(device, context);
    const auto read = [&](const QString &topic) {
        // A device that is out of reach is waited for once.
        auto answer = entry.failure.isEmpty() ? readState(entry.os, {topic}, ask) : Answer();
        const Result<> whole = answer ? answer->understood() : answer.error();
        if (!whole && (topic == u"interfaces" || whole.error().kind == ErrorKind::Failed))
            entry.failure = whole.error().message;
        return answer ? std::move(answer->records) : JsonArray();
    };
    Told told{.interfaces = read("interfaces"), .cables = read("lldp_neighbors")};
    for (const JsonView one : read("bgp_neighbors")) {
        if (one["state"].text() != u"Established")
            entry.sessionsDown << "BGP " + one["neighbor"].text() + ": " + one["state"].text();
    }
    for (const JsonView one : read("ospf_neighbors")) {
        if (one["state"].text() != u"Full" && one["state"].text() != u"2-Way")
            entry.sessionsDown << "OSPF " + one["router_id"].text() + ": " + one["state"].text();
    }
    for (const JsonView one : read("hostname"))
        told.hostname = one["hostname"].text();
    for (const JsonView one : told.interfaces) {
        if (isManagement(one))
            continue;
        Survey::Interface &interface = entry.interfaces[portOf(one["interface"].text())];
        interface.isUp = interface.isUp && one["enabled"].isTrue() && one["up"].isTrue();
        for (const QString &text : one["addresses"].texts()) {
            if (!text.startsWith(u"fe80:") && !text.startsWith(u"127.") && text != u"::1/128" && text.contains('/'))
                interface.addresses << text;
        }
    }
    giveShortNames(entry);
    return told;
}

class Linker
{
public:
    Linker(Survey &survey, const std::vector<Told> &told) : m_survey(survey), m_told(told)
    {
        // The testbed's names win over host names.
        for (size_t i = 0; i < told.size(); ++i)
            m_positions.insert(bareName(told[i].hostname), i);
        for (size_t i = 0; i < told.size(); ++i)
            m_positions.insert(bareName(survey.devices[i].name), i);
    }

    void linkByLldp()
    {
        for (size_t i = 0; i < m_told.size(); ++i) {
            for (const JsonView cable : m_told[i].cables) {
                const auto far = m_positions.constFind(bareName(cable["system"].text()));
                const QString own = portOf(cable["interface"].text());
                if (far == m_positions.cend() || !m_survey.devices[i].interfaces.contains(own))
                    continue;
                if (const QString port = farPort(*far, cable["port"].text(), i); !port.isEmpty() && *far != i)
                    join({{i, own}, {*far, port}});
            }
        }
    }

    void linkBySubnets()
    {
        std::map<IpPrefix, std::vector<std::pair<Port, IpAddress>>> subnets;
        for (size_t i = 0; i < m_survey.devices.size(); ++i) {
            for (const auto &[name, interface] : m_survey.devices[i].interfaces.asKeyValueRange()) {
                for (const QString &text : std::as_const(interface.addresses)) {
                    if (const auto address = IpPrefix::parse(text); address->length < address->address.bits())
                        subnets[address->network()].push_back({{i, name}, address->address});
                }
            }
        }
        const std::set<std::pair<size_t, size_t>> cabled = m_neighbors;
        for (const auto &[subnet, members] : subnets) {
            std::set<IpAddress> addresses;
            std::set<size_t> devices;
            std::vector<Port> ports;
            for (const auto &[port, address] : members) {
                addresses.insert(address);
                devices.insert(port.first);
                ports.push_back(port);
            }
            // An address that repeats is an anycast gateway, or a subnet that is used in several places. Between
            // devices that LLDP has joined, a subnet lies on a VLAN or a bundle of those cables.
            const bool isPlain = addresses.size() == members.size() && devices.size() == members.size();
            if (isPlain && ports.size() > 1 &&
                !(ports.size() == 2 && cabled.contains({ports[0].first, ports[1].first})))
                join(ports);
        }
    }

    void finish()
    {
        std::erase_if(m_survey.links, [](const std::vector<Port> &link) { return link.empty(); });
    }

private:
    /// LLDP may name a port by its MAC address, its description or a number. Then the far end's own list may tell.
    QString farPort(size_t device, const QString &written, size_t asker) const
    {
        const auto &interfaces = m_survey.devices[device].interfaces;
        const QString name = portOf(fullInterfaceName(written, interfaceNamesOf(m_survey.devices[device].os)));
        if (interfaces.contains(name))
            return name;
        QStringList back;
        for (const JsonView cable : m_told[device].cables) {
            if (m_positions.value(bareName(cable["system"].text()), device) == asker &&
                interfaces.contains(portOf(cable["interface"].text())))
                back << portOf(cable["interface"].text());
        }
        const bool isManagementPort = std::ranges::any_of(
            m_told[device].interfaces, [&](JsonView one) { return portOf(one["interface"].text()) == name; });
        return back.size() == 1 && !isManagementPort ? back.front() : QString();
    }

    /// Links that share a port become one segment.
    void join(const std::vector<Port> &ports)
    {
        std::set<Port> all(ports.begin(), ports.end());
        for (const Port &port : ports) {
            if (const auto known = m_links.find(port); known != m_links.end()) {
                const std::vector<Port> earlier = std::exchange(m_survey.links[known->second], {});
                all.insert(earlier.begin(), earlier.end());
            }
        }
        for (const Port &port : all)
            m_links[port] = m_survey.links.size();
        m_neighbors.insert(std::minmax(ports[0].first, ports[1].first));
        m_survey.links.emplace_back(all.begin(), all.end());
    }

    Survey &m_survey;
    const std::vector<Told> &m_told;
    QHash<QString, size_t> m_positions;
    std::map<Port, size_t> m_links;
    std::set<std::pair<size_t, size_t>> m_neighbors;
};

} // namespace

QString Survey::endpoint(const Port &port) const
{
    return devices[port.first].name + ':' + devices[port.first].interfaces[port.second].shortName;
}

QString Survey::topologyText(const QString &name) const
{
    std::set<Port> linked;
    JsonArray linkList;
    for (const std::vector<Port> &ports : links) {
        linked.insert(ports.begin(), ports.end());
        JsonObject link{{"endpoints", json(mapped(ports, [this](const Port &port) { return endpoint(port); }))},
                        {"unnumbered", true}};
        if (ports.size() > 2)
            link["segment"] = "lan" + std::to_string(linkList.size() + 1);
        linkList.push_back(std::move(link));
    }
    JsonArray nodes;
    for (size_t i = 0; i < devices.size(); ++i) {
        JsonObject node{{"name", json(devices[i].name)}, {"type", "external"}};
        const auto table = [&](const char *key) -> JsonObject & {
            return node[key].is_null() ? node[key].emplace_object() : node[key].get_object();
        };
        for (const auto &[own, interface] : devices[i].interfaces.asKeyValueRange()) {
            if (linked.contains({i, own}) && own != interface.shortName)
                table("aliases")[interface.shortName.toStdString()] = json(own);
            if (!interface.addresses.isEmpty())
                table("addresses")[interface.shortName.toStdString()] =
                    interface.addresses.size() == 1 ? json(interface.addresses.front()) : json(interface.addresses);
        }
        nodes.push_back(std::move(node));
    }
    return blockYaml(JsonObject{{"name", json(name)}, {"nodes", std::move(nodes)}, {"links", std::move(linkList)}});
}

Result<Survey> survey(DeviceSet &devices, std::vector<Survey::Device> listed, const RunContext &context)
{
    constexpr size_t atOnce = 32;
    Survey whole{std::move(listed)};
    std::vector<Told> told(whole.devices.size());
    LABGATE_TRY(forEachParallel(told.size(), atOnce, [&](size_t i) -> Result<> {
        told[i] = readDevice(*LABGATE_GET(devices.device(whole.devices[i].name)), whole.devices[i], context);
        return context.stop.stop_requested() ? Result<>(cancelled()) : Result<>();
    }));
    Linker linker(whole, told);
    linker.linkByLldp();
    linker.linkBySubnets();
    linker.finish();
    return whole;
}

} // namespace labgate::state
