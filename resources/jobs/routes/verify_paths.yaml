version: 1
archetype: static
description: Every route comes from the same protocol, and leaves by the same interfaces.
gather:
  state: routes
  vrf: "{vrf}"
  objects: 'route_paths'
noun: route
knobs: {vrf: default}
