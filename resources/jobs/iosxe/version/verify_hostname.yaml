version: 1
archetype: static
description: The host name is the one that was learned.
setup: The device is reachable over SSH.
procedure: Read the host name from `show version`.
pass_criteria: Each device has its learned host name.
platforms: [iosxe, ios]
gather:
  command: show version
  template: iosxe/show_version.textfsm
  objects: '[.[0].hostname | select(. != null and . != "")][0] // error("The output holds no host name.")'
collection: value
