version: 1
archetype: volatile
description: No BGP session has dropped since the last reading.
platforms: [frr]
gather:
  command: show bgp vrf {vrf} neighbors json
  objects: 'with_entries(select(.value.bgpState?)) | map_values(.connectionsDropped)'
noun: neighbor
series: bgp-drops
operator: lte
knobs: {vrf: default}
