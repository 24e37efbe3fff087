version: 1
archetype: static
description: Every interface has its learned addresses, link-local ones aside.
gather:
  state: interfaces
  vrf: "{vrf}"
  objects: 'keyed(.interface; .addresses // [] | map(select(startswith("fe80:") | not)) | keyed(.; "__exists__"))'
noun: address
knobs: {vrf: default}
