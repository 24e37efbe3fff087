version: 1
archetype: static
description: The BGP router ID is as learned.
gather:
  state: bgp_routers
  vrf: "{vrf}"
  objects: '.[0].router_id'
collection: value
noun: router_id
knobs: {vrf: default}
