version: 1
archetype: static
description: Each BGP peer has sent as many prefixes as were learned.
setup: The device is reachable over SSH.
procedure: Read the State/PfxRcd column of `show ip bgp summary`.
pass_criteria: No peer is gone or new, and the number of prefixes from each is the learned one.
platforms: [iosxe, ios]
gather:
  command: show ip bgp summary
  template: iosxe/show_ip_bgp_summary.textfsm
  objects: 'map(select(.peer != "") | {key: .peer, value: .state}) | from_entries'
noun: neighbor
