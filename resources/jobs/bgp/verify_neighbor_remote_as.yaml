version: 1
archetype: static
description: Every BGP neighbour has its learned AS.
gather:
  state: bgp_neighbors
  vrf: "{vrf}"
  objects: 'keyed(.neighbor; .remote_as // 0 | tostring)'
noun: neighbor
knobs: {vrf: default}
