version: 1
archetype: gate
description: Wait until these BGP sessions are in these states.
gather:
  state: bgp_neighbors
  vrf: "{vrf}"
  objects: 'keyed(.neighbor; .state)'
collection: neighbors
noun: neighbor
knobs: {timeout: 60, interval: 0.5, vrf: default}
