version: 1
archetype: static
description: Every OSPF interface has its learned cost.
gather:
  state: ospf_interfaces
  vrf: "{vrf}"
  objects: 'keyed(.interface; .cost | tostring)'
noun: interface
knobs: {vrf: default}
