version: 1
archetype: static
description: Every BGP session is in its learned state.
gather:
  state: bgp_neighbors
  vrf: "{vrf}"
  objects: 'keyed(.neighbor; .state)'
noun: neighbor
knobs: {vrf: default}
