version: 1
archetype: static
description: The OSPF neighbours are those that were learned.
setup: The device is reachable over SSH.
procedure: Read each interface's neighbours from `show ip ospf neighbor`.
pass_criteria: No neighbour is gone or new on any interface.
platforms: [iosxe, ios]
gather:
  command: show ip ospf neighbor
  template: iosxe/show_ip_ospf_neighbor.textfsm
  objects: |
    group_by(.interface) | map({key: .[0].interface, value: (map({key: .id, value: "__exists__"}) | from_entries)})
    | from_entries
collection: adjacencies
noun: neighbor
