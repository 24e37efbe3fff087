version: 1
archetype: static
description: Every OSPF interface has its learned cost.
platforms: [frr]
gather:
  command: show ip ospf vrf {vrf} interface json
  objects: 'ospf_in($knobs.vrf).interfaces // {} | map_values(.cost // empty | tostring)'
noun: interface
knobs: {vrf: default}
