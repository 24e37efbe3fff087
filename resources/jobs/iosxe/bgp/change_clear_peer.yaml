version: 1
archetype: change
description: Clear chosen BGP peers and confirm that each one reset.
setup: The device is reachable over SSH, with the right to change it.
procedure: >-
  Check that each peer is established, send `clear ip bgp` for it, and read `show ip bgp neighbors` every {interval}
  s.
pass_criteria: >-
  Within {timeout} s, every chosen session has dropped once more than before, or is younger than the clear. To wait
  until it is back, follow this with a gate.
platforms: [iosxe, ios]
gather:
  command: show ip bgp neighbors
  template: iosxe/show_ip_bgp_neighbors.textfsm
  objects: |
    map(select(.vrf == "") | {key: .peer, value: {
      remote_as: (.remote_as | split(".") | reduce .[] as $part (0; . * 65536 + ($part | tonumber))),
      bgp_state: .state, state_duration: .duration, description,
      drops: (if .drops == "" then null else .drops | tonumber end)}})
    | from_entries
collection: neighbors
noun: neighbor
action: clear
precondition: The session is established.
eligible: .bgp_state == "Established"
apply: {exec: "clear ip bgp {id}"}
# A dynamic peer comes back with fresh counters, so only its age tells.
confirm: |
  [.before, .after | .state_duration // "" | seconds] as [$was, $is]
  | (.before.drops != null and .after.drops != null and .after.drops > .before.drops)
    or ($was != null and $is != null and $is < $was and $is <= .elapsed + 1)
knobs: {timeout: 30, interval: 1}
