version: 1
archetype: static
description: Each OSPF neighbour has the state that was learned.
setup: The device is reachable over SSH.
procedure: Read each neighbour's state from `show ip ospf neighbor`, without the role after the slash.
pass_criteria: No neighbour is gone or new, and each has its learned state.
platforms: [iosxe, ios]
gather:
  command: show ip ospf neighbor
  template: iosxe/show_ip_ospf_neighbor.textfsm
  objects: |
    group_by(.interface) | map({key: .[0].interface, value: (map({key: .id, value: .state}) | from_entries)})
    | from_entries
noun: neighbor
