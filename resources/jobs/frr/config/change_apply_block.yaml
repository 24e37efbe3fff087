version: 1
archetype: change
description: Add a block of config to chosen routers.
setup: The knob `config` holds the block, indented and worded as `show running-config` would show it.
procedure: Send the block, then read the config again.
pass_criteria: Every line of the block is in the running config.
platforms: [frr]
gather:
  command: show running-config
  parse: text
  objects: |
    def stem: split(" ") | if .[0] == "description" then .[:1] else .[:([([length - 1, 3] | min), 1] | max)] end;
    def place: .[:-1] + [.[-1] | stem];
    config_paths as $running | ($knobs.config | config_paths) as $block | ($block - $running) as $missing
    | def alike($paths): ($paths | map(place)) as $places | $running | map(select(place as $own | any($places[]; . == $own)));
      {block: {name: "config",
               missing: ($missing | map(join(" / "))),
               present: (alike($block) | map(join(" / ")) | sort),
               undo: ([($missing | config_removal), (alike($missing) | config_lines)] | join("\n"))}}
collection: blocks
noun: block
learn: [name]
eligible: $saved == null or .missing != []
precondition: Some line of the block is missing
action: apply
apply: {config: "{config:lines}"}
confirm: .after.missing == []
# It removes the lines that were missing, and enters again those that they may have replaced.
undo: {config: "{before.undo:lines}"}
restored: .after.present == .before.present
knobs: {timeout: 30, interval: 0.2, config: ""}
