#pragma once

#include "config/ConfigTree.h"

#include <QMap>

/// BGP neighbours, whose lines are spread over a `router bgp` section and its address families.
namespace labgate::config {

/// The neighbours and peer groups of `from` that must be deleted to get to `to`: those that are gone, those whose
/// group or kind changes, and the members of such a group. Members come before their groups.
QStringList neighborsToDelete(const ConfigNode &from, const ConfigNode &to);

/// The commands that delete these neighbours or peer groups of the section.
QStringList neighborRemovals(const ConfigNode &section, const QStringList &names);

bool createsPeerGroup(const QString &line);

/// The section as it is once these are deleted. A group takes its members and listen ranges with it.
ConfigNode withoutNeighbors(ConfigNode section, const QStringList &names);

QStringList neighborsOf(const ConfigNode &section);
/// The peer group of each neighbour that has one.
QMap<QString, QString> groupsOfNeighbors(const ConfigNode &section);

/// Whether FRR prints an IPv4 `activate` line depends on `bgp default ipv4-unicast`. This spells it out for these
/// neighbours, so that two sections with different defaults can be compared.
ConfigNode withIpv4ActivationSpelledOut(ConfigNode section, const QStringList &names);

inline const QString noIpv4Default = QStringLiteral("no bgp default ipv4-unicast");

} // namespace labgate::config
