version: 1
archetype: gate
description: Wait until these OSPF neighbours are in these states.
gather:
  state: ospf_neighbors
  vrf: "{vrf}"
  objects: 'by_interface(.router_id; .state)'
collection: neighbors
noun: neighbor
matches: (.expected | ascii_downcase) == (.current | ascii_downcase)
knobs: {timeout: 60, interval: 0.5, vrf: default}
