# BGP hygiene for FRR, IOS and EOS. A device without eBGP peers passes.
version: 1

selectors:
  - {name: bgp-speakers, platform_filter: [frr, ios, iosxe, eos]}

name_sets:
  - name: bgp
    description: ebgp_peers(device) lists the eBGP peers, each with its own settings and those of its group.
    global: true
    file: bgp.py

tests:
  - name: bgp-peers-authenticated
    description: Every eBGP session has a password or TCP-AO.
    severity: HIGH
    tags: [bgp]
    selectors: bgp-speakers
    expression: all(peer.has('password', 'ao') for peer in ebgp_peers(device))

  - name: bgp-peers-filtered
    description: What every eBGP peer sends, and what it is sent, passes a filter.
    severity: HIGH
    tags: [bgp]
    selectors: bgp-speakers
    expression: all(peer.filters('in') and peer.filters('out') for peer in ebgp_peers(device))

  - name: bgp-peers-limited
    description: Every eBGP peer has a limit on the number of its prefixes.
    tags: [bgp]
    selectors: bgp-speakers
    expression: all(peer.limits_prefixes() for peer in ebgp_peers(device))
