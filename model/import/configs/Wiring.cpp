#include "Inference.h"

#include "core/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate::inference {
namespace {

constexpr qint64 firstExampleAs = 64496;

/// A host address, or one that every link has, leads to no other port.
bool makesSubnet(const IpPrefix &address)
{
    return address.length < address.address.bits() && !isLinkLocal(address.address);
}

/// A port on which a protocol runs, but which no subnet ties to another.
struct LoosePort {
    Router *router;
    QString interface;
    const OutlinedNeighbor *neighbor = nullptr;
    /// The words of its descriptions, in lower case.
    QStringList words;
    /// The router that they name, if exactly one.
    QString named;
    bool lacksAddress = false;
    /// It belongs to a bridge, where a wrong guess could close a loop.
    bool isSwitched = false;

    End end() const { return {router->name(), interface}; }
};

class Pairer
{
public:
    explicit Pairer(Network &network) : m_network(network)
    {
        for (const Router &router : network.routers) {
            m_names.insert(router.outline().hostname.toLower().section('.', 0, 0), router.name());
            m_scope.nodeTypes.insert(router.name(), "frr");
            m_asNumbers << router.outline().asn;
        }
        for (const Router &router : network.routers)
            m_names.insert(router.name().toLower(), router.name());
        m_names.remove({});
        for (Router &router : network.routers)
            addPortsOf(router);
    }

    void pairAll()
    {
        const auto before = std::ssize(m_network.draft.questions);
        // What a person has said comes before any guess.
        QHash<QString, size_t> order;
        for (const bool answered : {true, false}) {
            for (const LoosePort &port : m_ports) {
                const QString id = port.end().endpoint();
                order[id] = size_t(&port - m_ports.data());
                if (m_network.choices.answers.value(id).trimmed().isEmpty() != answered &&
                    (answered || !m_taken.contains(id)))
                    ask(port);
            }
        }
        std::ranges::sort(m_network.draft.questions.begin() + before, m_network.draft.questions.end(), {},
                          [&](const ImportQuestion &question) { return order[question.id]; });
        // Even with nobody at the far end, the interface should exist.
        for (const LoosePort &port : m_ports)
            m_network.cables.emplace_back(port.end(), port.end());
    }

private:
    void addPortsOf(Router &router)
    {
        std::map<QString, LoosePort> ports;
        for (const auto &[name, interface] : router.outline().interfaces) {
            // A loopback or dummy has a protocol only to be announced.
            static const QRegularExpression inner(R"(\A(?:lo|dummy|loop))", QRegularExpression::CaseInsensitiveOption);
            if (!interface.protocols.isEmpty() && !interface.isPassive && interface.peers.empty() &&
                !name.contains(inner))
                ports[name] = {&router,
                               name,
                               nullptr,
                               {},
                               {},
                               interface.protocols.contains("ospf") &&
                                   std::ranges::count(router.addresses, name, &InterfaceAddresses::value_type::first) ==
                                       0};
        }
        for (const OutlinedNeighbor &neighbor : router.outline().neighbors) {
            if (neighbor.isInterface())
                ports[neighbor.name] = {&router, neighbor.name, &neighbor};
        }
        for (const auto &[interface, address] : router.addresses) {
            const auto loose = ports.find(interface);
            if (loose != ports.end() && makesSubnet(address))
                ports.erase(loose);
        }
        moveToPorts(router, ports);
        for (auto &[name, port] : ports) {
            if (usableName(name, 15) == name && !m_network.cabled.contains(port.end().endpoint())) {
                describe(port);
                m_ofRouter[router.name()] << m_ports.size();
                m_naming[port.named] << m_ports.size();
                m_ports.push_back(port);
            }
        }
    }

    /// What is asked about a stacked interface is where the port under it leads.
    static void moveToPorts(Router &router, std::map<QString, LoosePort> &ports)
    {
        QSet<QString> onSubnets;
        for (const auto &[interface, address] : router.addresses)
            onSubnets += setOf(makesSubnet(address) ? router.plainPortsUnder(interface) : QStringList());
        for (const auto &[name, device] : router.devices) {
            if (!router.isStacked(name))
                continue;
            const auto upper = ports.extract(name);
            const bool isBridge = device.kind == state::KernelDevice::Kind::Bridge;
            for (const state::KernelDevice *member :
                 isBridge ? state::membersOf(router.devices, name) : std::vector{&device}) {
                const QString port = router.portsUnder(member->name).value(0);
                if (!port.isEmpty() && !onSubnets.contains(port) && (upper || isBridge))
                    ports.try_emplace(port, LoosePort{.router = &router,
                                                      .interface = port,
                                                      .neighbor = upper ? upper.mapped().neighbor : nullptr,
                                                      .isSwitched = isBridge});
            }
        }
    }

