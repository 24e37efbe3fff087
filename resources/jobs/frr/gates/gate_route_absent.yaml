version: 1
archetype: gate
description: Wait until these prefixes have no route.
platforms: [frr]
gather:
  command: show ip route vrf {vrf} json
  with:
    ipv6: {command: "show ipv6 route vrf {vrf} json"}
  objects: |
    . + $ipv6 | del(."fe80::/64")
    | map_values(map(select(.selected))[0] | if . then "__exists__" else null end)
    | with_entries(select(.value))
collection: absent
noun: route
await: absent
knobs: {timeout: 60, interval: 0.5, vrf: default}
