version: 1
archetype: change
description: Bring chosen interfaces back from shutdown.
setup: The chosen interfaces are shut.
procedure: Remove each shutdown, then read the interfaces again for up to {timeout} s.
pass_criteria: Each interface is administratively up. Waiting for its link belongs to a gate.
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
eligible: .status == "down"
precondition: The interface is shut
action: unshut
apply:
  config: |
    interface {id}
     no shutdown
undo:
  config: |
    interface {id}
     shutdown
confirm: .after.status == "up"
restored: .after.status == "down"
per_platform:
  - platforms: junos
    apply: {config: "delete interfaces {id} disable"}
knobs: {timeout: 30, interval: 0.2, vrf: default}
