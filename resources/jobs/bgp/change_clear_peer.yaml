version: 1
archetype: change
description: Clear chosen BGP peers, and confirm that each one reset.
setup: The chosen sessions are Established.
procedure: Clear each peer, then read the neighbours again for up to {timeout} s.
pass_criteria: Each peer's count of dropped connections has risen, or its session is younger than the clear.
platforms: [frr, ios, iosxe, iosxr, nxos, eos, junos]
gather:
  state: bgp_neighbors
  vrf: "{vrf}"
  objects: 'keyed(.neighbor; {remote_as, bgp_state: .state, description: (.description // ""), drops, uptime})'
collection: neighbors
noun: neighbor
learn: [remote_as, bgp_state, description]
eligible: .bgp_state == "Established"
precondition: The session is Established
action: clear
apply:
  - {when: $knobs.vrf == "default", exec: "clear bgp {id}"}
  - {when: $knobs.vrf != "default", exec: "clear bgp vrf {vrf} {id}"}
# A dynamic peer comes back with fresh counters, so only its age tells.
confirm: |
  (.before.drops != null and .after.drops > .before.drops)
  or (.after.uptime != null and .after.uptime < .before.uptime and .after.uptime <= .elapsed + 1)
per_platform:
  - platforms: [ios, iosxe]
    apply:
      - {when: $knobs.vrf == "default", exec: "clear ip bgp {id}"}
      - {when: $knobs.vrf != "default", exec: "clear ip bgp vrf {vrf} {id}"}
  - platforms: [nxos, eos]
    apply: {exec: "clear ip bgp {id} vrf {vrf}"}
  - platforms: junos
    apply:
      - {when: $knobs.vrf == "default", exec: "clear bgp neighbor {id}"}
      - {when: $knobs.vrf != "default", exec: "clear bgp neighbor {id} instance {vrf}"}
knobs: {timeout: 30, interval: 0.2, vrf: default}
