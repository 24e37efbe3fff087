version: 1
archetype: volatile
description: No packet counter has gone back since the last reading.
gather:
  state: counters
  objects: 'map({(.interface + " rx"): .in_packets, (.interface + " tx"): .out_packets}) | add | map_values(values)'
noun: counter
series: interface-packets
