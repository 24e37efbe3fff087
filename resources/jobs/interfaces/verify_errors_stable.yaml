version: 1
archetype: volatile
description: No error counter has risen since the last reading.
gather:
  state: counters
  objects: 'map({(.interface + " rx"): .in_errors, (.interface + " tx"): .out_errors}) | add | map_values(values)'
noun: counter
series: interface-errors
operator: lte