    void describe(LoosePort &port) const
    {
        static const QRegularExpression gap(R"([^\w.-]+)");
        static const QRegularExpression joint("[._-]");
        const auto written = port.router->outline().interfaces.find(port.interface);
        const QString text =
            port.router->source->livePeers.value(port.interface) + ' ' + port.interface + ' ' +
            (written == port.router->outline().interfaces.end() ? QString() : written->second.description) + ' ' +
            (port.neighbor ? port.neighbor->settings.value("description") : QString());
        QSet<QString> named;
        for (const QString &word : text.toLower().split(gap, Qt::SkipEmptyParts)) {
            // "to-spine1" and "spine1.example.net" name spine1 too.
            const QStringList parts =
                m_names.contains(word) ? QStringList{word} : word.split(joint) << word << word.section(joint, 1);
            port.words << parts;
            for (const QString &part : parts)
                named << m_names.value(part);
        }
        named -= QSet<QString>{{}, port.router->name()};
        port.named = named.size() == 1 ? *named.begin() : QString();
    }

    static bool accepts(const LoosePort &port, const LoosePort &far)
    {
        if (port.router == far.router || bool(port.neighbor) != bool(far.neighbor) ||
            (!port.named.isEmpty() && port.named != far.router->name()))
            return false;
        return !port.neighbor || (port.neighbor->remoteAs ? port.neighbor->remoteAs == far.neighbor->localAs
                                                          : port.neighbor->localAs != far.neighbor->localAs);
    }

    /// The ports that it names or that name it or, without such, the first of all that fit.
    std::vector<const LoosePort *> candidatesFor(const LoosePort &port) const
    {
        constexpr size_t most = 200;
        std::vector<const LoosePort *> found;
        const auto consider = [&](const LoosePort &far) {
            if (accepts(port, far) && accepts(far, port) && !m_taken.contains(far.end().endpoint()))
                found.push_back(&far);
        };
        for (const size_t position :
             port.named.isEmpty() ? m_naming.value(port.router->name()) : m_ofRouter.value(port.named))
            consider(m_ports[position]);
        const bool isSettled = !found.empty() || !port.named.isEmpty();
        for (size_t i = 0; !isSettled && i < m_ports.size() && found.size() < most; ++i)
            consider(m_ports[i]);
        return found;
    }

    QString guessFor(const LoosePort &port, std::vector<const LoosePort *> candidates) const
    {
        if (port.neighbor && port.neighbor->remoteAs && !m_asNumbers.contains(port.neighbor->remoteAs))
            return QString("AS%1").arg(port.neighbor->remoteAs);
        // A router that is alone in its folder has all its peers outside.
        if (port.neighbor && !port.neighbor->isInternal && m_network.routers.size() == 1)
            return QString("AS%1").arg(firstExampleAs + (port.neighbor->localAs == firstExampleAs ? 1 : 0));
        if (port.lacksAddress || candidates.empty() ||
            ((port.isSwitched || candidates.front()->isSwitched) && port.named.isEmpty()) ||
            !std::ranges::all_of(candidates,
                                 [&](const LoosePort *far) { return far->router == candidates.front()->router; }))
            return {};
        std::ranges::stable_partition(candidates, [&](const LoosePort *far) {
            return port.words.contains(far->interface.toLower()) || far->words.contains(port.interface.toLower());
        });
        // With nothing to go by, the far port must have no other choice either.
        const LoosePort &far = *candidates.front();
        const bool isNamed = !port.named.isEmpty() || !far.named.isEmpty();
        if (!isNamed && !std::ranges::all_of(candidatesFor(far),
                                             [&](const LoosePort *near) { return near->router == port.router; }))
            return {};
        return far.end().endpoint();
    }

