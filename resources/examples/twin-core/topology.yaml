# Two core routers that must stay alike, and a provider. The rules are in compliance/: 'labgate compliance run'.
# core1-b has drifted from its twin, and the run shows where.
name: twin-core
intent: Compliance rules keep two core routers alike, and both ends of each link in agreement.

nodes:
  - {name: core1-a, type: frr, config: configs/core1-a.conf}
  - {name: core1-b, type: frr, config: configs/core1-b.conf}
  - {name: transit, type: frr, config: configs/transit.conf}

links:
  - endpoints: ["core1-a:eth1", "core1-b:eth1"]
  - endpoints: ["core1-a:eth2", "transit:eth1"]
  - endpoints: ["core1-b:eth2", "transit:eth2"]

tests:
  - {name: transit_learns_us, kind: invariant, type: route_present, node: transit, prefix: 203.0.113.0/24}
  - {name: links_agree, kind: compliance, test: link-bandwidths-agree}

scenarios:
  - id: one_uplink_fails
    description: The provider still learns our prefix, through core1-b.
    steps:
      - fault: {link_down: {a: core1-a, b: transit}}
      - run: transit_learns_us
