version: 1
archetype: static
description: Every BGP neighbour has its learned AS.
platforms: [frr]
gather:
  command: show bgp vrf {vrf} neighbors json
  objects: 'with_entries(select(.value.bgpState?)) | map_values(.remoteAs | tostring)'
noun: neighbor
knobs: {vrf: default}
