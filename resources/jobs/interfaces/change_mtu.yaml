version: 1
archetype: change
description: Set the MTU of chosen interfaces, all of them or none.
setup: The chosen interfaces have another MTU. On FRR and Linux, the login may run `ip link set`.
procedure: Set the MTU to {mtu}, then read the interfaces again.
pass_criteria: Each interface has the MTU {mtu}.
platforms: [frr, ios, iosxe, iosxr, nxos, eos, junos, linux]
gather:
  state: interfaces
  objects: 'map(select(.mtu)) | keyed(.interface; {mtu})'
collection: interfaces
noun: interface
eligible: .mtu != $knobs.mtu
precondition: The MTU is not {mtu}
action: mtu
all_or_nothing: true
apply: {config: "interface {id}\n mtu {mtu}"}
confirm: .after.mtu == $knobs.mtu
restored: .after.mtu == .before.mtu
per_platform:
  - platforms: junos
    # A unit has an MTU only for each of its families.
    gather: {state: interfaces, objects: 'map(select(.mtu and (.interface | contains(".") | not))) | keyed(.interface; {mtu})'}
    apply: {config: "set interfaces {id} mtu {mtu}"}
  - platforms: [frr, linux]
    gather:
      command: ip -j link show
      objects: 'map(select(.link_type != "loopback")) | keyed(.ifname; {mtu})'
    apply: {exec: "ip link set dev {id} mtu {mtu}"}
    undo: {exec: "ip link set dev {id} mtu {before.mtu}"}
knobs: {timeout: 30, interval: 0.2, mtu: 9000}
