#pragma once

#include <QStringList>

/// The lists of VLANs, such as `10,20-22`, in which IOS-style devices print many settings as one line.
namespace labgate::config {

/// `vlan 10` and `vlan 11` for `vlan 10-11`, and the same with `no`. Any other line is returned as it is.
QStringList linePerVlan(const QString &line);

inline const QString allowedVlans = QStringLiteral("switchport trunk allowed vlan");

/// A trunk's line once `typed` has set its list, added to it or removed from it. `printed` is empty if it allows all.
/// The result is empty if `typed` is no such line.
QString withAllowedVlans(const QString &printed, const QString &typed);

/// The `add` and `remove` lines that turn one trunk's line into the other. There are none unless both are lists.
QStringList allowedVlanEdits(const QString &from, const QString &to);

} // namespace labgate::config
