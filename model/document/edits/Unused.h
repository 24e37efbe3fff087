#pragma once

#include "checks/Suite.h"

#include <set>

// Each of these hands out what a file does not use yet, and never the same twice.

namespace labgate {

class UnusedNames
{
public:
    explicit UnusedNames(const QStringList &taken) : m_taken(taken.begin(), taken.end()) {}

    /// The name itself if it is free; otherwise with the next free number at its end.
    QString take(const QString &wanted);

private:
    QSet<QString> m_taken;
};

class UnusedSubnets
{
public:
    /// Link networks and router ids are in use.
    explicit UnusedSubnets(const Topology &topology);

    bool isFree(const IpPrefix &network) const;
    /// The network itself if it is free; otherwise the next free one of its size.
    IpPrefix take(IpPrefix network);

private:
    void reserve(const IpPrefix &network);

    std::set<IpPrefix> m_taken;
    std::set<int> m_lengths;
};

class UnusedAsNumbers
{
public:
    explicit UnusedAsNumbers(const Topology &topology);

    int usersOf(qint64 number) const { return m_users.value(number); }
    void reserve(qint64 number) { ++m_users[number]; }
    /// A private one, from 65001 on.
    qint64 take();

private:
    QHash<qint64, int> m_users;
    qint64 m_next = 65001;
};

/// The first of the next network of the same size; with a full-length prefix, the next address.
IpAddress addressAfter(const IpPrefix &network);

/// The address at the same offset in another network.
IpAddress movedInto(const IpAddress &address, const IpPrefix &network);

} // namespace labgate
