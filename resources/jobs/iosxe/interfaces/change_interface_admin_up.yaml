version: 1
archetype: change
description: Bring up chosen interfaces that are shut.
setup: The device is reachable over SSH, with the right to change it.
procedure: >-
  Check that each interface is administratively down, configure `no shutdown` on it, and read `show ip interface
  brief` every {interval} s.
pass_criteria: Within {timeout} s, every chosen interface and its line protocol are up.
platforms: [iosxe, ios]
gather:
  command: show ip interface brief
  template: iosxe/show_ip_interface_brief.textfsm
  with:
    details: {command: show interfaces, template: iosxe/show_interfaces.textfsm}
  objects: |
    ($details | map({key: .name, value: .description}) | from_entries) as $descriptions
    | map({key: .name, value: {description: ($descriptions[.name] // ""), status, protocol}}) | from_entries
collection: interfaces
noun: interface
action: enable
precondition: The interface is administratively down.
eligible: .status == "administratively down"
apply:
  config: |
    interface {id}
    no shutdown
confirm: .after.status == "up" and .after.protocol == "up"
undo:
  config: |
    interface {id}
    shutdown
restored: .after.status == "administratively down"
knobs: {timeout: 60, interval: 5}
