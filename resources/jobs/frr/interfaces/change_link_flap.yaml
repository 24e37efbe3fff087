version: 1
archetype: change
description: Take chosen links down and up again.
setup: The chosen links are up.
procedure: Shut each interface for {hold_down_seconds} s and leave it up for {hold_up_seconds} s, {flap_count} times.
pass_criteria: Each link has gone down that often, and is up.
platforms: [frr]
gather:
  command: show interface vrf {vrf} json
  objects: |
    map_values(select(.pseudoInterface != true)
      | {description: (.description // ""), status: .administrativeStatus, protocol: (.operationalStatus // "down"),
         downs: .linkDowns})
collection: interfaces
noun: interface
learn: [description, status, protocol]
eligible: .status == "up" and .protocol == "up" and $id != "lo"
precondition: The link is up
action: flap
repeat: "{flap_count}"
apply:
  - config: |
      interface {id}
       shutdown
  - wait: "{hold_down_seconds}"
  - config: |
      interface {id}
       no shutdown
  - wait: "{hold_up_seconds}"
confirm: .after.protocol == "up" and .after.downs >= .before.downs + $knobs.flap_count
undo:
  config: |
    interface {id}
     no shutdown
restored: .after.status == "up"
knobs: {timeout: 30, interval: 0.2, flap_count: 1, hold_down_seconds: 1, hold_up_seconds: 1, vrf: default}
