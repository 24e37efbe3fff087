version: 1
archetype: change
description: Shut chosen interfaces.
setup: The chosen interfaces are not shut.
procedure: Shut each interface, then read them again for up to {timeout} s.
pass_criteria: Each interface is administratively down.
platforms: [frr, ios, iosxe, iosxr, nxos, eos, junos]
gather:
  state: interfaces
  vrf: "{vrf}"
  objects: |
    map(select(.status != "absent"))
    | keyed(.interface; {description: (.description // ""), status: (if .enabled then "up" else "down" end),
                         protocol: (if .up then "up" else "down" end)})
collection: interfaces
noun: interface
eligible: .status == "up"
precondition: The interface is not shut
action: shutdown
apply:
  config: |
    interface {id}
     shutdown
undo:
  config: |
    interface {id}
     no shutdown
confirm: .after.status == "down"
restored: .after.status == "up"
per_platform:
  - platforms: junos
    apply: {config: "set interfaces {id} disable"}
knobs: {timeout: 30, interval: 0.2, vrf: default}
