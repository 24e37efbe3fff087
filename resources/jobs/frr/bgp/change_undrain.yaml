version: 1
archetype: change
description: End BGP graceful shutdown on chosen routers.
setup: The chosen routers are draining.
procedure: Turn graceful shutdown off, then read the config again.
pass_criteria: Each router has graceful shutdown off.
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
knobs: {timeout: 30, interval: 0.2}
