version: 1
archetype: static
description: Every interface has its learned MTU.
gather:
  state: interfaces
  vrf: "{vrf}"
  objects: 'map(select(.mtu)) | keyed(.interface; .mtu | tostring)'
noun: interface
knobs: {vrf: default}
