version: 1
archetype: change
description: Drain chosen routers with BGP graceful shutdown, all of them or none.
setup: No chosen router is draining.
procedure: Turn graceful shutdown on, then read the config again.
pass_criteria: Each router has graceful shutdown on. Waiting for traffic to move belongs to a gate.
platforms: [frr]
gather:
  command: show running-config
  parse: text
  objects: |
    config_paths as $paths
    | [$paths[] | select(length == 1) | .[0] | capture("^router bgp (?<key>[0-9.]+)( as-notation \\S+)?$") + {head: .}]
    | map({key, value: {draining: (.head as $head | any($paths[]; . == [$head, "bgp graceful-shutdown"]))}})
    | from_entries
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
knobs: {timeout: 30, interval: 0.2}
