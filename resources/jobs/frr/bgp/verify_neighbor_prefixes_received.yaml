version: 1
archetype: static
description: Every BGP neighbour sends as many prefixes as it did, in each address family.
platforms: [frr]
gather:
  command: show bgp vrf {vrf} neighbors json
  objects: |
    with_entries(select(.value.bgpState?))
    | map_values(.addressFamilyInfo // {} | map_values(.acceptedPrefixCounter // 0 | tostring))
noun: neighbor
knobs: {vrf: default}
