version: 1
archetype: volatile
description: No device, and on FRR no routing daemon, has restarted since the last reading.
gather:
  state: uptime
  objects: '.[0]'
noun: uptime
series: version-uptime
per_platform:
  - platforms: frr
    gather:
      command: show zebra client summary
      parse: text
      objects: |
        [split("\n")[] | capture("^(?<key>[a-z]\\S*) +(?<value>\\d\\S+)") | .value |= seconds] | from_entries
