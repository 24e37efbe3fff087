#include "Inference.h"

#include "core/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate::inference {
namespace {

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
        const bool stillRepeats = hasRepeats(members);
        for (const Member &member : members)
            byVrf[stillRepeats ? member.vrf : QString()].push_back(member);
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
        if (m_settled.contains(id))
            return;
        m_settled << id;
        QStringList choices;
        for (auto other = members.begin(); other != members.end() && choices.size() < most; ++other) {
            if (other->end.node != member.end.node && other->address.address != member.address.address)
                choices << other->end.endpoint();
        }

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

bool makesSubnet(const IpPrefix &address)
{
    return address.length < address.address.bits() && !isLinkLocal(address.address);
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
