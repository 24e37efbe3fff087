version: 1
archetype: static
description: The BGP router ID is the one that was learned.
setup: The device is reachable over SSH.
procedure: Read the router ID from `show ip bgp summary`.
pass_criteria: Each device has its learned router ID.
platforms: [iosxe, ios]
gather:
  command: show ip bgp summary
  template: iosxe/show_ip_bgp_summary.textfsm
  objects: '.[0].router_id'
collection: value
