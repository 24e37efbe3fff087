version: 1
archetype: gate
description: Wait until these routes leave by these interfaces.
platforms: [frr]
gather:
  command: show ip route vrf {vrf} json
  with:
    ipv6: {command: "show ipv6 route vrf {vrf} json"}
  objects: |
    . + $ipv6 | del(."fe80::/64")
    | map_values(map(select(.selected))[0] | if . then .protocol + " via " + (
        [.nexthops[] | select(.active and (.recursive | not)) | .interfaceName // "blackhole"] | unique | join(", "))
      else null end)
    | with_entries(select(.value))
noun: route
knobs: {timeout: 60, interval: 0.5, vrf: default}
