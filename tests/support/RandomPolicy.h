#pragma once

#include <QMap>
#include <QRandomGenerator>
#include <QStringList>

namespace labgate::test {

/// An FRR config whose lists, route maps and filters are chosen and edited at random. It is small, so that the entries
/// overlap and the policies are shared.
class RandomPolicy
{
public:
    static inline const QStringList prefixes{"10.0.0.0/8",  "10.1.0.0/16", "10.1.1.0/24",
                                             "10.1.2.0/24", "10.2.0.0/16", "10.2.1.0/24"};
    /// The last two are members of the peer group G.
    static inline const QStringList neighbors{"192.0.2.1", "192.0.2.2", "192.0.2.3", "192.0.2.4"};

    explicit RandomPolicy(quint32 seed) : m_random(seed)
    {
        for (const QString &name : m_lists + m_maps)
            addRule(name);
        edit(30);
    }

    void edit(int count)
    {
        for (; count > 0; --count) {
            const int way = m_random.bounded(20);
            if (way < 5)
                editFilter();
            else if (way == 5)
                m_hasSecond = !m_hasSecond;
            else
                editRule(pick(way < 13 ? m_lists : m_maps));
        }
    }

    QString text() const
    {
        QString text = "router bgp 65000\n neighbor G peer-group\n neighbor G remote-as external\n";
        for (const QString &neighbor : neighbors) {
            if (exists(neighbor))
                text += " neighbor " + neighbor +
                        QString(neighbor < neighbors[2] ? QString(" remote-as external\n") : " peer-group G\n");
        }
        text += " address-family ipv4 unicast\n";
        for (const auto &[place, name] : m_filters.asKeyValueRange()) {
            if (exists(place.section(' ', 1, 1)))
                text += "  " + place.arg(name) + '\n';
        }
        text += " exit-address-family\nexit\n";
        for (const auto &[name, rules] : m_rules.asKeyValueRange()) {
            for (const auto &[number, rule] : rules.asKeyValueRange())
                text += rule.arg(number) + '\n';
        }
        return text;
    }

private:
    QString pick(const QStringList &choices) { return choices[m_random.bounded(choices.size())]; }
    bool exists(const QString &neighbor) const { return m_hasSecond || neighbor != neighbors[1]; }

    void editFilter()
    {
        const QString type = pick({"route-map", "route-map", "prefix-list", "filter-list"});
        const QString name = pick(type == u"route-map" ? m_maps : m_lists.filter(type == u"prefix-list" ? u"P" : u"A"));
        const QString place = m_random.bounded(8) == 0 && type == u"route-map"
                                  ? QString("redistribute static route-map %1")
                                  : "neighbor " + pick(neighbors + QStringList{"G"}) + ' ' + type + " %1 out";
        if (m_random.bounded(4) == 0)
            m_filters.remove(place);
        else
            m_filters[place] = name;
    }

    QString clauseLines(const QString &name)
    {
        QString lines;
        if (m_random.bounded(3) > 0)
            lines += "\n match ip address prefix-list " + pick(m_lists.filter("P"));
        if (m_random.bounded(3) == 0)
            lines += "\n match as-path " + pick(m_lists.filter("A"));
        if (m_random.bounded(5) == 0)
            lines += "\n match community C1";
        if (m_random.bounded(2) == 0)
            lines += "\n set metric " + pick({"1", "2"});
        if (m_random.bounded(8) == 0 && name != m_maps.back())
            lines += "\n call " + m_maps.back();
        if (m_random.bounded(10) == 0)
            lines += "\n on-match next";
        return lines + "\nexit";
    }

    void addRule(const QString &name)
    {
        const QString action = pick({"permit", "permit", "deny"});
        const QString entry = name + " seq %1 " + action + ' ';
        const QString prefix = pick(prefixes);
        const QString rule = name.startsWith('P')   ? "ip prefix-list " + entry + prefix + pick({"", " le 32"})
                             : name.startsWith('A') ? "bgp as-path access-list " + entry + pick({"_1_", "_2_", ".*"})
                             : name.startsWith('C') ? "bgp community-list standard " + entry + pick({"1:1", "1:2"})
                                                    : "route-map " + name + ' ' + action + " %1" + clauseLines(name);
        // FRR drops an entry that a list has already.
        if (m_rules[name].key(rule) == 0)
            m_rules[name][m_random.bounded(1, 9) * 5] = rule;
    }

    void editRule(const QString &name)
    {
        QMap<int, QString> &rules = m_rules[name];
        const int number = rules.keys()[m_random.bounded(rules.size())];
        const int way = m_random.bounded(6);
        if (way == 0 && rules.size() > 1) {
            rules.remove(number);
        } else if (way == 1) {
            const QString rule = rules.take(number);
            rules[m_random.bounded(1, 9) * 5] = rule;
        } else if (way == 2 && name.startsWith('M')) {
            rules[number] = rules[number].section('\n', 0, 0) + clauseLines(name);
        } else {
            addRule(name);
        }
    }

    QRandomGenerator m_random;
    QStringList m_lists{"P1", "P2", "P3", "A1", "A2", "C1"};
    QStringList m_maps{"M1", "M2", "M3"};
    /// In each rule `%1` stands for its number, and in each place for the name.
    QMap<QString, QMap<int, QString>> m_rules;
    QMap<QString, QString> m_filters;
    bool m_hasSecond = true;
};

} // namespace labgate::test
