version: 1
archetype: change
description: Shut down chosen BGP peers.
setup: The chosen peers are not shut down.
procedure: Shut each peer down, then read the neighbours again for up to {timeout} s.
pass_criteria: Each peer is shut down, and its session has ended.
platforms: [frr, ios, iosxe, iosxr, nxos, eos, junos]
gather:
  state: bgp_neighbors
  vrf: "{vrf}"
  with:
    routers: {state: bgp_routers, vrf: "{vrf}"}
  objects: |
    keyed(.neighbor; {router_as: ($routers[0].local_as // .local_as), remote_as, bgp_state: .state,
                      description: (.description // ""), shut_down: (.shut_down == true)} + ({group} | map_values(values)))
collection: neighbors
noun: neighbor
eligible: .shut_down | not
precondition: The peer is not shut down
action: shutdown
apply:
  - {when: $knobs.vrf == "default", config: "router bgp {saved.router_as}\n neighbor {id} shutdown"}
  - {when: $knobs.vrf != "default", config: "router bgp {saved.router_as} vrf {vrf}\n neighbor {id} shutdown"}
undo:
  - {when: $knobs.vrf == "default", config: "router bgp {saved.router_as}\n no neighbor {id} shutdown"}
  - {when: $knobs.vrf != "default", config: "router bgp {saved.router_as} vrf {vrf}\n no neighbor {id} shutdown"}
confirm: .after.shut_down == true and .after.bgp_state != "Established"
restored: .after.shut_down == false
per_platform:
  - platforms: [ios, iosxe]
    apply:
      - {when: $knobs.vrf == "default", config: "router bgp {saved.router_as}\n neighbor {id} shutdown"}
      - when: $knobs.vrf != "default" and ($id | contains(":") | not)
        config: "router bgp {saved.router_as}\n address-family ipv4 vrf {vrf}\n  neighbor {id} shutdown"
      - when: $knobs.vrf != "default" and ($id | contains(":"))
        config: "router bgp {saved.router_as}\n address-family ipv6 vrf {vrf}\n  neighbor {id} shutdown"
  - platforms: eos
    apply:
      - {when: $knobs.vrf == "default", config: "router bgp {saved.router_as}\n neighbor {id} shutdown"}
      - {when: $knobs.vrf != "default", config: "router bgp {saved.router_as}\n vrf {vrf}\n  neighbor {id} shutdown"}
  - platforms: [nxos, iosxr]
    apply:
      - {when: $knobs.vrf == "default", config: "router bgp {saved.router_as}\n neighbor {id}\n  shutdown"}
      - {when: $knobs.vrf != "default", config: "router bgp {saved.router_as}\n vrf {vrf}\n  neighbor {id}\n   shutdown"}
  - platforms: junos
    # Only the config is known to tell a peer that is shut down from one that is idle.
    gather:
      state: bgp_neighbors
      vrf: "{vrf}"
      with: {config: {command: show configuration | display set, parse: text}}
      objects: |
        keyed(.neighbor; " bgp group \(.group) neighbor \(.neighbor) shutdown" as $line
          | (if .vrf == "default" then "set" else "set routing-instances " + .vrf end + " protocols" + $line) as $line
          | {group, remote_as, bgp_state: .state, description: (.description // ""), shut_down: ($config | contains($line))})
    apply:
      - {when: $knobs.vrf == "default", config: "set protocols bgp group {saved.group} neighbor {id} shutdown"}
      - {when: $knobs.vrf != "default", config: "set routing-instances {vrf} protocols bgp group {saved.group} neighbor {id} shutdown"}
knobs: {timeout: 30, interval: 0.2, vrf: default}
