#include "TopologyInspector.h"

#include "BoundForm.h"
#include "document/edits/Written.h"
#include "topology/TopologyFields.h"
#include "widgets/theme/Icons.h"
#include "widgets/theme/Parts.h"

#include <QBoxLayout>

namespace labgate {
namespace {

/// The graph and the list of checks edit these.
QStringList listsOfTheFile()
{
    return {"nodes", "links", "tests", "scenarios"};
}

const NodeKind &kindOf(const YamlNode &node)
{
    const auto found = std::ranges::find(nodeKinds(), writtenAt(node, {"type"}).text().toLower(), &NodeKind::id);
    return found == nodeKinds().end() ? nodeKind(NodeType::Linux) : *found;
}

QString addressesOf(const std::vector<const Port *> &ports, bool withNodes)
{
    QStringList lines;
    for (const Port *port : ports) {
        QStringList words{withNodes ? port->endpoint() : port->interface};
        for (const auto &address : {port->ipv4, port->ipv6}) {
            if (address)
                words << address->toString();
        }
        lines << words.join("   ");
    }
    return lines.join('\n');
}

} // namespace

TopologyInspector::TopologyInspector(TopologyDocument &document, const Form::Suggester &suggester)
    : m_document(document),
      m_form(new BoundForm(
          document, [this](const YamlNode &) { return [this](const YamlNode &draft) { return fieldsOf(draft); }; },
          listsOfTheFile(), addNotice())),
      m_advice(theme::paragraph({}, theme::Tone::Muted))
{
    setObjectName("topologyInspector");
    m_form->setSuggester(suggester);
    setFocusProxy(m_form);
    QBoxLayout *body = addBody();
    body->addWidget(m_form);
    body->addSpacing(6);
    body->addWidget(m_advice);
    connect(&document, &TopologyDocument::changed, this, &TopologyInspector::showHeading);
}

std::vector<Field> TopologyInspector::fieldsOf(const YamlNode &draft) const
{
    const QString list = m_form->address() ? m_form->address()->list : QString();
    if (!list.isEmpty())
        return list == u"nodes" ? kindOf(draft).fields : linkFields();
    std::vector<Field> fields = topologyFields();
    std::erase_if(fields, [](const Field &field) { return listsOfTheFile().contains(field.key); });
    return fields;
}

void TopologyInspector::inspectSelection()
{
    const DocumentSelection selection = m_document.selection();
    const std::vector<Link> &links = m_document.lastGoodFile().topology.links;
    std::optional<ItemAddress> address;
    if (selection.nodes.size() == 1 && selection.links.isEmpty())
        address = ItemAddress{"nodes", "name", selection.nodes.first()};
    else if (selection.links.size() == 1 && selection.nodes.isEmpty() && selection.links.first() < links.size())
        address = ItemAddress{.list = "links", .position = links[selection.links.first()].index};
    else if (selection.nodes.isEmpty() && selection.links.isEmpty() && m_document.isOpen())
        address = ItemAddress{};
    m_form->bind(address);
    m_form->setVisible(address.has_value());
    showHeading();
}

void TopologyInspector::showHeading()
{
    const Topology &topology = m_document.lastGoodFile().topology;
    const DocumentSelection &selection = m_document.selection();
    const QIcon icon = theme::icon("lab", theme::Tone::Accent);
    const std::optional<ItemAddress> &address = m_form->address();
    std::vector<const Port *> ports;
    if (!address) {
        setHeading(icon, tr("Several items"),
                   tr("Nodes: %1 · Links: %2").arg(selection.nodes.size()).arg(selection.links.size()));
        return m_advice->setText(
            tr("Right-click the selection on the graph to peer, copy or delete it. Select one item to edit it here."));
    }
    if (address->list.isEmpty()) {
        setHeading(icon, topology.name,
                   tr("Nodes: %1 · Links: %2").arg(topology.nodes.size()).arg(topology.links.size()));
        return m_advice->setText(tr("Select a node, a link, a check or a scenario to edit it here."));
    }
    if (address->list == u"nodes") {
        setHeading(icon, address->name, kindOf(m_form->draft()).title);
        if (const Node *node = topology.node(address->name))
            ports = topology.ports(*node);
    } else if (const auto link = std::ranges::find(topology.links, address->position, &Link::index);
               link != topology.links.end()) {
        QStringList nodes;
        for (const Port &port : link->ports) {
            ports.push_back(&port);
            nodes << port.node;
        }
        setHeading(icon, nodes.join(QString(" – ")), link->segment.isEmpty() ? tr("Link") : tr("Shared segment"));
    }
    m_advice->setText(ports.empty() ? tr("It has no links yet.")
                                    : tr("Interfaces") + '\n' + addressesOf(ports, address->list == u"links"));
}

void TopologyInspector::focusForm()
{
    m_form->focusFirstGap();
}

void TopologyInspector::flush()
{
    m_form->flush();
}

void TopologyInspector::leave()
{
    m_form->bind({});
}

} // namespace labgate
