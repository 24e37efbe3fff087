version: 1
archetype: change
description: Shut down chosen BGP peers.
setup: The chosen peers are not shut down.
procedure: Shut each peer down, then read the neighbours again for up to {timeout} s.
pass_criteria: Each peer is shut down, and its session has ended.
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
eligible: .shut_down | not
precondition: The peer is not shut down
action: shutdown
apply:
  - when: $knobs.vrf == "default"
    config: |
      router bgp {saved.router_as}
       neighbor {id} shutdown
  - when: $knobs.vrf != "default"
    config: |
      router bgp {saved.router_as} vrf {vrf}
       neighbor {id} shutdown
undo:
  - when: $knobs.vrf == "default"
    config: |
      router bgp {saved.router_as}
       no neighbor {id} shutdown
  - when: $knobs.vrf != "default"
    config: |
      router bgp {saved.router_as} vrf {vrf}
       no neighbor {id} shutdown
confirm: .after.shut_down == true and .after.bgp_state != "Established"
restored: .after.shut_down == false
knobs: {timeout: 30, interval: 0.2, vrf: default}
