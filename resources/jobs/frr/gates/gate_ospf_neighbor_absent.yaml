version: 1
archetype: gate
description: Wait until these OSPF neighbours are gone.
platforms: [frr]
gather:
  command: show ip ospf vrf {vrf} neighbor json
  objects: |
    reduce (ospf_in($knobs.vrf).neighbors // {} | to_entries[] | {id: .key} + .value[]) as $neighbor
      ({}; .[$neighbor.ifaceName | split(":")[0]][$neighbor.id] = "__exists__")
collection: absent
noun: neighbor
await: absent
knobs: {timeout: 60, interval: 0.5, vrf: default}
