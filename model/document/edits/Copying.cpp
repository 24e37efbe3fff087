#include "References.h"
#include "TopologyEdits.h"
#include "Unused.h"
#include "Written.h"
#include "core/Tr.h"
#include "core/yaml/YamlDraft.h"
#include "core/yaml/YamlNode.h"
#include "document/StoredPositions.h"

#include <QPolygonF>

#include <map>

namespace labgate {
namespace {

/// The text with every address in it passed through `change`, which keeps a prefix's length.
QString withAddresses(const Reference &reference, const std::function<IpAddress(const IpPrefix &)> &change)
{
    // A record written as a scalar is a route: "10.0.0.0/8 via 10.1.1.1".
    static const QList<FieldType> holders{FieldType::Address, FieldType::Prefix, FieldType::InterfaceAddress,
                                          FieldType::Record};
    if (!holders.contains(reference.type) && !reference.isInNodeKey(u"setup"))
        return reference.text;
    QStringList words = reference.text.split(' ');
    for (QString &word : words) {
        const auto address = IpPrefix::parse(word);
        if (const IpAddress changed = address ? change(*address) : IpAddress(); address && changed != address->address)
            word = word.contains('/') ? IpPrefix{changed, address->length}.toString() : changed.toString();
    }
    return words.join(' ');
}

/// Networks, each with the one that takes its place.
class SubnetMap
{
public:
    void insert(const IpPrefix &from, const IpPrefix &to) { m_moves.emplace(from, to); }
    bool contains(const IpPrefix &network) const { return m_moves.contains(network); }

    /// The replacement of the smallest network that holds the whole prefix.
    const IpPrefix *find(const IpPrefix &prefix) const
    {
        for (int length = prefix.length; length > 0; --length) {
            if (const auto found = m_moves.find({prefix.address.masked(length), length}); found != m_moves.end())
                return &found->second;
        }
        return nullptr;
    }

private:
    std::map<IpPrefix, IpPrefix> m_moves;
};

YamlNode fragmentOf(std::vector<YamlNode> nodes, std::vector<YamlNode> links)
{
    return YamlNode::map({})
        .with("nodes", YamlNode::list(std::move(nodes)))
        .with("links", YamlNode::list(std::move(links)));
}

/// The link between the chosen nodes only, with its addresses written out; missing if fewer than two are on it.
YamlNode linkAmong(const YamlNode &written, const Link &link, const QSet<QString> &chosen)
{
    QMap<QString, QStringList> lists;
    for (const Port &port : link.ports) {
        if (!chosen.contains(port.node))
            continue;
        lists["endpoints"] << port.endpoint();
        if (port.ipv4 && !port.fromConfig)
            lists["ipv4"] << port.ipv4->toString();
        if (port.ipv6 && link.values["ipv6"].exists())
            lists["ipv6"] << port.ipv6->toString();
    }
    const qsizetype ends = lists.value("endpoints").size();
    YamlEdits edits;
    for (const auto &[key, texts] : lists.asKeyValueRange()) {
        if (texts.size() == ends)
            edits.push_back(YamlEdit::set({key}, json(texts)));
    }
    return ends < 2 ? YamlNode() : *draftOf(written, respelled(written, edits));
}

/// Renames and renumbers a fragment, so that it can stand beside what a file has.
class Newcomers
{
public:
    Newcomers(const TopologyDocument &document, const YamlNode &fragment)
        : m_fragment(fragment), m_references(referencesIn(fragment, document.kinds()))
    {
        const GateFile &file = document.file();
        chooseNames(file);
        chooseSubnets(file.topology);
        chooseAsNumbers(file.topology);
    }

    const QMap<QString, QString> &names() const { return m_names; }

    Result<YamlNode> adapted()
    {
        for (const Reference &reference : m_references) {
            if (const QString node = reference.node(); !node.isEmpty() && !m_names.contains(node))
                m_edits.push_back(
                    YamlEdit::remove(reference.isIn(u"links") ? reference.path.first(2) : reference.owner()));
            else if (!node.isEmpty())
                m_edits.push_back(YamlEdit::set(reference.path, json(reference.withNode(m_names[node]))));
            else if (reference.type == FieldType::AsNumber && m_asNumbers.contains(reference.text))
                m_edits.push_back(YamlEdit::set(reference.path, m_asNumbers[reference.text]));
            else if (reference.type == FieldType::Mac && m_takenMacs.contains(reference.text.toLower()))
                m_edits.push_back(YamlEdit::remove(reference.owner()));
            else if (const QString text = moved(reference); text != reference.text)
                m_edits.push_back(YamlEdit::set(reference.path, json(text)));
        }
        return draftOf(m_fragment, respelled(m_fragment, m_edits));
    }

private:
    QString moved(const Reference &reference) const
    {
        return withAddresses(reference, [this](const IpPrefix &prefix) {
            const IpPrefix *network = m_subnets.find(prefix);
            return network ? movedInto(prefix.address, *network) : prefix.address;
        });
    }