    void ask(const LoosePort &port)
    {
        const std::vector<const LoosePort *> candidates = candidatesFor(port);
        QStringList choices = mapped(candidates, [](const LoosePort *far) { return far->end().endpoint(); });
        ImportQuestion question{
            .id = port.end().endpoint(), .choices = choices << "none", .guess = guessFor(port, candidates)};
        if (port.lacksAddress) {
            question.text =
                Tr::tr("OSPF runs on %1, but the config gives it no address. Which has it?").arg(port.interface);
            question.form = Tr::tr("an address such as 10.0.0.1/30, a far end such as r2:eth1, both, or none");
        } else {
            question.text = (port.isSwitched ? Tr::tr("%1 is a bridge's port. What is at its far end?")
                                             : Tr::tr("%1 is unnumbered. What is at its far end?"))
                                .arg(port.interface);
            question.form =
                port.neighbor
                    ? Tr::tr("an endpoint such as r2:swp1, an outside AS such as AS64500, an address, or none")
                    : Tr::tr("an endpoint such as r2:swp1, an address such as 10.0.0.1/30, or none");
        }
        m_network.ask(question, [&](const QString &answer) { return apply(port, answer); });
    }

    Result<> apply(const LoosePort &port, const QString &answer)
    {
        std::vector<IpPrefix> addresses;
        std::vector<End> ends;
        qint64 asn = 0;
        for (const QString &word : answer.toLower() == u"none" ? QStringList() : answer.simplified().split(' ')) {
            if (const auto address = IpPrefix::parse(word); address && word.contains('/')) {
                addresses.push_back(*address);
            } else if (port.neighbor && asIn(word)) {
                asn = asIn(word);
            } else {
                LABGATE_TRY(readScalar(word, Field("endpoint", FieldType::Endpoint), m_scope));
                ends.push_back({word.section(':', 0, 0), word.section(':', 1)});
                if (ends.back().interface == u"lo" || ends.back() == port.end() ||
                    m_network.router(ends.back().node)->isStacked(ends.back().interface))
                    return badInput(Tr::tr("%1 cannot be the far end.").arg(word));
            }
        }
        m_taken << port.end().endpoint();
        for (const IpPrefix &address : addresses)
            m_network.addAddress(*port.router, port.interface, address, true);
        for (const End &far : ends) {
            m_network.cables.emplace_back(port.end(), far);
            m_taken << far.endpoint();
        }
        if (asn)
            m_network.outsidePorts.insert(port.end().endpoint(), asn);
        return {};
    }

    Network &m_network;
    QHash<QString, QString> m_names;
    QSet<qint64> m_asNumbers;
    std::vector<LoosePort> m_ports;
    /// Positions in m_ports, by router.
    QHash<QString, QList<size_t>> m_ofRouter;
    QHash<QString, QList<size_t>> m_naming;
    FieldScope m_scope;
    QSet<QString> m_taken;
};

/// Disjoint sets of ports.
class Joiner
{
public:
    void join(const End &a, const End &b)
    {
        const size_t first = rootOf(add(a));
        const size_t second = rootOf(add(b));
        m_parents[std::max(first, second)] = std::min(first, second);
    }

    size_t wireOf(const End &end) { return rootOf(add(end)); }

    void writeTo(Network &network)
    {
        std::map<size_t, size_t> wireOfRoot;
        for (size_t i = 0; i < m_ends.size(); ++i) {
            const size_t wire = wireOfRoot.emplace(rootOf(i), wireOfRoot.size()).first->second;
            network.wires.resize(wireOfRoot.size());
            network.wires[wire].ends.push_back(m_ends[i]);
            network.wirePositions.insert(m_ends[i].endpoint(), wire);
        }
    }

private:
    size_t add(const End &end)
    {
        if (!m_positions.contains(end.endpoint())) {
            m_positions.insert(end.endpoint(), m_ends.size());
            m_parents.push_back(m_ends.size());
            m_ends.push_back(end);
        }
        return m_positions[end.endpoint()];
    }

    size_t rootOf(size_t i)
    {
        while (m_parents[i] != i)
            i = m_parents[i] = m_parents[m_parents[i]];
        return i;
    }

    std::vector<End> m_ends;
    std::vector<size_t> m_parents;
    QHash<QString, size_t> m_positions;
};

struct Member {
    End end;
    IpPrefix address;
    QString vrf;
};

/// Links the ports of a subnet. One in which an address repeats is more than one network.
class SubnetJoiner
{
public:
    SubnetJoiner(Network &network, Joiner &joiner) : m_network(network), m_joiner(joiner) {}

