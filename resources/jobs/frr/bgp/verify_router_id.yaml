version: 1
archetype: static
description: The BGP router ID is as learned.
platforms: [frr]
gather:
  command: show bgp vrfs json
  objects: '.vrfs[$knobs.vrf].routerId'
collection: value
noun: router_id
knobs: {vrf: default}
