version: 1
archetype: change
description: End BGP graceful shutdown on chosen routers.
setup: The chosen routers are draining.
procedure: Turn graceful shutdown off, then read the config again.
pass_criteria: Each router has graceful shutdown off.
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
eligible: .draining
precondition: Graceful shutdown is on
action: undrain
apply:
  config: |
    router bgp {id}
     no bgp graceful-shutdown
undo:
  config: |
    router bgp {id}
     bgp graceful-shutdown
confirm: .after.draining == false
restored: .after.draining == true
per_platform:
  - platforms: nxos
    apply: {config: "router bgp {id}\n no graceful-shutdown activate"}
  - platforms: iosxr
    apply: {config: "router bgp {id}\n no graceful-maintenance activate"}
  - platforms: junos
    gather:
      command: show configuration protocols bgp | display set
      parse: text
      objects: 'if test("set ") then {bgp: {draining: contains("set protocols bgp graceful-shutdown sender")}} else {} end'
    apply: {config: delete protocols bgp graceful-shutdown sender}
knobs: {timeout: 30, interval: 0.2}
