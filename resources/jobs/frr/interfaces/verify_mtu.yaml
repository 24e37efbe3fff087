version: 1
archetype: static
description: Every interface has its learned MTU.
platforms: [frr]
gather:
  command: show interface vrf {vrf} json
  objects: 'map_values(.mtu // empty | tostring)'
noun: interface
knobs: {vrf: default}