    void chooseNames(const GateFile &file)
    {
        UnusedNames nodes(NamedSection::nodes().namesIn(file.root));
        int index = 0;
        for (const QString &name : NamedSection::nodes().namesIn(m_fragment)) {
            m_names[name] = nodes.take(name);
            m_edits.push_back(YamlEdit::set({"nodes", index++, "name"}, json(m_names[name])));
        }
        QStringList taken = mapped(file.topology.links, &Link::segment);
        UnusedNames segments(taken);
        for (const Reference &reference : m_references) {
            if (reference.isIn(u"links") && reference.type == FieldType::Name)
                m_edits.push_back(YamlEdit::set(reference.path, json(segments.take(reference.text))));
        }
        for (const Node &node : file.topology.nodes)
            m_takenMacs << node.values["mac"].text().toLower();
    }

    void chooseSubnets(const Topology &topology)
    {
        UnusedSubnets unused(topology);
        for (const Reference &reference : m_references) {
            const auto address = IpPrefix::parse(reference.text);
            const bool isOwn = reference.isIn(u"links") || reference.path.last().key.toLower() == u"router_id";
            if (address && isOwn && !m_subnets.contains(address->network()))
                m_subnets.insert(address->network(), unused.take(address->network()));
        }
    }

    /// An AS that several routers share is meant to be shared.
    void chooseAsNumbers(const Topology &topology)
    {
        UnusedAsNumbers unused(topology);
        QStringList clashing;
        for (const Reference &reference : m_references) {
            if (reference.type != FieldType::AsNumber || reference.path.size() != 3)
                continue;
            const auto plain = readScalar(reference.text, Field("asn", FieldType::AsNumber), {});
            const qint64 number = plain ? plain->toLongLong() : 0;
            if (unused.usersOf(number) == 1)
                clashing << reference.text;
        }
        for (const Reference &reference : m_references) {
            if (reference.type == FieldType::AsNumber)
                unused.reserve(reference.text.toLongLong());
        }
        clashing.removeDuplicates();
        for (const QString &number : clashing)
            m_asNumbers.insert(number, unused.take());
    }

    const YamlNode m_fragment;
    const std::vector<Reference> m_references;
    YamlEdits m_edits;
    QMap<QString, QString> m_names;
    QSet<QString> m_takenMacs;
    SubnetMap m_subnets;
    QHash<QString, qint64> m_asNumbers;
};

} // namespace

QString copyNodes(const TopologyDocument &document, const QStringList &nodes)
{
    const GateFile &file = document.lastGoodFile();
    const QSet<QString> chosen = setOf(nodes);
    std::vector<YamlNode> copiedNodes;
    NodePositions positions;
    int index = 0;
    for (const QString &name : NamedSection::nodes().namesIn(file.root)) {
        if (chosen.contains(name))
            copiedNodes.push_back(writtenAt(file.root, {"nodes", index}));
        if (chosen.contains(name) && document.positions().contains(name))
            positions.insert(name, document.positions()[name]);
        ++index;
    }

    std::vector<YamlNode> copiedLinks;
    SubnetMap leftBehind;
    for (const Link &link : file.topology.links) {
        const YamlNode copied = linkAmong(writtenAt(file.root, {"links", link.index}), link, chosen);
        if (copied.exists())
            copiedLinks.push_back(copied);
        else if (const auto &address = link.ports.front().ipv4)
            leftBehind.insert(address->network(), address->network());
    }

    const YamlNode fragment = fragmentOf(std::move(copiedNodes), std::move(copiedLinks));
    YamlEdits edits{YamlEdit::set({}, fragment), YamlEdit::set({"positions"}, positionsToJson(positions))};
    for (const Reference &reference : referencesIn(fragment, document.kinds())) {
        // Later commands may build on any other.
        if (reference.isInNodeKey(u"setup") && !reference.isRoute())
            continue;
        withAddresses(reference, [&](const IpPrefix &prefix) {
            if (reference.isIn(u"nodes") && leftBehind.find(prefix))
                edits.push_back(YamlEdit::remove(reference.owner()));
            return prefix.address;
        });
    }
    const auto written = patchYaml({}, edits);
    return written ? written->text : QString();
}

Result<DocumentChange> pasteNodes(const TopologyDocument &document, const QString &copied, const QPointF &centre)
{
    Diagnostics problems;
    const YamlNode root = parseYaml(copied, problems);
    const YamlNode nodes = writtenAt(root, {"nodes"});
    const YamlNode links = writtenAt(root, {"links"});
    const QStringList names = NamedSection::nodes().namesIn(root);
    if (problems.hasErrors() || names.isEmpty() || names.contains(QString()))
        return badInput(Tr::tr("The clipboard holds no nodes."));

    Newcomers newcomers(document, fragmentOf({nodes.items().begin(), nodes.items().end()},
                                             {links.items().begin(), links.items().end()}));
    const auto fragment = LABGATE_GET(newcomers.adapted());

    DocumentChange change{Tr::tr("Paste"), {}, {}, DocumentSelection{.nodes = newcomers.names().values()}};
    for (const YamlEntry &section : fragment.entries()) {
        for (const YamlNode &item : section.value.items())
            change.edits.push_back(YamlEdit::append({section.key.text()}, item));
    }
    const NodePositions positions = positionsFromJson(root["positions"].toJson()).value_or(NodePositions());
    const QPointF shift = centre - QPolygonF(positions.values()).boundingRect().center();
    for (const auto &[name, position] : positions.asKeyValueRange()) {
        if (newcomers.names().contains(name))
            change.positions.insert(newcomers.names()[name], position + shift);
    }
    return change;
}

} // namespace labgate
