version: 1
archetype: change
description: Give drained OSPF interfaces a normal cost again.
setup: The chosen interfaces are drained. Each one's new_cost is its cost to be, or 0 for the default.
procedure: Set or remove the cost, then read the interfaces again.
pass_criteria: Each interface has its new cost.
platforms: [frr]
gather:
  command: show ip ospf vrf {vrf} interface json
  with:
    config: {command: show running-config, parse: text}
  objects: |
    ($config | config_paths | map(select(length == 2 and (.[0] | startswith("interface "))))
     | group_by(.[0]) | map({key: (.[0][0] | split(" ")[1]), value: map(.[1])}) | from_entries) as $lines
    | ospf_in($knobs.vrf).interfaces // {} | with_entries(select(.value.cost) | .key as $name
        | def setting($words): [$lines[$name][]? | select(startswith($words)) | ltrimstr($words)][0];
          .value |= {description: (setting("description ") // ""), cost, configured_cost: setting("ip ospf cost "),
                     new_cost: 0})
collection: interfaces
noun: interface
learn: [description, cost, new_cost]
eligible: .cost >= $knobs.drained_cost
precondition: The cost is {drained_cost} or more
action: undrain
apply:
  - when: $saved.new_cost // 0 | tostring != "0"
    config: |
      interface {id}
       ip ospf cost {saved.new_cost}
  - when: $saved.new_cost // 0 | tostring == "0"
    config: |
      interface {id}
       no ip ospf cost
confirm: .after != null and (.after.configured_cost // "0") == ($saved.new_cost // 0 | tostring)
undo:
  - when: .before.configured_cost != null
    config: |
      interface {id}
       ip ospf cost {before.configured_cost}
  - when: .before.configured_cost == null
    config: |
      interface {id}
       no ip ospf cost
restored: .after != null and .after.configured_cost == .before.configured_cost
knobs: {timeout: 30, interval: 0.2, drained_cost: 65535, vrf: default}
