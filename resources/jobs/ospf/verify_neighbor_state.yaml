version: 1
archetype: static
description: Every OSPF neighbour is in its learned state, whatever its role.
gather:
  state: ospf_neighbors
  vrf: "{vrf}"
  objects: 'by_interface(.router_id; .state)'
noun: neighbor
knobs: {vrf: default}
