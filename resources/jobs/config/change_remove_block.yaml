version: 1
archetype: change
description: Remove a block of config from chosen routers.
setup: The knob `config` holds the block as `show running-config` shows it, and was set before learning. A section that
  has lines below it in the block stays, except on a vendor's device a route map's entry that would be left empty.
procedure: Send the learned commands, then read the config again.
pass_criteria: No line of the block is left in the running config.
platforms: [frr, ios, iosxe, iosxr, nxos, eos, junos]
gather:
  command: show running-config
  parse: text
  objects: |
    config_paths as $running | ($knobs.config | config_paths) as $block
    | ($block | config_without(map(.[:-1]))) as $leaves
    | ($running | config_among($leaves + config_below($leaves))) as $present
    | {block: {commands: ($present | config_removal)}}
collection: blocks
noun: block
learn: [commands]
eligible: .commands != "" and ($saved == null or $saved.commands == .commands)
precondition: The lines are there as they were when learned
action: remove
apply: {config: "{saved.commands:lines}"}
confirm: .after.commands == ""
per_platform:
  - platforms: [ios, iosxe, iosxr, nxos, eos]
    gather: &block {command: show running-config, block: config, objects: '{block: {commands: (.removal // error(.obstacle))}}'}
  - platforms: junos
    gather: {<<: *block, command: show configuration}
knobs: {timeout: 30, interval: 0.2, config: ""}
