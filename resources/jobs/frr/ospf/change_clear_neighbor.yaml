version: 1
archetype: change
description: Reset chosen OSPF neighbours.
setup: The chosen neighbours are Full.
procedure: Clear each neighbour, then read the neighbours again for up to {timeout} s.
pass_criteria: Each adjacency has ended, or is younger than the clear.
platforms: [frr]
gather:
  command: show ip ospf vrf {vrf} neighbor json
  objects: |
    ospf_in($knobs.vrf).neighbors // {} | map_values({interfaces: (map(.ifaceName | split(":")[0]) | join(", ")),
      full: all(.nbrState // .state | startswith("Full")), age_ms: (map(.upTimeInMsec) | max)})
collection: neighbors
noun: neighbor
learn: [interfaces]
eligible: .full
precondition: The adjacency is Full
action: clear
apply: {exec: "clear ip ospf neighbor {id}"}
confirm: .after.full != true or (.after.age_ms != null and .after.age_ms <= .elapsed * 1000)
knobs: {timeout: 30, interval: 0.2, vrf: default}
