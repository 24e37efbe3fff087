# FRRouting 8.4 to 10. A daemon that is not running, or an instance that is missing, stays a refusal.
version: 1

shared:
  build: &build
    ignore: 'Copyright .*|configured with:| +''.*|This is a git build of .*|Associated branch.*|\t.*'
  path_words: &path_words
    peer: {'\(unspec\)': ''}
    as_path: {Local: ''}
    internal: {'(confed-)?internal': 'true', '(confed-)?external.*': 'false'}
  paths: &paths
    each: '{vrf}'
    needs: [routes]
    alone: false
    then:
      each: 'routes/{prefix}'
      needs: [nexthops]
      take: {next_hop: nexthops/ip, peer: peerId, best: bestpath, valid: valid, multipath: multipath, internal: pathFrom,
             as_path: path, origin: origin, local_preference: locPrf, med: metric, weight: weight}
      set: {best: 'false', valid: 'false', multipath: 'false'}
  prefix_paths: &prefix_paths
    - needs: [prefix, paths]
      take: {prefix: prefix}
      alone: false
      then:
        each: paths
        take: {next_hop: nexthops/ip, peer: peer/peerId, best: bestpath/overall, valid: valid, multipath: multipath,
               internal: peer/type, as_path: aspath/string, origin: origin, local_preference: locPrf, med: metric,
               weight: weight}
        set: {best: 'false', valid: 'false', multipath: 'false'}
        with: {each: '{_kind}', only: {'{_kind}': community|largeCommunity|extendedCommunity}, take: {communities: string}}
  no_prefix: &no_prefix '\{\s*\}'
  advertised: &advertised
    - {needs: [advertisedRoutes], alone: false, then: {each: 'advertisedRoutes/{prefix}'}}
    - {each: bgpOriginatingDefaultNetwork, take: {prefix: .}}
  # An unknown neighbour gets other words, and stays a refusal. FRR 10 doubles the braces.
  no_family: &no_family '(\{\s*){1,2}"warning": ?"No such neighbor or address family"(\s*\}){1,2}'
  route_words: &route_words
    protocol: {connected: connected, local: local, static: static, bgp: bgp, 'ospf6?': ospf, isis: isis, eigrp: eigrp,
               'rip(ng)?': rip, kernel: kernel, '.+': other}
  routes: &routes
    each: '{prefix}'
    needs: [nexthops]
    take: {protocol: protocol, source: protocol, selected: selected, installed: installed, distance: distance,
           metric: metric}
    set: {selected: 'false', installed: 'false'}
    then:
      # A recursive next hop is followed by those that it resolves to.
      each: nexthops
      only: {active: 'true'}
      skip: {recursive: 'true'}
      take: {next_hop: ip, interface: interfaceName, discards: unreachable}

