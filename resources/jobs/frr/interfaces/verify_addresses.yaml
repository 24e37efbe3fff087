version: 1
archetype: static
description: Every interface has its learned addresses, link-local ones aside.
platforms: [frr]
gather:
  command: show interface vrf {vrf} json
  objects: |
    map_values([.ipAddresses[]?.address | select(startswith("fe80:") | not) | {(.): "__exists__"}] | add)
noun: address
knobs: {vrf: default}
