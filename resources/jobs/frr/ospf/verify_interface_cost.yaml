version: 1
archetype: static
description: Every OSPF interface has its learned cost.
platforms: [frr]
gather:
  command: show ip ospf interface json
  objects: '.interfaces // {} | map_values(.cost // empty | tostring)'
noun: interface
