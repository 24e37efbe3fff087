version: 1
archetype: gate
description: Wait until chosen BGP peers are established, or in another given state.
setup: The device is reachable over SSH.
procedure: Read the State/PfxRcd column of `show ip bgp summary` every {interval} s.
pass_criteria: >-
  Within {timeout} s, every listed peer shows what is listed. A number accepts any number of prefixes.
platforms: [iosxe, ios]
gather:
  command: show ip bgp summary
  template: iosxe/show_ip_bgp_summary.textfsm
  objects: 'map(select(.peer != "") | {key: .peer, value: .state}) | from_entries'
collection: neighbors
noun: neighbor
matches: '[.expected, .current] | map(tostring) | .[0] == .[1] or all(test("^[0-9]+$"))'
knobs: {timeout: 90, interval: 5}
