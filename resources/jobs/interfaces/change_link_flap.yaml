version: 1
archetype: change
description: Take chosen links down and up again.
setup: The chosen links are up.
procedure: Shut each interface for {hold_down_seconds} s and leave it up for {hold_up_seconds} s, {flap_count} times.
pass_criteria: Each link has gone down that often, and is up.
platforms: [frr, ios, iosxe, iosxr, nxos, eos, junos]
gather:
  state: interfaces
  vrf: "{vrf}"
  objects: |
    map(select(.status != "absent"))
    | keyed(.interface; {description: (.description // ""), status: (if .enabled then "up" else "down" end),
                         protocol: (if .up then "up" else "down" end), downs})
collection: interfaces
noun: interface
learn: [description, status, protocol]
eligible: .status == "up" and .protocol == "up" and .downs != null and $id != "lo"
precondition: The link is up, and the device counts how often it went down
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
per_platform:
  - platforms: junos
    apply:
      - config: set interfaces {id} disable
      - wait: "{hold_down_seconds}"
      - config: delete interfaces {id} disable
      - wait: "{hold_up_seconds}"
knobs: {timeout: 30, interval: 0.2, flap_count: 1, hold_down_seconds: 1, hold_up_seconds: 1, vrf: default}
