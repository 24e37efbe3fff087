version: 1
archetype: change
description: Add a block of config to chosen routers.
setup: The knob `config` holds the block, indented and worded as `show running-config` would show it, or on Junos
  as `set` lines.
procedure: Send the block, then read the config again.
pass_criteria: Every line of the block is in the running config.
platforms: [frr, ios, iosxe, iosxr, nxos, eos, junos]
gather:
  command: show running-config
  parse: text
  objects: |
    config_paths as $running
    | {block: {name: "config", missing: ($knobs.config | config_paths | config_without($running) | map(join(" / ")))}}
collection: blocks
noun: block
learn: [name]
eligible: $saved == null or .missing != []
precondition: Some line of the block is missing
action: apply
apply: {config: "{config:lines}"}
confirm: .after.missing == []
per_platform:
  - platforms: [ios, iosxe, iosxr, nxos, eos]
    gather: &block {command: show running-config, block: config, objects: '{block: {name: "config", missing: .effect}}'}
  - platforms: junos
    gather: {<<: *block, command: show configuration}
knobs: {timeout: 30, interval: 0.2, config: ""}
