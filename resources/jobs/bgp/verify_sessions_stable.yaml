version: 1
archetype: volatile
description: No BGP session has dropped since the last reading.
gather:
  state: bgp_neighbors
  vrf: "{vrf}"
  objects: 'keyed(.neighbor; .drops // error("The device does not show how often a session dropped."))'
noun: neighbor
series: bgp-drops
operator: lte
knobs: {vrf: default}
