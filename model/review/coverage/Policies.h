#pragma once

#include "Statements.h"
#include "config/policy/PrefixRange.h"
#include "core/Regex.h"

#include <map>

namespace labgate::review {

/// What a policy tests in a route.
enum class PolicyKind { RouteMap, PrefixList, AccessList, AsPathList, CommunityList, LargeList, ExtendedList };

/// A line's mention of a route map or list.
struct Reference {
    /// "ip prefix-list OWN"
    QString policy;
    /// The line without the name: "match ip address prefix-list".
    QString role;

    /// The line, with the name at its end.
    QString line() const { return role + ' ' + policy.section(' ', -1); }
    /// A list in another role tests a next hop, or picks the communities to delete.
    bool testsPrefix() const { return !role.contains("next-hop") && !role.contains("route-source"); }
    bool isMatch() const { return role.startsWith("match "); }
};

/// An entry of a list, or a numbered part of a route map.
struct Clause {
    qint64 sequence = 0;
    bool permits = false;
    /// Its first line, as written.
    QString heading;
    /// Of an entry: what follows its action, and that as a range or an expression where it is one.
    QString condition;
    std::optional<config::PrefixRange> range;
    std::optional<Regex> expression;
    /// Of a route map: its lines, of which those that name a policy are only among the references.
    QStringList lines;
    std::vector<Reference> references;

    /// For an entry of a list of AS paths or communities. The text is as FRR shows it.
    bool matches(const QString &text) const;
    /// Every line under its heading.
    QStringList body() const;
    /// Every `match` line, without names.
    QStringList tests() const;
};

/// A route map or a list.
struct Policy {
    PolicyKind kind = PolicyKind::RouteMap;
    /// As in Reference.
    QString id;
    std::vector<Clause> clauses;

    bool holdsPrefixes() const { return kind == PolicyKind::PrefixList || kind == PolicyKind::AccessList; }
    /// The entry that decides; null if none matches.
    const Clause *firstMatch(const IpPrefix &prefix) const;
    const Clause *firstMatch(const QString &text) const;
};

/// A line outside the route maps that puts a policy to use.
struct Site {
    enum class Kind {
        Inbound,  ///< Filters the unicast routes from a BGP neighbour.
        Outbound, ///< Filters those to one.
        Routing,  ///< Acts on other routes that a snapshot holds.
        Unseen,   ///< Is excluded from the lab, or acts on something that no snapshot holds.
    };

    Kind kind = Kind::Unseen;
    Statement statement;
    Reference reference;

    bool filtersNeighbor() const { return kind == Kind::Inbound || kind == Kind::Outbound; }
};

/// The routing policy of one version of a router.
struct Policies {
    std::map<QString, Policy> defined;
    /// By place and role.
    std::multimap<QString, Site> sites;

    const Policy *find(const QString &id) const;
    /// The other filters that a route between the same ends must pass.
    std::vector<const Site *> besides(const Site &site) const;
};

/// Whether the line is a part of a route map or list.
bool definesPolicy(const Statement &statement);
std::vector<Reference> referencesIn(const Statement &statement);

/// `excluded` holds the lines that the real router has, and the lab has not.
Policies policiesOf(const std::vector<Statement> &statements, const std::vector<Statement> &excluded);

} // namespace labgate::review
