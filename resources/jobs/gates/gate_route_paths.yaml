version: 1
archetype: gate
description: Wait until these routes leave by these interfaces.
gather:
  state: routes
  vrf: "{vrf}"
  objects: 'route_paths'
noun: route
knobs: {timeout: 60, interval: 0.5, vrf: default}
