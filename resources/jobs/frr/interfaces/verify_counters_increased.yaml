version: 1
archetype: volatile
description: No packet counter has gone back since the last reading.
platforms: [frr, linux]
gather:
  command: ip -j -s link show
  objects: |
    map({(.ifname + " rx"): .stats64.rx.packets, (.ifname + " tx"): .stats64.tx.packets}) | add
noun: counter
series: interface-packets
