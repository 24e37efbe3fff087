version: 1
archetype: static
description: Every IS-IS adjacency is in its learned state.
gather:
  state: isis_neighbors
  vrf: "{vrf}"
  objects: 'by_interface([.system, .level | values] | join(" level "); .state)'
noun: neighbor
knobs: {vrf: default}
