version: 1
archetype: static
description: Each OSPF neighbour has the priority that was learned.
setup: The device is reachable over SSH.
procedure: Read each neighbour's priority from `show ip ospf neighbor`.
pass_criteria: No neighbour is gone or new, and each has its learned priority.
platforms: [iosxe, ios]
gather:
  command: show ip ospf neighbor
  template: iosxe/show_ip_ospf_neighbor.textfsm
  objects: |
    group_by(.interface) | map({key: .[0].interface, value: (map({key: .id, value: .priority}) | from_entries)})
    | from_entries
noun: neighbor
