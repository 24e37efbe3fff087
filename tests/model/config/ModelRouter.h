#pragma once

#include "config/commands/ConfigCommands.h"
#include "core/Address.h"
#include "support/RandomPolicy.h"

#include <QSet>

namespace labgate::test {

/// Takes the commands for a RandomPolicy as FRR does, and says which routes each neighbour gets. It shares no logic
/// with the code that writes the commands.
class ModelRouter
{
public:
    /// Whether a neighbour without any filter gets nothing, as with `bgp ebgp-requires-policy`.
    explicit ModelRouter(bool requiresPolicy) : m_requiresPolicy(requiresPolicy) {}

    void load(const ConfigNodes &nodes, const QStringList &context = {})
    {
        for (const ConfigNode &node : nodes) {
            type({context, node.line});
            load(node.children, context + QStringList{node.line});
        }
    }

    void type(const ConfigCommand &command)
    {
        const bool removes = command.line.startsWith(u"no ");
        const QStringList words = command.line.split(' ').mid(removes ? 1 : 0);
        if (command.context.value(0).startsWith(u"route-map"))
            typeInClause(clause(command.context[0].split(' ')), words, removes);
        else if (!command.context.isEmpty())
            typeInBgp(words, removes);
        else if (words[0] == u"route-map" && removes)
            words.size() == 2 ? void(m_maps.remove(words[1])) : removeRule(m_maps, words[1], words[3].toInt());
        else if (words[0] == u"route-map")
            clause(words);
        else if (words[0] != u"router")
            typeEntry(words, removes);
    }

    /// One for each neighbour, or redistribution, and each route.
    QList<bool> verdicts() const
    {
        QList<bool> all;
        for (const QString &neighbor : RandomPolicy::neighbors) {
            QMap<QString, QString> filters = m_filters.value(neighbor < RandomPolicy::neighbors[2] ? QString() : "G");
            filters.insert(m_filters.value(neighbor));
            all += passing(filters, !m_isShut.value(neighbor, true) && !(m_requiresPolicy && filters.isEmpty()));
        }
        all += passing({{"route-map", m_redistribution.value_or(QString())}}, m_redistribution.has_value());
        return all;
    }

private:
    struct Route {
        IpPrefix prefix;
        /// A bit each for the two AS numbers and the two communities.
        int marks = 0;
    };

    struct Rule {
        bool permits = false;
        QStringList condition;
        std::optional<IpPrefix> network;
        qsizetype mark = -1;
        QMap<QString, QString> lines;
    };
    using Policies = QMap<QString, QMap<int, Rule>>;

    static void removeRule(Policies &policies, const QString &name, int number)
    {
        policies[name].remove(number);
        if (policies[name].isEmpty())
            policies.remove(name);
    }

    Rule &clause(const QStringList &words)
    {
        Rule &rule = m_maps[words[1]][words[3].toInt()];
        if (const bool permits = words[2] == u"permit"; rule.permits != permits)
            rule = {permits};
        return rule;
    }

    static void typeInClause(Rule &rule, const QStringList &words, bool removes)
    {
        const QString key = words.mid(0, words[0] == u"match" ? 2 : 1).join(' ');
        if (removes)
            rule.lines.remove(key);
        else
            rule.lines[key] = words.back();
    }

    void typeEntry(const QStringList &words, bool removes)
    {
        const qsizetype seq = words.indexOf("seq");
        if (seq < 0)
            return void(m_lists.remove(words.back()));
        const QString &name = words[seq - 1];
        const Rule rule{words[seq + 2] == u"permit", words.mid(seq + 3), IpPrefix::parse(words[seq + 3]),
                        QStringList{"_1_", "_2_", "1:1", "1:2"}.indexOf(words[seq + 3])};
        const auto isSame = [&](const Rule &one) {
            return one.permits == rule.permits && one.condition == rule.condition;
        };
        if (removes)
            removeRule(m_lists, name, words[seq + 1].toInt());
        else if (std::ranges::none_of(m_lists[name], isSame))
            m_lists[name][words[seq + 1].toInt()] = rule;
    }

    void typeInBgp(const QStringList &words, bool removes)
    {
        const QString name = words.value(1);
        if (words[0] == u"redistribute") {
            m_redistribution = removes ? std::nullopt : std::optional(words.back());
        } else if (words[0] == u"bgp") {
            m_startsShut = !removes;
        } else if (words.back() == u"out") {
            removes ? void(m_filters[name].remove(words[2])) : void(m_filters[name][words[2]] = words[3]);
        } else if (words.back() == u"shutdown") {
            m_isShut[name] = !removes;
        } else if (removes) {
            m_isShut.remove(name);
            m_filters.remove(name);
        } else if (words[0] == u"neighbor" && !m_isShut.contains(name)) {
            m_isShut[name] = m_startsShut;
        }
    }

    static bool matches(const Rule &entry, const Route &route)
    {
        if (const auto &network = entry.network)
            return entry.condition.size() == 1
                       ? *network == route.prefix
                       : network->contains(route.prefix.address) && network->length <= route.prefix.length;
        return entry.mark < 0 || (route.marks & (1 << entry.mark)) != 0;
    }

    bool listPermits(const QString &name, const Route &route) const
    {
        for (const Rule &entry : m_lists.value(name)) {
            if (matches(entry, route))
                return entry.permits;
        }
        return false;
    }

    bool mapPermits(const QString &name, const Route &route) const
    {
        bool permits = false;
        for (const Rule &rule : m_maps.value(name)) {
            bool isMatch = true;
            for (const auto &[key, list] : rule.lines.asKeyValueRange())
                isMatch &= !key.startsWith(u"match") || listPermits(list, route);
            if (!isMatch)
                continue;
            const QString called = rule.lines.value("call");
            permits = rule.permits && (!m_maps.contains(called) || mapPermits(called, route));
            if (!permits || !rule.lines.contains("on-match"))
                break;
        }
        return permits;
    }

    QList<bool> passing(const QMap<QString, QString> &filters, bool isOpen) const
    {
        QList<bool> verdicts;
        for (const QString &prefix : RandomPolicy::prefixes) {
            for (Route route{*IpPrefix::parse(prefix)}; route.marks < 16; ++route.marks) {
                bool passes = isOpen;
                for (const auto &[type, name] : filters.asKeyValueRange())
                    passes = passes && (type == u"route-map" ? mapPermits(name, route) : listPermits(name, route));
                verdicts << passes;
            }
        }
        return verdicts;
    }

    bool m_requiresPolicy;
    Policies m_lists;
    Policies m_maps;
    QMap<QString, QMap<QString, QString>> m_filters;
    QMap<QString, bool> m_isShut;
    bool m_startsShut = false;
    std::optional<QString> m_redistribution;
};

} // namespace labgate::test
