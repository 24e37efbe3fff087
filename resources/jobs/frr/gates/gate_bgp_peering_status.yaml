version: 1
archetype: gate
description: Wait until these BGP sessions are in these states.
platforms: [frr]
gather:
  command: show bgp vrf {vrf} neighbors json
  objects: 'with_entries(select(.value.bgpState?)) | map_values(.bgpState)'
collection: neighbors
noun: neighbor
knobs: {timeout: 60, interval: 0.5, vrf: default}
