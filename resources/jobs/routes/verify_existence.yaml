version: 1
archetype: static
description: The same prefixes have a route, whichever way it goes.
gather:
  state: routes
  vrf: "{vrf}"
  objects: 'route_paths | map_values("__exists__")'
collection: routes
noun: route
knobs: {vrf: default}
