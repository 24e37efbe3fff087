#include "RouterChange.h"

#include "Coverage.h"
#include "core/Tr.h"
#include "core/secrets/Masking.h"
#include "review/compare/Versions.h"
#include "topology/Topology.h"

#include <algorithm>

namespace labgate::review {
namespace {

QSet<QString> neighborsIn(const std::vector<Statement> &statements)
{
    return mapped<QSet<QString>>(statements, [&](const Statement &statement) { return neighborKey(statement); });
}

std::vector<Statement> excludedStatements(const QString &node, const Topology &topology)
{
    std::vector<Statement> statements;
    for (const QString &path : excludedLinesOf(*topology.node(node), topology, ExcludedForm::Paths))
        statements.push_back(Statement::fromPath(path));
    return statements;
}

/// Which policy a line names is left out, since policies are compared by what they do.
QString essenceOf(const Statement &statement)
{
    const std::vector<Reference> references = referencesIn(statement);
    return references.size() == 1 ? statement.place + " > " + references.front().role : statement.path();
}

/// Whether the name in a BFD profile's heading stands in any other line.
bool usesProfile(const std::vector<Statement> &statements, const QString &name)
{
    return std::ranges::any_of(statements, [&](const Statement &statement) {
        return statement.place != u"bfd" && statement.words.back() == name && statement.words.contains("profile");
    });
}

bool isUnseen(const PolicyChange &change)
{
    return change.sites.front()->kind == Site::Kind::Unseen;
}

} // namespace

RouterChange::RouterChange(const DeviceChange &deviceChange, const ObservedVersion &before,
                           const ObservedVersion &after)
    : m_views{RouterView(before.state, deviceChange.node), RouterView(after.state, deviceChange.node)}
{
    const std::array statements{effectiveStatements(deviceChange.before), effectiveStatements(deviceChange.after)};
    m_policies = {policiesOf(statements[0], excludedStatements(node(), before.written)),
                  policiesOf(statements[1], excludedStatements(node(), after.written))};
    const QSet<QString> lastingNeighbors = neighborsIn(statements[0]) & neighborsIn(statements[1]);
    findLineGaps(statements, lastingNeighbors);
    findPolicyGaps(lastingNeighbors, {before.policies[node()], after.policies[node()]});
}

void RouterChange::findLineGaps(const std::array<std::vector<Statement>, 2> &statements,
                                const QSet<QString> &lastingNeighbors)
{
    for (const bool side : {false, true}) {
        QSet<QString> others;
        for (const Statement &statement : statements[!side]) {
            if (!definesPolicy(statement))
                others << essenceOf(statement);
        }
        for (const Statement &statement : statements[side]) {
            if (definesPolicy(statement) || others.contains(essenceOf(statement)))
                continue;
            // That a neighbour is gone shows as a session, and says all about its lines.
            if (!side && !statement.neighbor().isEmpty() && !lastingNeighbors.contains(neighborKey(statement)))
                continue;
            const QString profile = statement.place.section("bfd > profile ", 1);
            if (!profile.isEmpty() && !usesProfile(statements[0], profile) && !usesProfile(statements[1], profile))
                continue;
            if (const auto gap = gapAt(statement, m_views[0], m_views[1])) {
                const Statement masked{statement.place, {maskSecrets(statement.words.join(' '))}};
                m_lineFindings.push_back({gap->subject, side, masked.path(), gap->reason});
            }
        }
    }
}

void RouterChange::findPolicyGaps(const QSet<QString> &lastingNeighbors, const std::array<PolicyUse, 2> &uses)
{
    for (PolicyChange &change : policyChanges(m_policies[0], m_policies[1], lastingNeighbors)) {
        const bool isClause = change.kind == PolicyChange::Kind::Clause;
        for (const QString &line : isClause ? change.clause->lines : QStringList()) {
            if (!isObservedAction(line) && !(change.counterpart && change.counterpart->lines.contains(line)))
                m_policyFindings.push_back({change.policy->id, change.isAfter, change.heading() + " > " + line,
                                            Tr::tr("nothing that a review compares depends on it")});
        }
        m_open.push_back({std::move(change)});
    }
    closeWhere([&](const OpenClause &open) {
        const PolicyChange &change = open.change;
        if (change.kind != PolicyChange::Kind::Miss)
            return wasMatched(change, m_policies[change.isAfter], m_views[change.isAfter], uses[change.isAfter]);
        // Only at a neighbour can a route be told from one that was never there.
        return std::ranges::none_of(change.sites, &Site::filtersNeighbor) ||
               std::ranges::any_of(change.sites, [&](const Site *site) {
                   return site->filtersNeighbor() && m_views[0].passed(*site) != m_views[1].passed(*site);
               });
    });
    const QStringList known = undefinedReferences(m_policies[0]);
    for (const QString &line : undefinedReferences(m_policies[1])) {
        if (!known.contains(line))
            m_policyFindings.push_back({"undefined names", true, line, Tr::tr("nothing of that name is defined")});
    }
}

void RouterChange::closeWhere(const std::function<bool(const OpenClause &)> &wasMet)
{
    std::vector<OpenClause> left;
    for (size_t i = 0; i < m_open.size();) {
        const bool isPair = m_open[i].change.kind == PolicyChange::Kind::Moved && !m_open[i].change.isAfter &&
                            i + 1 < m_open.size() && m_open[i + 1].change.kind == PolicyChange::Kind::Moved &&
                            m_open[i + 1].change.isAfter;
        const auto first = m_open.begin() + qsizetype(i);
        const auto last = first + (isPair ? 2 : 1);
        if (std::none_of(first, last, wasMet))
            left.insert(left.end(), first, last);
        i += size_t(last - first);
    }
    m_open = std::move(left);
}

void RouterChange::noteTrial(const TrialOutcome &before, const TrialOutcome &after)
{
    const std::array views{RouterView(before.state, node()), RouterView(after.state, node())};
    const std::array uses{before.policies[node()], after.policies[node()]};
    closeWhere([&](const OpenClause &open) {
        const PolicyChange &change = open.change;
        if (open.trial) {
            const auto wasOffered = [&](const RouterView &view) {
                return view.offerAt(*open.site).prefixes.contains(*open.trial);
            };
            const auto hasPassed = [&](const RouterView &view) {
                return view.passed(*open.site).contains(open.trial->toString());
            };
            // A route that another filter may have stopped in both versions shows nothing of this one.
            const bool isHidden =
                !m_policies[change.isAfter].besides(*open.site).empty() && std::ranges::none_of(views, hasPassed);
            if (isHidden || change.kind == PolicyChange::Kind::Miss)
                return !isHidden && std::ranges::all_of(views, wasOffered);
        }
        return change.kind != PolicyChange::Kind::Miss &&
               wasMatched(change, m_policies[change.isAfter], views[change.isAfter], uses[change.isAfter]);
    });
}

std::vector<RouterChange::Finding> RouterChange::policyFindings() const
{
    std::vector<Finding> findings = m_policyFindings;
    for (const OpenClause &open : m_open) {
        const PolicyChange &change = open.change;
        const auto isDown = [&](const Site *site) {
            return !site->statement.neighbor().isEmpty() && !m_views[change.isAfter].sessionOf(site->statement);
        };
        const QString reason = isUnseen(change) ? Tr::tr("it is used by a line that the lab cannot observe")
                               : std::ranges::all_of(change.sites, isDown) ? Tr::tr("the session is not up")
                               : change.kind == PolicyChange::Kind::Miss
                                   ? Tr::tr("no route was seen that it alone stops")
                                   : Tr::tr("no route was seen to match it");
        // The lists that a changed clause names have the same cause as the clause.
        const Policy *outermost = change.callers.empty() ? change.policy : change.callers.front().map;
        findings.push_back({outermost->id, change.isAfter, change.heading(), reason,
                            change.clause ? change.clause->body() : QStringList()});
    }
    return findings;
}

std::vector<Difference> RouterChange::unobserved() const
{
    struct Cause {
        std::array<QStringList, 2> lines;
        QStringList reasons;
    };
    std::map<QString, Cause> causes;
    for (const std::vector<Finding> &findings : {m_lineFindings, policyFindings()}) {
        for (const Finding &finding : findings) {
            QStringList &lines = causes[finding.subject].lines[finding.isAfter] << finding.line;
            for (const QString &inner : finding.body)
                lines << finding.line + " > " + inner;
            causes[finding.subject].reasons << finding.reason;
        }
    }
    std::vector<Difference> differences;
    for (auto &[subject, cause] : causes) {
        cause.reasons.removeDuplicates();
        for (QStringList &lines : cause.lines)
            lines.removeDuplicates();
        differences.push_back(unobservedDifference(node(), subject, cause.lines[0].join('\n'),
                                                   cause.lines[1].join('\n'), cause.reasons.join("; ")));
    }
    return differences;
}

std::vector<Untested> RouterChange::untested() const
{
    std::vector<Untested> clauses;
    const std::vector<Finding> findings = policyFindings();
    QSet<QString> listed;
    for (const bool side : {true, false}) {
        for (const Finding &finding : findings) {
            if (finding.isAfter != side || listed.contains(finding.line))
                continue;
            listed << finding.line;
            clauses.push_back({node(), maskSecrets(finding.line),
                               side ? finding.reason : Tr::tr("removed, and before that %1").arg(finding.reason)});
        }
    }
    return clauses;
}

} // namespace labgate::review
