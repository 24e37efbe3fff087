version: 1
archetype: volatile
description: No routing daemon has restarted since the last reading.
platforms: [frr]
gather:
  command: show zebra client summary
  parse: text
  objects: |
    [split("\n")[] | capture("^(?<key>[a-z]\\S*) +(?<value>\\d\\S+)") | .value |= seconds] | from_entries
noun: daemon
series: version-uptime
