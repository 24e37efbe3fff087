version: 1
archetype: static
description: The software version is the one that was learned.
setup: The device is reachable over SSH.
procedure: Read the software version from `show version`.
pass_criteria: Each device has its learned software version.
platforms: [iosxe, ios]
gather:
  command: show version
  template: iosxe/show_version.textfsm
  objects: |
    [.[0].xe_version, .[0].ios_version | select(. != null and . != "")][0] // error("The output holds no software version.")
collection: value
