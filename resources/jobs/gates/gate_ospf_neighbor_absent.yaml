version: 1
archetype: gate
description: Wait until these OSPF neighbours are gone.
gather:
  state: ospf_neighbors
  vrf: "{vrf}"
  objects: 'by_interface(.router_id; "__exists__")'
collection: absent
noun: neighbor
await: absent
knobs: {timeout: 60, interval: 0.5, vrf: default}
