version: 1
archetype: change
description: Clear chosen BGP peers, and confirm that each one reset.
setup: The chosen sessions are Established.
procedure: Clear each peer, then read the neighbours again for up to {timeout} s.
pass_criteria: Each peer's count of dropped connections has risen.
platforms: [frr]
gather:
  command: show bgp vrf {vrf} neighbors json
  objects: |
    with_entries(select(.value.bgpState?))
    | map_values({remote_as: .remoteAs, bgp_state: .bgpState, description: (.nbrDesc // .hostname // ""),
                  drops: .connectionsDropped})
collection: neighbors
noun: neighbor
learn: [remote_as, bgp_state, description]
eligible: .bgp_state == "Established"
precondition: The session is Established
action: clear
apply:
  - {when: $knobs.vrf == "default", exec: "clear bgp {id}"}
  - {when: $knobs.vrf != "default", exec: "clear bgp vrf {vrf} {id}"}
confirm: .after.drops > .before.drops
knobs: {timeout: 30, interval: 0.2, vrf: default}
