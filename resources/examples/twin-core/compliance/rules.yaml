version: 1

# What the topology does not say about its nodes.
devices:
  - {name: core1-a, role: core, site: Oslo}
  - {name: core1-b, role: core, site: Bergen}
  - {name: transit, role: provider, site: Oslo}

selectors:
  - {name: routers, platform_filter: frr}
  - {name: cores, role_filter: core}
  # Names that differ only in the group are a pair.
  - {name: twins, name_filter: 'core\d+-([ab])', dynamic_pairs: NAME}

# The config is always collected. This adds device.state.bgp.
commands:
  - name: bgp-summary
    label: bgp
    platforms: frr
    parameters: {cli_command: show bgp summary json}
    serializer: json

name_sets:
  - name: config-helpers
    description: Picks lines and settings out of a config.
    global: true
    file: helpers.py

tests:
  - name: link-bandwidths-agree
    description: Both ends of every link have the same bandwidth.
    severity: HIGH
    selectors: routers
    expression: |
      all(setting(device.config, near.name, 'bandwidth') == setting(config(far.device), far.name, 'bandwidth')
          for near in device.interfaces.all() for far in near.connected_endpoints)

  - name: twins-filter-alike
    description: A core router has the same prefix lists as its twin.
    severity: HIGH
    selectors: twins
    expression: lines(device.config, 'ip prefix-list') == lines(device.dynamic_pair.config, 'ip prefix-list')

  - name: bgp-sessions-up
    description: Every configured BGP session is established.
    selectors: routers
    expression: all(peer.state == 'Established' for peer in device.state.bgp.ipv4Unicast.peers.values())

  - name: ports-described
    description: Every Ethernet port says what it leads to.
    severity: LOW
    selectors: routers
    match: regex
    within: ^interface eth
    must_contain: '^description '

  - name: logs-to-syslog
    description: The routing daemons log to syslog.
    selectors: routers
    must_contain: log syslog

  - name: policy-required
    description: An eBGP session without a policy carries no routes.
    severity: HIGH
    selectors: cores
    must_not_contain: no bgp ebgp-requires-policy

waivers:
  - test: logs-to-syslog
    devices: transit
    reason: The provider keeps this router's logs, under the present contract.
    until: 2035-12-31
