version: 1
archetype: change
description: Set the MTU of chosen interfaces, all of them or none.
setup: The chosen interfaces have another MTU, and the login may run `ip link set`.
procedure: Set the MTU to {mtu}, then read the interfaces again.
pass_criteria: Each interface has the MTU {mtu}.
platforms: [frr, linux]
gather:
  command: ip -j link show
  objects: 'map(select(.link_type != "loopback") | {key: .ifname, value: {mtu}}) | from_entries'
collection: interfaces
noun: interface
eligible: .mtu != $knobs.mtu
precondition: The MTU is not {mtu}
action: mtu
all_or_nothing: true
apply: {exec: "ip link set dev {id} mtu {mtu}"}
confirm: .after.mtu == $knobs.mtu
undo: {exec: "ip link set dev {id} mtu {before.mtu}"}
restored: .after.mtu == .before.mtu
knobs: {timeout: 30, interval: 0.2, mtu: 9000}
