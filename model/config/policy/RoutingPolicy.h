#pragma once

#include "config/ConfigTree.h"

#include <QMap>
#include <QSet>

#include <map>

/// The lists and route maps of a config in FRR or IOS syntax, and the places that use them. Each of them is a policy,
/// and is known by its kind and name, as in "ip prefix-list OWN".
namespace labgate::config {

/// New names for some policies.
using Renaming = QMap<QString, QString>;

struct Mention {
    QString policy;
    /// Where the name begins in the line.
    qsizetype start = 0;
};

/// The policy that a line at the top level is a part of, or nothing.
QString policyDefinedBy(const QString &line);
/// `context` holds the lines of the sections around the line.
std::vector<Mention> usesIn(const QStringList &context, const QString &line);
QStringList policiesUsedBy(const QStringList &context, const QString &line);
QString nameOfPolicy(const QString &policy);
bool isRouteMap(const QString &policy);

/// The node with the new names, where it defines a policy and where it uses one.
ConfigNode renamed(ConfigNode node, const Renaming &names, const QStringList &context = {});

/// Where routes or packets are filtered: one direction of a BGP neighbour, or a single setting such as `redistribute`.
struct FilterPoint {
    QStringList context;
    /// The neighbour, or the key of the setting.
    QString subject;
    /// "in" or "out" for a neighbour, and otherwise empty.
    QString direction;

    bool operator<(const FilterPoint &other) const
    {
        return std::tie(context, subject, direction) < std::tie(other.context, other.subject, other.direction);
    }
};

struct Filter {
    QString line;
    QStringList policies;

    bool operator==(const Filter &other) const { return policies == other.policies; }
};

/// A route must pass all of them. The key is a neighbour's keyword, such as "prefix-list", and empty for a setting.
using Filters = QMap<QString, Filter>;

class RoutingPolicy
{
public:
    explicit RoutingPolicy(const ConfigTree &config);

    /// The config without its policies.
    ConfigTree body;
    /// The lines of each policy, in the order of their numbers.
    QMap<QString, ConfigNodes> definitions;
    /// Without what a neighbour inherits.
    std::map<FilterPoint, Filters> ownFilters;

    /// With what a neighbour inherits from its peer group.
    Filters filtersAt(const FilterPoint &point) const;
    /// The same point of the neighbour's peer group.
    std::optional<FilterPoint> groupOf(const FilterPoint &point) const;
    /// False if nothing can pass, because the setting is not there or the neighbour is absent, shut down or inactive.
    bool isOpen(const FilterPoint &point) const;

    /// The policies that a route map names, each as often as it does.
    QStringList usedBy(const QString &policy) const { return m_uses.value(policy); }
    /// These policies and all that they use, directly or not.
    QSet<QString> reachedFrom(QStringList policies) const;
    QSet<QString> reachedFrom(const Filters &filters) const;

    const ConfigNode *section(const QStringList &context) const;

private:
    void readFilters(const ConfigNodes &nodes, const QStringList &context);

    QHash<QString, QStringList> m_uses;
    /// By the line of the BGP instance, and then by neighbour.
    QHash<QString, QMap<QString, QString>> m_groups;
};

/// The points that either version filters.
std::vector<FilterPoint> filterPointsOf(const RoutingPolicy &one, const RoutingPolicy &other);

} // namespace labgate::config
