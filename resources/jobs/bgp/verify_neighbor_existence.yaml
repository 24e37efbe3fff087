version: 1
archetype: static
description: The same BGP neighbours are configured.
gather:
  state: bgp_neighbors
  vrf: "{vrf}"
  objects: 'keyed(.neighbor; "__exists__")'
collection: neighbors
noun: neighbor
knobs: {vrf: default}
