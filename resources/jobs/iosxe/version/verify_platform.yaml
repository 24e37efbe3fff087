version: 1
archetype: static
description: The hardware model is the one that was learned.
setup: The device is reachable over SSH.
procedure: Read the hardware model from `show version`.
pass_criteria: Each device has its learned hardware model.
platforms: [iosxe, ios]
gather:
  command: show version
  template: iosxe/show_version.textfsm
  objects: '[.[0].platform | select(. != null and . != "")][0] // error("The output holds no hardware model.")'
collection: value
