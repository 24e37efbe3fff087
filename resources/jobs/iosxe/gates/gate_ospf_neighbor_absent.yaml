version: 1
archetype: gate
description: Wait until chosen OSPF neighbours are gone.
setup: The device is reachable over SSH.
procedure: Read `show ip ospf neighbor` every {interval} s.
pass_criteria: >-
  Within {timeout} s, no listed router ID is a neighbour on its interface. A device that cannot be read does not pass.
platforms: [iosxe, ios]
gather:
  command: show ip ospf neighbor
  template: iosxe/show_ip_ospf_neighbor.textfsm
  objects: 'group_by(.interface) | map({key: .[0].interface, value: map(.id)}) | from_entries'
collection: absent
noun: neighbor
await: absent
knobs: {timeout: 60, interval: 5}
