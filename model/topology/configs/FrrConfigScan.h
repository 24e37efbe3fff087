#pragma once

#include "core/Address.h"

#include <QHash>
#include <QStringList>

#include <vector>

namespace labgate {

/// A line of an FRR config that is neither blank nor a comment.
struct ConfigLine {
    /// From 1.
    int number = 0;
    int indent = 0;
    QStringList words;

    /// FRR accepts any unambiguous abbreviation of a keyword.
    bool opensWith(const QStringList &keywords) const;
    /// The word after the keyword, or nothing.
    QString after(const QString &keyword) const;
};

std::vector<ConfigLine> configLines(const QString &config);

/// The position after the last line that belongs to the given one: what stands under it, and its `exit`.
size_t blockEnd(const std::vector<ConfigLine> &lines, size_t position);

/// Every FRR daemon that a lab can run, in starting order.
const QStringList &frrDaemons();

/// The daemons, other than zebra and bgpd, that this line is meant for.
QStringList daemonsOf(const ConfigLine &line);

/// The daemons that must run for no line of the config to be dropped in silence, in starting order.
/// zebra and bgpd are always among them.
QStringList daemonsNeededBy(const QString &config);

/// Addresses, each with its interface.
using InterfaceAddresses = std::vector<std::pair<QString, IpPrefix>>;

/// Each `ip address` and `ipv6 address`.
InterfaceAddresses configuredAddresses(const QString &config);

/// Finds the prefix-list entries that FRR discards without a word, because an earlier one says the same.
class RepeatedEntries
{
public:
    /// Call with every line that a router is given, in order.
    bool repeats(const ConfigLine &line);

private:
    struct List {
        QHash<QString, QString> sequenceByRule;
        QHash<QString, QString> ruleBySequence;
    };
    QHash<QString, List> m_lists;
};

} // namespace labgate
