# Two leaves bridge two tenants over VXLAN. Both tenants use the same subnet, and must still stay apart.
name: evpn-fabric
intent: An EVPN fabric keeps two tenants apart, and survives the loss of a spine.

fabric:
  evpn: {mode: vlan-aware, asn: 65100}
vlans:
  10: {vni: 10010}
  20: {vni: 10020}

nodes:
  - {name: spine1, type: frr, role: spine, evpn_rr: true, router_id: 10.255.0.1}
  - {name: spine2, type: frr, role: spine, evpn_rr: true, router_id: 10.255.0.2}
  - {name: leaf1, type: frr, role: leaf, router_id: 10.255.0.11}
  - {name: leaf2, type: frr, role: leaf, router_id: 10.255.0.12}
  - {name: red1, type: host, attach: leaf1, vlan: 10, ip: 192.168.0.11/24, gw: 192.168.0.1, mac: "02:00:00:00:10:01"}
  - {name: red2, type: host, attach: leaf2, vlan: 10, ip: 192.168.0.12/24, gw: 192.168.0.1, mac: "02:00:00:00:10:02"}
  - {name: blue1, type: host, attach: leaf1, vlan: 20, ip: 192.168.0.21/24, gw: 192.168.0.2, mac: "02:00:00:00:20:01"}
  - {name: blue2, type: host, attach: leaf2, vlan: 20, ip: 192.168.0.22/24, gw: 192.168.0.2, mac: "02:00:00:00:20:02"}

links:
  - endpoints: ["spine1:eth1", "leaf1:eth1"]
  - endpoints: ["spine1:eth2", "leaf2:eth1"]
  - endpoints: ["spine2:eth1", "leaf1:eth2"]
  - endpoints: ["spine2:eth2", "leaf2:eth2"]
  - endpoints: ["red1:eth1", "leaf1:eth3"]
  - endpoints: ["red2:eth1", "leaf2:eth3"]
  - endpoints: ["blue1:eth1", "leaf1:eth4"]
  - endpoints: ["blue2:eth1", "leaf2:eth4"]

tests:
  - {name: leaf1_peers_with_spine2, kind: invariant, type: evpn_bgp_session_up, node: leaf1, peer: spine2}
  - {name: red1_is_learned, kind: invariant, type: evpn_mac_route_valid, node: leaf2, mac: "02:00:00:00:10:01", vni: 10010}
  - {name: red1_is_not_in_blue, kind: invariant, type: evpn_mac_route_absent, node: leaf2, mac: "02:00:00:00:10:01", vni: 10020}

  - name: tenants_stay_apart
    kind: invariant
    type: reachability
    reach: {red1: [red2], red2: [red1], blue1: [blue2], blue2: [blue1]}

scenarios:
  - id: spine_fails
    description: spine1 loses power, and spine2 carries both tenants.
    steps:
      - fault: {node_stop: {node: spine1}}
      - run: red1_is_learned
      - run: tenants_stay_apart
