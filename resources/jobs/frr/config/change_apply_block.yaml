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
    def alike($paths): ($paths | map(place) | config_index) as $places | map(select($places[place | tojson]));
    config_paths as $running | ($knobs.config | config_paths) as $block | ($block | config_without($running)) as $missing
    | ($running | alike($block)) as $present
    | ($running | config_among(($present | alike($missing)) + config_tied($missing))) as $endangered
    # Removing a remote-as would delete the neighbour, where entering the earlier one is enough.
    | ($missing | map(select(.[-1] | test("^neighbor \\S+ remote-as "))) | alike($present)) as $replacing
    | {block: {name: "config",
               missing: ($missing | map(join(" / "))),
               present: ($present | map(join(" / ")) | sort),
               undo: ([($missing | config_without($replacing) | config_removal), ($endangered | config_lines)] | join("\n")),
               nearby: ($running | config_tied($block) + config_below($block) | map(join(" / ")))}}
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
restored: .after as $now | $now.present == .before.present and (.before.nearby | config_without($now.nearby)) == []
knobs: {timeout: 30, interval: 0.2, config: ""}
