version: 1
archetype: static
description: Each BGP peer is in the state that was learned.
setup: The device is reachable over SSH.
procedure: >-
  Read the State/PfxRcd column of `show ip bgp summary`, which holds a number for an established peer.
pass_criteria: No peer is gone or new, and each shows what was learned.
platforms: [iosxe, ios]
gather:
  command: show ip bgp summary
  template: iosxe/show_ip_bgp_summary.textfsm
  objects: 'map(select(.peer != "") | {key: .peer, value: .state}) | from_entries'
noun: neighbor
