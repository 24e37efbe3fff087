version: 1
archetype: gate
description: Wait until chosen interfaces have a given status.
setup: The device is reachable over SSH.
procedure: Read the Status column of `show ip interface brief` every {interval} s.
pass_criteria: Within {timeout} s, every listed interface has exactly the listed status.
platforms: [iosxe, ios]
gather:
  command: show ip interface brief
  template: iosxe/show_ip_interface_brief.textfsm
  objects: 'map({key: .name, value: .status}) | from_entries'
collection: status
noun: interface
knobs: {timeout: 30, interval: 5}