    void join(std::vector<Member> members)
    {
        std::erase_if(members, [&](const Member &member) { return m_network.cabled.contains(member.end.endpoint()); });
        if (!hasRepeats(members))
            return joinPart(members, members);
        joinPeers(members);
        std::map<QString, std::vector<Member>> byVrf;
        for (const Member &member : members)
            byVrf[hasRepeats(members) ? member.vrf : QString()].push_back(member);
        for (const auto &[vrf, part] : byVrf)
            joinPart(part, members);
    }

private:
    static std::map<IpAddress, int> usesIn(const std::vector<Member> &members)
    {
        std::map<IpAddress, int> uses;
        for (const Member &member : members)
            ++uses[member.address.address];
        return uses;
    }

    static bool hasRepeats(const std::vector<Member> &members) { return usesIn(members).size() < members.size(); }

    void joinPart(const std::vector<Member> &members, const std::vector<Member> &wholeSubnet)
    {
        std::map<IpAddress, int> uses = usesIn(members);
        const Member *first = nullptr;
        for (const Member &member : members) {
            if (uses[member.address.address] > 1) {
                askFor(member, wholeSubnet);
                continue;
            }
            first = first ? first : &member;
            m_joiner.join(first->end, member.end);
        }
    }

    void askFor(const Member &member, const std::vector<Member> &members)
    {
        constexpr qsizetype most = 200;
        const QString id = member.end.endpoint();
        QStringList choices;
        for (auto other = members.begin(); other != members.end() && choices.size() < most; ++other) {
            if (other->end.node != member.end.node && other->address.address != member.address.address)
                choices << other->end.endpoint();
        }
        if (m_settled.contains(id))
            return;
        m_settled << id;
        if (choices.isEmpty())
            return m_network.draft.guess(
                id,
                Tr::tr("Another port has %1 too, so this address links it to nothing.").arg(member.address.toString()));
        const ImportQuestion question{
            .id = id,
            .text =
                Tr::tr("Another port has %1 too. What is at the far end of this one?").arg(member.address.toString()),
            .form = Tr::tr("an endpoint on that subnet, or none"),
            .choices = choices + QStringList{"none"},
            .guess = m_settled.contains(m_likely.value(id)) ? QString() : m_likely.value(id)};
        m_network.ask(question, [&](const QString &answer) -> Result<> {
            if (answer.toLower() == u"none")
                return {};
            if (!choices.contains(answer))
                return badInput(Tr::tr("%1 cannot be the far end.").arg(answer));
            m_joiner.join(member.end, {answer.section(':', 0, 0), answer.section(':', 1)});
            m_settled << answer;
            return {};
        });
    }

    /// Two ends belong together if only they call each other by address and AS, and are taken out of `members`. Where
    /// several pairs call alike, their order in the folder gives a guess.
    void joinPeers(std::vector<Member> &members)
    {
        const std::map<IpAddress, int> uses = usesIn(members);
        using Party = std::pair<IpAddress, qint64>;
        std::map<std::pair<Party, Party>, std::vector<End>> callers;
        for (const Member &member : members) {
            for (const OutlinedNeighbor &neighbor : m_network.router(member.end.node)->outline().neighbors) {
                if (neighbor.address && uses.contains(*neighbor.address) && neighbor.vrf == member.vrf)
                    callers[{{member.address.address, neighbor.localAs}, {*neighbor.address, neighbor.remoteAs}}]
                        .push_back(member.end);
            }
        }
        QSet<QString> joined;
        for (const auto &[call, ends] : callers) {
            const auto back = callers.find({call.second, call.first});
            if (back == callers.end() || back->second.size() != ends.size())
                continue;
            for (size_t i = 0; i < ends.size(); ++i)
                m_likely.insert(ends[i].endpoint(), back->second[i].endpoint());
            if (ends.size() == 1) {
                m_joiner.join(ends.front(), back->second.front());
                joined << ends.front().endpoint();
            }
        }
        std::erase_if(members, [&](const Member &member) { return joined.contains(member.end.endpoint()); });
    }

