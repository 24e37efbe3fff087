version: 1
archetype: static
description: The interfaces and their status are those that were learned.
setup: The device is reachable over SSH.
procedure: Read the Status column of `show ip interface brief`.
pass_criteria: No interface is gone or new, and each has its learned status.
platforms: [iosxe, ios]
gather:
  command: show ip interface brief
  template: iosxe/show_ip_interface_brief.textfsm
  objects: 'map({key: .name, value: .status}) | from_entries'
collection: status
noun: interface
