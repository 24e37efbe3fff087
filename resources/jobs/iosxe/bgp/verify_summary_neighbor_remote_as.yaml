version: 1
archetype: static
description: Each BGP peer is in the AS that was learned.
setup: The device is reachable over SSH.
procedure: Read the AS column of `show ip bgp summary`.
pass_criteria: No peer is gone or new, and each has its learned AS.
platforms: [iosxe, ios]
gather:
  command: show ip bgp summary
  template: iosxe/show_ip_bgp_summary.textfsm
  objects: 'map(select(.peer != "") | {key: .peer, value: .remote_as}) | from_entries'
noun: neighbor
