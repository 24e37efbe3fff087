version: 1
archetype: gate
description: Wait until these interfaces are up, down or shut.
gather:
  state: interfaces
  vrf: "{vrf}"
  objects: 'keyed(.interface; interface_status)'
collection: status
noun: interface
knobs: {timeout: 60, interval: 0.5, vrf: default}
