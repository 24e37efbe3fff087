version: 1
archetype: change
description: Shut chosen interfaces.
setup: The device is reachable over SSH, with the right to change it.
procedure: >-
  Check that each interface is up, configure `shutdown` on it, and read `show ip interface brief` every {interval} s.
pass_criteria: Within {timeout} s, every chosen interface is administratively down.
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
action: shutdown
precondition: The interface is up.
eligible: .status == "up"
apply:
  config: |
    interface {id}
    shutdown
confirm: .after.status == "administratively down"
undo:
  config: |
    interface {id}
    no shutdown
restored: .after != null and .after.status != "administratively down"
knobs: {timeout: 10, interval: 2}
