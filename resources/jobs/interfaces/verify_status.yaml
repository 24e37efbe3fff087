version: 1
archetype: static
description: Every interface is up, down or shut as learned.
gather:
  state: interfaces
  vrf: "{vrf}"
  objects: 'keyed(.interface; interface_status)'
collection: status
noun: interface
knobs: {vrf: default}
