version: 1
archetype: change
description: Drain chosen routers with BGP graceful shutdown, all of them or none.
setup: No chosen router is draining.
procedure: Turn graceful shutdown on, then read the config again.
pass_criteria: Each router has graceful shutdown on. Waiting for traffic to move belongs to a gate.
platforms: [frr, iosxr, nxos, junos]
gather:
  command: show running-config
  parse: text
  objects: |
    config_paths as $paths
    | [$paths[] | select(length == 1) | .[0] | capture("^router bgp (?<as>[0-9.]+)( as-notation \\S+)?$") + {head: .}]
    | keyed(.as; .head as $head | {draining: any($paths[] | select(.[0] == $head) | .[1:] | join(" ");
        test("^(bgp graceful-shutdown|graceful-shutdown activate.*|graceful-maintenance activate all-neighbors)$"))})
collection: instances
noun: instance
eligible: .draining | not
precondition: Graceful shutdown is off
action: drain
all_or_nothing: true
apply:
  config: |
    router bgp {id}
     bgp graceful-shutdown
undo:
  config: |
    router bgp {id}
     no bgp graceful-shutdown
confirm: .after.draining == true
restored: .after.draining == false
per_platform:
  - platforms: nxos
    apply: {config: "router bgp {id}\n graceful-shutdown activate"}
  - platforms: iosxr
    apply: {config: "router bgp {id}\n graceful-maintenance activate all-neighbors"}
  - platforms: junos
    gather:
      command: show configuration protocols bgp | display set
      parse: text
      objects: 'if test("set ") then {bgp: {draining: contains("set protocols bgp graceful-shutdown sender")}} else {} end'
    apply: {config: set protocols bgp graceful-shutdown sender}
knobs: {timeout: 30, interval: 0.2}