    Network &m_network;
    Joiner &m_joiner;
    QHash<QString, QString> m_likely;
    /// The endpoints that were asked about, or that an answer named.
    QSet<QString> m_settled;
};

/// Subnets and answers link the first port of a bond. Where that faces another bond, the other ports follow in order.
void joinRestOfBonds(Network &network, Joiner &joiner)
{
    std::map<size_t, std::vector<std::pair<QString, QStringList>>> bondsByWire;
    std::vector<End> all;
    for (const Router &router : network.routers) {
        for (const auto &[name, device] : router.devices) {
            const QStringList ports = router.portsUnder(name);
            for (const QString &port : router.isStacked(name)    ? router.portsUnder(device.parent) + ports
                                       : device.master.isEmpty() ? QStringList()
                                                                 : ports)
                all.push_back({router.name(), port});
            if (device.kind == state::KernelDevice::Kind::Bond && !ports.isEmpty() &&
                !network.cabled.contains(router.name() + ':' + ports.front()))
                bondsByWire[joiner.wireOf({router.name(), ports.front()})].emplace_back(router.name(), ports);
        }
    }
    for (const auto &[wire, bonds] : bondsByWire) {
        for (qsizetype i = 1; bonds.size() == 2 && i < std::min(bonds[0].second.size(), bonds[1].second.size()); ++i)
            joiner.join({bonds[0].first, bonds[0].second[i]}, {bonds[1].first, bonds[1].second[i]});
    }
    // A device cannot be made without the ports under it, wherever they lead.
    for (const End &end : all)
        joiner.join(end, end);
}

/// Two ends whose masks differ still reach each other.
void joinMismatched(const Member &lone, Network &network, Joiner &joiner)
{
    for (auto other = network.owners.lower_bound(lone.address.network().address);
         other != network.owners.end() && lone.address.contains(other->first); ++other) {
        const auto *back = network.router(other->second.node)->facing(lone.address.address);
        if (other->second.node != lone.end.node &&
            !network.router(other->second.node)->isStacked(other->second.interface) && back &&
            back->second.address == other->first && back->second.length < lone.address.length) {
            joiner.join(lone.end, other->second);
            network.draft.advise(lone.end.endpoint(),
                                 Tr::tr("It has %1, but %2 has %3, with another mask.")
                                     .arg(lone.address.toString(), other->second.endpoint(), back->second.toString()));
            return;
        }
    }
}

} // namespace

void pairUnnumberedPorts(Network &network)
{
    Pairer(network).pairAll();
}

void findWires(Network &network)
{
    Joiner joiner;
    std::map<IpPrefix, std::vector<Member>> subnets;
    for (const Router &router : network.routers) {
        for (const auto &[name, address] : router.addresses) {
            const QStringList ports = router.plainPortsUnder(name);
            if (ports.isEmpty())
                continue;
            const End end{router.name(), ports.front()};
            const auto written = router.outline().interfaces.find(name);
            const OutlinedInterface interface =
                written == router.outline().interfaces.end() ? OutlinedInterface() : written->second;
            joiner.join(end, end);
            if (makesSubnet(address) && !router.source->system.dummies.contains(name))
                subnets[address.network()].push_back({end, address, interface.vrf});
            for (const IpAddress &peer : interface.peers) {
                if (const auto owner = network.owners.find(peer);
                    owner != network.owners.end() && owner->second.interface != u"lo" &&
                    !network.router(owner->second.node)->isStacked(owner->second.interface))
                    network.cables.emplace_back(end, owner->second);
            }
        }
    }
    SubnetJoiner bySubnet(network, joiner);
    for (const auto &[subnet, members] : subnets) {
        bySubnet.join(members);
        if (members.size() == 1 && !network.cabled.contains(members.front().end.endpoint()))
            joinMismatched(members.front(), network, joiner);
    }
    for (const auto &[near, far] : network.cables)
        joiner.join(near, far);
    joinRestOfBonds(network, joiner);
    joiner.writeTo(network);
    for (const auto &[subnet, members] : subnets) {
        for (const Member &member : members)
            network.wires[network.wirePositions[member.end.endpoint()]].subnets.insert(subnet);
    }
    static const QRegularExpression stacked(R"(\A(?:bond|vlan|br|svi|gre|tun|wg)|\.\d+\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    for (const Wire &wire : network.wires) {
        for (const End &end : wire.ends) {
            if (end.interface.contains(stacked))
                network.draft.guess(end.endpoint(),
                                    Tr::tr("It is a plain Ethernet port in the lab, without what lies under it."));
        }
    }
}

} // namespace labgate::inference
