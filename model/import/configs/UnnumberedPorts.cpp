#include "Inference.h"

#include "core/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace labgate::inference {
namespace {

constexpr qint64 firstExampleAs = 64496;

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

} // namespace

void pairUnnumberedPorts(Network &network)
{
    Pairer(network).pairAll();
}

} // namespace labgate::inference
