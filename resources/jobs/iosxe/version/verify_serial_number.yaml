version: 1
archetype: static
description: The serial number is the one that was learned.
setup: The device is reachable over SSH.
procedure: Read the serial number from `show version`.
pass_criteria: Each device has its learned serial number.
platforms: [iosxe, ios]
gather:
  command: show version
  template: iosxe/show_version.textfsm
  objects: '[.[0].serial | select(. != null and . != "")][0] // error("The output holds no serial number.")'
collection: value
