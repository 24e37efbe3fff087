version: 1
archetype: static
description: The same prefixes have a route, whichever way it goes.
platforms: [frr]
gather:
  command: show ip route vrf {vrf} json
  with:
    ipv6: {command: "show ipv6 route vrf {vrf} json"}
  objects: |
    . + $ipv6 | del(."fe80::/64")
    | map_values(map(select(.selected))[0] | if . then "__exists__" else null end)
    | with_entries(select(.value))
collection: routes
noun: route
knobs: {vrf: default}
