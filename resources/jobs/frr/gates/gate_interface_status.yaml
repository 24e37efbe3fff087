version: 1
archetype: gate
description: Wait until these interfaces are up, down or shut.
platforms: [frr]
gather:
  command: show interface vrf {vrf} json
  objects: |
    map_values(if .administrativeStatus == "up" then .operationalStatus else "administratively down" end)
collection: status
noun: interface
knobs: {timeout: 60, interval: 0.5, vrf: default}
