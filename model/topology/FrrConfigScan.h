#pragma once

#include "core/Address.h"

#include <QStringList>

#include <vector>

namespace labgate {

/// Every FRR daemon that a lab can run, in starting order.
const QStringList &frrDaemons();

/// The daemons that must run for no line of the config to be dropped in silence, in starting order.
/// zebra and bgpd are always among them.
QStringList daemonsNeededBy(const QString &config);

/// Each `ip address` and `ipv6 address` with its interface.
std::vector<std::pair<QString, IpPrefix>> configuredAddresses(const QString &config);

} // namespace labgate
