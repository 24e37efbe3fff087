version: 1
archetype: static
description: Every BGP session is in its learned state.
platforms: [frr]
gather:
  command: show bgp vrf {vrf} neighbors json
  objects: 'with_entries(select(.value.bgpState?)) | map_values(.bgpState)'
noun: neighbor
knobs: {vrf: default}
