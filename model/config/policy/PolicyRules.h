#pragma once

#include "PrefixRange.h"
#include "RoutingPolicy.h"

/// What a list or route map decides, as far as that can be told without knowing the routes.
namespace labgate::config {

/// An entry of a list or of a route map. The first one that matches decides, and what none matches is denied.
struct PolicyRule {
    bool permits = false;
    QString condition;
    /// The lines of a route map's entry that are no conditions, sorted.
    QStringList actions;
    /// Of a prefix list.
    std::optional<PrefixRange> range;

    bool operator==(const PolicyRule &other) const
    {
        return permits == other.permits && condition == other.condition && actions == other.actions;
    }
};

using PolicyRules = std::vector<PolicyRule>;

/// The policies that a route map uses stand for themselves by name.
PolicyRules rulesOf(const ConfigNodes &definition);

/// Whether each route gets from `now` the verdict of one of the two versions. When in doubt, false.
bool liesBetween(const PolicyRules &now, const PolicyRules &old, const PolicyRules &fresh);

enum class Reach { Narrows, Mixed, Widens };

/// What the edit of a list does to the routes that pass, wherever the list is used.
Reach reachOfEdit(const QString &list, const RoutingPolicy &from, const RoutingPolicy &to);

/// Compares policies by what they hold, whatever their names and numbers and those of the policies that they use.
class Meanings
{
public:
    explicit Meanings(const RoutingPolicy &config) : m_config(config) {}

    /// A digest that is the same for policies with the same rules.
    QString of(const QString &policy);
    QString of(const Filter &filter);
    PolicyRules rules(const QString &policy);

private:
    const RoutingPolicy &m_config;
    QHash<QString, QString> m_digests;
};

} // namespace labgate::config
