version: 1
archetype: volatile
description: No error counter has risen since the last reading.
platforms: [frr, linux]
gather:
  command: ip -j -s link show
  objects: |
    map({(.ifname + " rx"): .stats64.rx.errors, (.ifname + " tx"): .stats64.tx.errors}) | add
noun: counter
series: interface-errors
operator: lte
