version: 1
archetype: change
description: Bring chosen BGP peers back from shutdown.
setup: The chosen peers are shut down.
procedure: Remove each shutdown, then read the neighbours again for up to {timeout} s.
pass_criteria: No chosen peer is shut down. Waiting for its session belongs to a gate.
platforms: [frr]
gather:
  command: show bgp vrf {vrf} neighbors json
  with:
    summary: {command: "show bgp vrf {vrf} summary json"}
  objects: |
    with_entries(select(.value.bgpState?))
    | map_values({router_as: ([$summary[].as?][0]), remote_as: .remoteAs, bgp_state: .bgpState,
                  description: (.nbrDesc // .hostname // ""), shut_down: (.adminShutDown == true)})
collection: neighbors
noun: neighbor
eligible: .shut_down
precondition: The peer is shut down
action: unshut
apply:
  - when: $knobs.vrf == "default"
    config: |
      router bgp {saved.router_as}
       no neighbor {id} shutdown
  - when: $knobs.vrf != "default"
    config: |
      router bgp {saved.router_as} vrf {vrf}
       no neighbor {id} shutdown
undo:
  - when: $knobs.vrf == "default"
    config: |
      router bgp {saved.router_as}
       neighbor {id} shutdown
  - when: $knobs.vrf != "default"
    config: |
      router bgp {saved.router_as} vrf {vrf}
       neighbor {id} shutdown
confirm: .after.shut_down == false
restored: .after.shut_down == true
knobs: {timeout: 30, interval: 0.2, vrf: default}
