#include "RoutingPolicy.h"

#include "config/Settings.h"
#include "config/commands/Neighbors.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

namespace labgate::config {
namespace {

/// The first group of the pattern holds one or more names. In the kind, `%1` stands for the family.
struct Form {
    Form(QString kind, const QString &pattern) : kind(std::move(kind)), pattern("\\A(?:no )?" + pattern) {}

    QString kind;
    QRegularExpression pattern;
};

const std::vector<Form> &definitionForms()
{
    static const QString type = "(?: standard| expanded| regexp)? (\\S+)";
    static const std::vector<Form> forms{
        {"ip prefix-list", "ip prefix-list (?!sequence-number\\z)(\\S+)"},
        {"ipv6 prefix-list", "ipv6 prefix-list (?!sequence-number\\z)(\\S+)"},
        {"route-map", "route-map (\\S+)"},
        {"ip access-list", "(?:ip access-list(?: standard| extended| resequence)?|access-list) (\\S+)"},
        {"ipv6 access-list", "ipv6 access-list(?: standard)? (\\S+)"},
        {"as-path access-list", "(?:bgp|ip) as-path access-list (\\S+)"},
        {"community-list", "(?:bgp|ip) community-list" + type},
        {"large-community-list", "(?:bgp|ip) large-community-list" + type},
        {"extcommunity-list", "(?:bgp|ip) extcommunity-list" + type}};
    return forms;
}

const std::vector<Form> &routeMapForms()
{
    static const QString names = " (.+?)(?: exact-match| any)?\\z";
    static const QString field = "match ip(?:v6)? (?:address|next-hop|route-source)";
    static const std::vector<Form> forms{
        {"%1 prefix-list", field + " prefix-list" + names},
        {"%1 access-list", field + "(?! prefix-len | type | address )(?: access-list)?" + names},
        {"as-path access-list", "match as-path" + names},
        {"community-list", "(?|match community" + names + "|set comm-list (\\S+))"},
        {"large-community-list", "(?|match large-community" + names + "|set large-comm-list (\\S+))"},
        {"extcommunity-list", "(?|match extcommunity" + names + "|set ext(?:ended-)?comm-list (\\S+))"},
        {"route-map", "call (\\S+)"}};
    return forms;
}

const std::vector<Form> &useForms()
{
    static const QString neighbor = "(?:neighbor \\S+ )?";
    static const QString words = "(?:(?!description |remark )\\S+ )*?";
    static const std::vector<Form> forms{
        {"route-map", words + "(?:route|table|(?:un)?suppress|advertise|attribute)-map (?!delay-timer )"
                              "(?:vpn (?:import|export|both) )?(\\S+)"},
        {"route-map", words + "(?:non-)?exist-map (\\S+)"},
        {"%1 prefix-list", "(?:" + neighbor +
                               "prefix-list|area \\S+ filter-list prefix|(?:ipv6 )?distribute-list "
                               "prefix(?:-list)?) (\\S+)"},
        {"as-path access-list", neighbor + "filter-list (\\S+)"},
        {"%1 access-list", "(?:" + neighbor +
                               "distribute-list(?! prefix| route-map)|area \\S+ (?:im|ex)port-list|"
                               "(?:ipv6 )?access-class|ip(?:v6)? access-group|ipv6 traffic-filter) (\\S+)"}};
    return forms;
}

QString familyAt(const QStringList &context, const QString &line)
{
    static const QRegularExpression ipv6(R"(\A(?:no |match |address-family )?ipv6 |\Arouter (?:ospf6|ripng))");
    const auto namesIpv6 = [](const QString &text) { return QString(text + ' ').contains(ipv6); };
    return namesIpv6(line) || std::ranges::any_of(context, namesIpv6) ? QString("ipv6") : QString("ip");
}

std::vector<Mention> mentionsIn(const std::vector<Form> &forms, const QStringList &context, const QString &line)
{
    std::vector<Mention> mentions;
    for (const Form &form : forms) {
        const QRegularExpressionMatch match = form.pattern.match(line);
        if (!match.hasMatch())
            continue;
        const QString kind = form.kind.startsWith('%') ? form.kind.arg(familyAt(context, line)) : form.kind;
        qsizetype start = match.capturedStart(1);
        for (const QString &name : match.captured(1).split(' ')) {
            mentions.push_back({kind + ' ' + name, start});
            start += name.size() + 1;
        }
        // Only a conditional advertisement has two forms in one line.
        if (!line.contains(u" advertise-map "))
            break;
    }
    return mentions;
}

bool mayDefine(const QString &line)
{
    return line.contains(u"-list ") || line.contains(u"route-map ");
}

/// A description has none, and comes last: FRR lets everything pass a list that has only a description.
qint64 numberOf(const ConfigNode &node)
{
    static const QRegularExpression number(R"((?| seq (\d+) |\Aroute-map \S+ \S+ (\d+)\z))");
    const QRegularExpressionMatch match = number.match(node.line);
    return match.hasMatch() ? match.capturedView(1).toLongLong() : std::numeric_limits<qint64>::max();
}

void sortByNumber(ConfigNodes &nodes)
{
    std::multimap<qint64, ConfigNode> numbered;
    for (const ConfigNode &node : std::as_const(nodes))
        numbered.emplace(numberOf(node), node);
    std::ranges::copy(numbered | std::views::values, nodes.begin());
}

bool hasLineStarting(const ConfigNode *section, const QString &words)
{
    const QString start = words + ' ';
    return section && std::ranges::any_of(section->children, [&](const ConfigNode &child) {
               return child.line == words || child.line.startsWith(start);
           });
}

} // namespace

QString policyDefinedBy(const QString &line)
{
    const auto mentions = mayDefine(line) ? mentionsIn(definitionForms(), {}, line) : std::vector<Mention>();
    return mentions.empty() ? QString() : mentions.front().policy;
}

std::vector<Mention> usesIn(const QStringList &context, const QString &line)
{
    if (context.value(0).startsWith(u"route-map "))
        return mentionsIn(routeMapForms(), context, line);
    const bool mayUse = line.contains(u"-map ") || line.contains(u"-list ") || line.contains(u"access-") ||
                        line.contains(u"traffic-filter ");
    return mayUse && policyDefinedBy(context.value(0, line)).isEmpty() ? mentionsIn(useForms(), context, line)
                                                                       : std::vector<Mention>();
}

QStringList policiesUsedBy(const QStringList &context, const QString &line)
{
    return mapped(usesIn(context, line), &Mention::policy);
}

QString nameOfPolicy(const QString &policy)
{
    return policy.section(' ', -1);
}

bool isRouteMap(const QString &policy)
{
    return policy.startsWith(u"route-map ");
}

ConfigNode renamed(ConfigNode node, const Renaming &names, const QStringList &context)
{
    if (names.isEmpty() || node.kind == ConfigNode::Kind::Text)
        return node;
    const QStringList inner = node.kind == ConfigNode::Kind::List ? context : context + QStringList{node.line};
    for (ConfigNode &child : node.children)
        child = renamed(child, names, inner);
    const bool defines = context.isEmpty() && !policyDefinedBy(node.line).isEmpty();
    const auto mentions = defines ? mentionsIn(definitionForms(), {}, node.line) : usesIn(context, node.line);
    for (const Mention &mention : mentions | std::views::reverse) {
        const QString old = nameOfPolicy(mention.policy);
        QString name = names.value(mention.policy, old);
        // The number of a community list tells its type, which a name must spell out.
        if (defines && name != old && QStringView(node.line).first(mention.start).endsWith(u"community-list "))
            name.prepend(old.toInt() >= 100 ? u"expanded " : old.toInt() > 0 ? u"standard " : u"");
        node.line.replace(mention.start, old.size(), name);
    }
    return node;
}

RoutingPolicy::RoutingPolicy(const ConfigTree &config) : body{config.syntax}
{
    for (const ConfigNode &node : config.nodes) {
        const QString policy = node.line.startsWith(u"no ") ? QString() : policyDefinedBy(node.line);
        (policy.isEmpty() ? body.nodes : definitions[policy]) << node;
        for (const ConfigNode &child : isRouteMap(policy) ? node.children : ConfigNodes())
            m_uses[policy] += policiesUsedBy({node.line}, child.line);
        if (node.line.startsWith(u"router bgp"))
            m_groups[node.line] = groupsOfNeighbors(node);
    }
    std::ranges::for_each(definitions, sortByNumber);
    readFilters(body.nodes, {});
}

void RoutingPolicy::readFilters(const ConfigNodes &nodes, const QStringList &context)
{
    static const QRegularExpression ofNeighbor(
        R"(\Aneighbor (\S+) (route-map|prefix-list|filter-list|distribute-list) \S+ (in|out)\z)");
    for (const ConfigNode &node : nodes) {
        if (node.kind == ConfigNode::Kind::Section)
            readFilters(node.children, context + QStringList{node.line});
        const QStringList policies = policiesUsedBy(context, node.line);
        if (policies.isEmpty())
            continue;
        const QRegularExpressionMatch match = ofNeighbor.match(node.line);
        const QString subject = match.hasMatch()
                                    ? match.captured(1)
                                    : settingOf(body.syntax, context.value(context.size() - 1), node.line).key;
        ownFilters[{context, subject, match.captured(3)}][match.captured(2)] = {node.line, policies};
    }
}

std::optional<FilterPoint> RoutingPolicy::groupOf(const FilterPoint &point) const
{
    const QString group = m_groups.value(point.context.value(0)).value(point.subject);
    if (point.direction.isEmpty() || group.isEmpty())
        return std::nullopt;
    return FilterPoint{point.context, group, point.direction};
}

Filters RoutingPolicy::filtersAt(const FilterPoint &point) const
{
    Filters filters;
    for (const std::optional<FilterPoint> &source : {groupOf(point), std::optional(point)}) {
        if (const auto own = source ? ownFilters.find(*source) : ownFilters.end(); own != ownFilters.end())
            filters.insert(own->second);
    }
    return filters;
}

bool RoutingPolicy::isOpen(const FilterPoint &point) const
{
    const ConfigNode *family = section(point.context);
    if (point.direction.isEmpty())
        return ownFilters.contains(point) || hasLineStarting(family, point.subject);
    const ConfigNode *instance = section(point.context.mid(0, 1));
    const auto says = [&](const ConfigNode *where, const QString &form) {
        const auto group = groupOf(point);
        return hasLineStarting(where, form.arg(point.subject)) ||
               (group && hasLineStarting(where, form.arg(group->subject)));
    };
    const bool isOnByDefault = instance && !instance->child(noIpv4Default) &&
                               point.context.value(1, "address-family ipv4 unicast") == u"address-family ipv4 unicast";
    return says(instance, "neighbor %1") && !says(instance, "neighbor %1 shutdown") &&
           (isOnByDefault ? !says(family, "no neighbor %1 activate") : says(family, "neighbor %1 activate"));
}

QSet<QString> RoutingPolicy::reachedFrom(QStringList policies) const
{
    QSet<QString> reached;
    while (!policies.isEmpty()) {
        if (const QString policy = policies.takeLast(); !reached.contains(policy)) {
            reached << policy;
            policies += usedBy(policy);
        }
    }
    return reached;
}

QSet<QString> RoutingPolicy::reachedFrom(const Filters &filters) const
{
    QStringList policies;
    for (const Filter &filter : filters)
        policies += filter.policies;
    return reachedFrom(policies);
}

const ConfigNode *RoutingPolicy::section(const QStringList &context) const
{
    const auto top = std::ranges::find(body.nodes, context.value(0), &ConfigNode::line);
    const ConfigNode *node = top == body.nodes.end() ? nullptr : &*top;
    for (const QString &line : context.mid(1))
        node = node ? node->child(line) : nullptr;
    return node;
}

std::vector<FilterPoint> filterPointsOf(const RoutingPolicy &one, const RoutingPolicy &other)
{
    std::set<FilterPoint> points;
    for (const RoutingPolicy *version : {&one, &other})
        std::ranges::copy(version->ownFilters | std::views::keys, std::inserter(points, points.end()));
    return {points.begin(), points.end()};
}

} // namespace labgate::config
