version: 1
archetype: gate
description: Wait until these OSPF neighbours are in these states.
platforms: [frr]
gather:
  command: show ip ospf vrf {vrf} neighbor json
  objects: |
    reduce (ospf_in($knobs.vrf).neighbors // {} | to_entries[] | {id: .key} + .value[]) as $neighbor
      ({}; .[$neighbor.ifaceName | split(":")[0]][$neighbor.id] = ($neighbor.nbrState // $neighbor.state | split("/")[0]))
collection: neighbors
noun: neighbor
matches: (.expected | ascii_downcase) == (.current | ascii_downcase)
knobs: {timeout: 60, interval: 0.5, vrf: default}
