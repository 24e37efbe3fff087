version: 1
archetype: static
description: Every OSPF neighbour is in its learned state, whatever its role.
platforms: [frr]
gather:
  command: show ip ospf vrf {vrf} neighbor json
  objects: |
    reduce (ospf_in($knobs.vrf).neighbors // {} | to_entries[] | {id: .key} + .value[]) as $neighbor
      ({}; .[$neighbor.ifaceName | split(":")[0]][$neighbor.id] = ($neighbor.nbrState // $neighbor.state | split("/")[0]))
noun: neighbor
knobs: {vrf: default}
