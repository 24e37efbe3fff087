version: 1
archetype: change
description: Drain a link by raising the OSPF cost at its chosen ends, all of them or none.
setup: No chosen interface is drained.
procedure: Set the cost to {cost}, then read the interfaces again.
pass_criteria: Each interface has the cost {cost}. Waiting for traffic to move belongs to a gate.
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
          .value |= {description: (setting("description ") // ""), cost, configured_cost: setting("ip ospf cost ")})
collection: interfaces
noun: interface
eligible: .cost < $knobs.cost and $id != "lo"
precondition: The cost is below {cost}
action: drain
all_or_nothing: true
apply:
  config: |
    interface {id}
     ip ospf cost {cost}
confirm: .after.cost == $knobs.cost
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
knobs: {timeout: 30, interval: 0.2, cost: 65535, vrf: default}
