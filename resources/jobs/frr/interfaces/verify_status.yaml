version: 1
archetype: static
description: Every interface is up, down or shut as learned.
platforms: [frr]
gather:
  command: show interface vrf {vrf} json
  objects: |
    map_values(if .administrativeStatus == "up" then .operationalStatus else "administratively down" end)
collection: status
noun: interface
knobs: {vrf: default}
