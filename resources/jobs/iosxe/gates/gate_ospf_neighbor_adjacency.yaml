version: 1
archetype: gate
description: Wait until chosen OSPF neighbours are in a given state.
setup: The device is reachable over SSH.
procedure: Read `show ip ospf neighbor` every {interval} s.
pass_criteria: >-
  Within {timeout} s, every listed neighbour is in the listed state. FULL accepts any role; FULL/DR only that one.
platforms: [iosxe, ios]
gather:
  command: show ip ospf neighbor
  template: iosxe/show_ip_ospf_neighbor.textfsm
  objects: |
    group_by(.interface) | map({key: .[0].interface, value: (map({key: .id, value: (.state + "/" + .role)}) | from_entries)})
    | from_entries
collection: neighbors
noun: neighbor
matches: |
  (.expected | tostring | ascii_upcase | split(" ") | join("")) as $state
  | .current == $state or (.current | tostring | startswith($state + "/"))
knobs: {timeout: 60, interval: 5}
