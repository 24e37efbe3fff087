version: 1
archetype: change
description: Shut chosen interfaces.
setup: The chosen interfaces are not shut.
procedure: Shut each interface, then read them again for up to {timeout} s.
pass_criteria: Each interface is administratively down.
platforms: [frr]
gather:
  command: show interface vrf {vrf} json
  objects: |
    map_values(select(.pseudoInterface != true)
      | {description: (.description // ""), status: .administrativeStatus, protocol: (.operationalStatus // "down")})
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
knobs: {timeout: 30, interval: 0.2, vrf: default}