topics:
  version:
    - command: show version
      lines:
        - record: 'FRRouting (?<version>\S+)( .*)?'
        - *build

  hostname:
    - command: show version
      lines:
        - record: 'FRRouting \S+ \((?<hostname>\S*)\)\.?( .*)?'
        - *build

  uptime:
    # The daemons are listed as they connected to zebra, so the last one has run for the shortest time.
    - command: show zebra client summary
      lines:
        - ignore: 'Name +Connect Time .*|-+'
        - context: '[a-z]\S* +(?<uptime>\d\S+)( +\S+){2}( +\d+/\d+){2}'
        - record: 'Routes column shows .*'

  vrfs:
    # Unlike `show vrf`, this names the interfaces. A VRF that the kernel has is an interface itself.
    - command: show interface vrf all json
      json: {each: '{interfaces}', skip: {vrfName: default}, needs: [vrfName], take: {vrf: vrfName}}
    - command: show vrf
      nothing: '(netns-based vrfs)?'
      lines:
        - record: 'vrf (?<vrf>\S+) (inactive|id \d+ (table|netns) \S+)( \(configured\))?'
        - ignore: netns-based vrfs

  interfaces:
    - command: show interface vrf all json
      # Without link detection there is no operational status, and only the flags tell.
      words: {up: {'<.*\bRUNNING\b.*>': 'true', '<.*>': 'false'}}
      json:
        each: '{interface}'
        take: {vrf: vrfName, enabled: administrativeStatus, up: [operationalStatus, flags], description: description,
               mtu: mtu, downs: linkDowns}
        # A tunnel has its local end in place of a MAC address.
        cut: {hardwareAddress: '(?<mac>(\w\w:){5}\w\w)|.*'}
        set: {up: 'false'}
        with:
          - {each: ipAddresses, take: {addresses: address}}
          # The config names this interface, but the kernel lacks it.
          - {only: {pseudoInterface: 'true'}, set: {status: absent}}
          - {take: {status: [operationalStatus, administrativeStatus]}}

  counters:
    - command: ip -j -s link show
      json:
        take: {interface: ifname, in_packets: stats64/rx/packets, out_packets: stats64/tx/packets,
               in_errors: stats64/rx/errors, out_errors: stats64/tx/errors}

  bgp_routers:
    # Only a table's heading has both values even without neighbours, and the multicast table is the short one.
    - command: [show bgp vrf all ipv4 multicast json, show bgp vrf all ipv4 unicast json]
      json: {each: '{vrf}', take: {router_id: routerId, local_as: localAS}}

  bgp_neighbors:
    - command: show bgp vrf all neighbors json
      words: {address: {none: ''}, local_address: {Unknown: ''}, router_id: {'0\.0\.0\.0': ''}}
      json:
        - {each: '*', needs: [vrfName], alone: false}
        - each: '{vrf}/{neighbor}'
          skip: {'{neighbor}': vrfId|vrfName}
          # A session without a description is described by the name that the neighbour sends.
          take: {address: bgpNeighborAddr, state: bgpState, shut_down: adminShutDown, remote_as: remoteAs,
                 local_as: localAs, router_id: remoteRouterId, local_address: hostLocal, description: [nbrDesc, hostname],
                 group: peerGroup, uptime: '{bgpTimerUpMsec}ms',
                 drops: connectionsDropped, last_failure: [lastNotificationReason, lastResetDueTo]}
          cut: {bgpTimerHoldTimeMsecs: '(?<hold_time>\d+?)(000)?'}
          set: {address: '{neighbor}', shut_down: 'false'}
          with:
            - each: 'neighborCapabilities/multiprotocolExtensions/{_family}'
              only: {advertisedAndReceived: 'true'}
              set: {families: '{_family}'}
            - each: 'addressFamilyInfo/{_family}'
              take: {_count: acceptedPrefixCounter}
              set: {prefixes: '{_family}={_count}'}

  bgp_paths:
    - {command: show bgp vrf all ipv4 unicast json, words: *path_words, json: *paths}
    - {command: show bgp vrf all ipv6 unicast json, family: ipv6, words: *path_words, json: *paths}

  bgp_prefix:
    - command: ['show bgp ipv4 unicast {prefix} json', 'show bgp vrf {vrf} ipv4 unicast {prefix} json']
      vrfs: default
      nothing: *no_prefix
      words: *path_words
      json: *prefix_paths
    - command: ['show bgp ipv6 unicast {prefix} json', 'show bgp vrf {vrf} ipv6 unicast {prefix} json']
      vrfs: default
      family: ipv6
      nothing: *no_prefix
      words: *path_words
      json: *prefix_paths

  bgp_advertised:
    - command: ['show bgp ipv4 unicast neighbors {neighbor} advertised-routes json',
                'show bgp vrf {vrf} ipv4 unicast neighbors {neighbor} advertised-routes json']
      vrfs: default
      nothing: *no_family
      json: *advertised
    - command: ['show bgp ipv6 unicast neighbors {neighbor} advertised-routes json',
                'show bgp vrf {vrf} ipv6 unicast neighbors {neighbor} advertised-routes json']
      vrfs: default
      family: ipv6
      nothing: *no_family
      json: *advertised

  ospf_neighbors:
    - command: show ip ospf vrf all neighbor json
      # A configured neighbour that has not answered yet has a word in place of its router id.
      words: {router_id: {neighbor|noNbrId: 0.0.0.0}}
      json:
        - {each: '*', needs: [neighbors], alone: false}
        - each: '{vrf}/neighbors/{router_id}'
          take: {_state: [nbrState, state], address: [ifaceAddress, address], priority: [nbrPriority, priority],
                 uptime: '{upTimeInMsec}ms'}
          cut: {'{_state}': '(?<state>[^/]+)(/(-|(?<role>.+)))?', ifaceName: '(?<interface>[^:]+)(:.*)?'}

  ospf_interfaces:
    - command: show ip ospf vrf all interface json
      json:
        - {each: '*', needs: [interfaces], alone: false}
        - each: '{vrf}/interfaces/{interface}'
          # OSPF does not run on these, so they have no cost.
          skip: {ospfEnabled: 'false', ospfRunning: 'false'}
          take: {cost: cost}
          cut: {area: '(?<area>[\d.]+)( \[\w+\])?'}

  isis_neighbors:
    # The JSON form has one neighbour of each LAN, and in the brief table a long name runs into the next column.
    - command: show isis vrf all neighbor detail
      vrfs: by_interface
      nothing: ''
      words: {state: {Initializing: Init}}
      lines:
        - ignore: 'Area .*:'
        - record: ' (?<system>\S+)'
        - detail: ' {4}Interface: (?<interface>\S+), Level: (?<level>\d), State: (?<state>\w+)\b.*'
        - detail: ' {4,}(?!Interface:)\S.*'

  routes:
    # FRR 8 prints one document for each VRF when it is asked about all.
    - {command: show ip route json, vrfs: default, words: *route_words, json: *routes}
    - {command: 'show ip route vrf {vrf} json', words: *route_words, json: *routes}
    - {command: show ipv6 route json, vrfs: default, family: ipv6, words: *route_words, json: *routes}
    - {command: 'show ipv6 route vrf {vrf} json', family: ipv6, words: *route_words, json: *routes}
