# A branch office reaches a server at headquarters over two providers.
# It prefers isp-a, falls back to isp-b, and must never carry traffic between the two.
name: branch-office
intent: A branch reaches headquarters over two providers, through a firewall that lets only HTTPS and ping in.

nodes:
  - {name: laptop, type: host}

  - name: branch
    type: frr
    asn: 65010
    router_id: 10.255.0.10
    networks: [10.10.0.0/24]
    bgp:
      neighbors:
        - {peer: isp-a, remote_as: 64501, ipv4_unicast: {route_map_in: PRIMARY}}
        - {peer: isp-b, remote_as: 64502, ipv4_unicast: {route_map_in: BACKUP}}
      route_maps:
        # no-export keeps what one provider sends from being passed to the other.
        - name: PRIMARY
          entries: [{seq: 10, action: permit, set: {localpref: 200, community: no-export}}]
        - name: BACKUP
          entries: [{seq: 10, action: permit, set: {localpref: 50, community: no-export}}]

  - name: isp-a
    type: frr
    asn: 64501
    router_id: 198.51.100.255
    bgp:
      neighbors:
        - {peer: branch, remote_as: 65010}
        - {peer: hq, remote_as: 65020}

  - name: isp-b
    type: frr
    asn: 64502
    router_id: 203.0.113.255
    bgp:
      neighbors:
        - {peer: branch, remote_as: 65010}
        - {peer: hq, remote_as: 65020}

  # A router can bring its real config instead of the fields above.
  - {name: hq, type: frr, config: configs/hq.conf}

  - name: firewall
    type: nft-fw
    allow_icmp: true
    allow_tcp: [443]
    routes: [0.0.0.0/0 via 10.20.255.0]

  - {name: server, type: host}

links:
  - {endpoints: ["laptop:eth1", "branch:eth1"], ipv4: [10.10.0.50/24, 10.10.0.1/24]}
  - {endpoints: ["branch:eth2", "isp-a:eth1"], ipv4: [198.51.100.1/31, 198.51.100.0/31]}
  - {endpoints: ["branch:eth3", "isp-b:eth1"], ipv4: [203.0.113.1/31, 203.0.113.0/31]}
  - {endpoints: ["isp-a:eth2", "hq:eth1"], ipv4: [198.51.100.2/31, 198.51.100.3/31]}
  - {endpoints: ["isp-b:eth2", "hq:eth2"], ipv4: [203.0.113.2/31, 203.0.113.3/31]}
  - {endpoints: ["hq:eth3", "firewall:eth1"], ipv4: [10.20.255.0/31, 10.20.255.1/31]}
  - {endpoints: ["firewall:eth2", "server:eth1"], ipv4: [10.20.0.1/24, 10.20.0.80/24]}

tests:
  - name: primary_uplink_is_up
    kind: exec
    src: branch
    command: vtysh -c "show bgp summary json"
    assertion:
      field: {path: [ipv4Unicast, peers, "198.51.100.0", state], op: "==", value: Established}

  - name: primary_is_preferred
    kind: invariant
    type: bgp_localpref_equals
    node: branch
    prefix: 10.20.0.0/24
    expected: 200

  - name: branch_is_no_transit
    kind: invariant
    type: route_not_advertised_to
    node: branch
    peer: isp-b
    prefix: 10.20.0.0/24

  - name: traffic_takes_isp_a
    kind: invariant
    type: path
    node: laptop
    dst: server
    through: [isp-a, firewall]

  - name: firewall_drops_by_default
    kind: exec
    src: firewall
    command: nft list ruleset
    assertion:
      contains: policy drop

  - {name: https_is_open, kind: tcp, src: laptop, dst: server, port: 443}
  - {name: ssh_is_closed, kind: tcp, src: laptop, dst: server, port: 22, expect: fail, per_attempt_timeout_s: 0.3}

scenarios:
  - id: primary_fails
    description: The link to isp-a goes down, and the server stays reachable through isp-b.
    steps:
      - fault: {link_down: {a: branch, b: isp-a}}
      - wait_for: {type: path, from: laptop, to: server, through: isp-b, expect: pass, timeout: 10, interval_s: 0.1}
      - run: https_is_open
      - fault: {link_up: {a: branch, b: isp-a}}
      - run: traffic_takes_isp_a
