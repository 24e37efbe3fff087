version: 1
archetype: static
description: The BGP peers are those that were learned.
setup: The device is reachable over SSH.
procedure: Read the peers from `show ip bgp summary`.
pass_criteria: No peer is gone or new.
platforms: [iosxe, ios]
gather:
  command: show ip bgp summary
  template: iosxe/show_ip_bgp_summary.textfsm
  objects: 'map(select(.peer != "") | {key: .peer, value: "__exists__"}) | from_entries'
collection: neighbors
noun: neighbor
