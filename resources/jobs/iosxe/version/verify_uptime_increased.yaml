version: 1
archetype: volatile
description: No device has restarted during the run.
setup: The device is reachable over SSH.
procedure: >-
  Read the uptime from `show version`, which counts whole minutes, and compare it with the reading before.
pass_criteria: Each device's uptime stands to its last one as the parameter file's operator says.
platforms: [iosxe, ios]
gather:
  command: show version
  template: iosxe/show_version.textfsm
  objects: '{uptime: ((.[0].uptime // "" | seconds) // error("The output holds no uptime."))}'
series: version-uptime
