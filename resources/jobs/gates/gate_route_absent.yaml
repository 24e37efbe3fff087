version: 1
archetype: gate
description: Wait until these prefixes have no route.
gather:
  state: routes
  vrf: "{vrf}"
  objects: 'route_paths | map_values("__exists__")'
collection: absent
noun: route
await: absent
knobs: {timeout: 60, interval: 0.5, vrf: default}
