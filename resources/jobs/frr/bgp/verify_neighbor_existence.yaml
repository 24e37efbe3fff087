version: 1
archetype: static
description: The same BGP neighbours are configured.
platforms: [frr]
gather:
  command: show bgp vrf {vrf} neighbors json
  objects: 'with_entries(select(.value.bgpState?)) | map_values("__exists__")'
collection: neighbors
noun: neighbor
knobs: {vrf: default}
