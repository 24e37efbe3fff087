version: 1
interface_names: {Et: Ethernet, Lo: Loopback, Ma: Management, Po: Port-Channel, Tu: Tunnel, Vl: Vlan, Vx: Vxlan}

shared:
  - &no_bgp ['% ?BGP inactive', '% ?BGP is disabled for VRF \S+', '\{\s*"errors": \[\s*"BGP inactive"\s*\]\s*\}']
  - &no_path ['% ?BGP inactive', '% ?Network not in table', '\{\s*"errors": \[\s*"BGP inactive"\s*\]\s*\}']
  - &inactive '% ?(?:OSPF|IS-?IS) (?:inactive|is not running)'
  - &no_igp ['', *inactive]
  - &families
    IPv4 ?Unicast: ipv4Unicast
    IPv6 ?Unicast: ipv6Unicast
    (?:L2VPN ?)?EVPN: l2VpnEvpn
    VPN-IPv4|(?:ipv4)?MplsVpn(?:v4)?: ipv4Vpn
    VPN-IPv6|ipv6MplsVpn|MplsVpnv6: ipv6Vpn

  - &session_words
    families: *families
    _family: *families
    shut_down: {'Admin.*': true, '.*': false}
    state: {NotNegotiated: Established, 'Estab.*': Established}
  - &sessions_json
    words: *session_words
    nothing: *no_bgp
    json:
      # A step that gives no records keeps an answer of another shape from reading as an empty one.
      - {each: vrfs/*, needs: [peerList], alone: false}
      - each: vrfs/{vrf}/peerList
        take:
          neighbor: peerAddress
          state: state
          shut_down: [idleReason, peerStateIdleReason]
          remote_as: asn
          local_as: localAsn
          router_id: routerId
          local_address: updateSource
          description: description
          group: [peerGroupName, peerGroup]
          hold_time: holdTime
          last_failure: ['{lastErrorCode}/{lastErrorSubcode}', '{lastErrorRcvdCode}/{lastErrorRcvdSubcode}']
        cut: {peerAddress: '(?<address>[^%]+)(?:%.*)?'}
        with:
          - {skip: {state: Idle}, set: {shut_down: false}}
          # The device counts how often the session came up, and the present one has not dropped.
          - {only: {state: Established}, take: {uptime: establishedTime, drops: '{establishedTransitions}-1'}}
          - {skip: {state: Established}, take: {drops: establishedTransitions}}
          - {each: 'neighborCapabilities/multiprotocolCaps/{families}', only: {enabled: 'true'}}
          - take: {prefixes: 'ipv4Unicast={prefixesReceived}'}
          - take: {prefixes: 'ipv6Unicast={v6PrefixesReceived}'}
          - take: {prefixes: 'l2VpnEvpn={evpnReceived}'}
  - &sessions_text
    words: *session_words
    nothing: *no_bgp
    lines:
      - record: 'BGP neighbor is (?<neighbor>(?<address>[^%,\s]+)[^,\s]*), remote AS (?<remote_as>[\d.]+)(?:,.*)?'
      - detail: ' +Description: "?(?<description>.*?)"?'
      - detail: ' +BGP version \d+, remote router ID (?<router_id>[\d.]+)(?:, VRF (?<vrf>\S+))?'
      - detail: ' +Inherits configuration from and member of peer-group (?<group>\S+)'
      - detail: ' +Hold time is (?<hold_time>\d+),.*'
      - detail: ' +BGP state is (?<state>Established)(?:, up for +(?<uptime>[^,\s]+))?.*'
        set: {shut_down: false}
      - detail: ' +BGP state is (?<state>\w+)[, (]+(?<shut_down>.*)'
      - detail: ' +BGP state is (?<state>\w+)'
        set: {shut_down: false}
      - detail: ' +Number of transitions to established: (?<_ups>\d+)'
        when: {state: Established}
        set: {drops: '{_ups}-1'}
      - detail: ' +Number of transitions to established: (?<drops>\d+)'
      - detail: ' +Last (?:sent|rcvd) notification: ?(?<last_failure>[^,]+).*'
      - detail: ' +Multiprotocol (?<families>[^:]+): .*negotiated'
      - detail: ' +(?<_family>IPv[46] Unicast|EVPN|VPN-IPv[46]): +\d+ +(?<_count>\d+)(?: .*)?'
        set: {prefixes: '{_family}={_count}'}
      - detail: ' *Local AS is (?<local_as>[\d.]+),.*'
      - detail: ' *Local TCP address is (?<local_address>[\da-f.:]+).*'
      - ignore: '(?:TTL|Remote TCP|Auto-Local-Addr|TCP|BFD|Bfd|Local next hop|MD5|!) .*'
      - detail: '\s+(?!BGP neighbor is )\S.*'
  - &summary_json
    lacks: &other_families sessions without IPv4 unicast
    words: *session_words
    nothing: *no_bgp
    json:
      each: vrfs/{vrf}
      needs: [peers]
      take: {local_as: asn}
      alone: false
      then:
        - each: peers/{neighbor}
          take: {state: peerState, shut_down: peerStateIdleReason, remote_as: [asn, peerAsn], description: description}
          cut: {'{neighbor}': '(?<address>[^%]+)(?:%.*)?'}
          with: [{only: {peerState: Established}, take: {prefixes: 'ipv4Unicast={prefixReceived}'}}]
          set: {shut_down: false}
  - &summary_vrf {context: 'BGP summary information for VRF (?<vrf>\S+)'}
  - &summary_headings
    ignore: 'Neighbor Status Codes: .*| *(?:Description +)?Neighbor +(?:V +)?AS +.*|-+(?: -+)+'
  - &summary_words
    shut_down: {'.*Admin.*': true, '.*': false}
    state: {'Estab.*|\d+': Established, 'OpenConf.*': OpenConfirm}

  - &paths_json
    words: {origin: &origins {i: IGP, e: EGP, '\?': incomplete}}
    nothing: *no_path
    json:
      - &has_entries {each: vrfs/*, needs: [bgpRouteEntries], alone: false}
      - {each: vrfs/*/bgpRouteEntries/*, needs: [bgpRoutePaths], alone: false}
      - each: vrfs/{vrf}/bgpRouteEntries/{prefix}/bgpRoutePaths
        needs: [routeType]
        take:
          next_hop: nextHop
          peer: peerEntry/peerAddr
          best: routeType/active
          valid: routeType/valid
          multipath: routeType/ecmp
          origin: [routeDetail/origin, routeType/origin]
          local_preference: localPreference
          med: med
          weight: weight
          communities: routeDetail/communityList
        cut:
          asPathEntry/asPath: '(?:Local|(?<as_path>[\d .,{}()\[\]]*?)) ?(?<origin>[ie?])?(?: +\(?[A-Za-z]{2}.*)?'
  - &table_vrf {context: 'BGP routing table information for VRF (?<vrf>\S+)'}
  - &table_legend
    ignore: >-
      (?x) Router\ identifier\ .* | \s*(?:Route\ status|Origin|RPKI\ Origin\ Validation)\ codes:.*
      | \s*AS\ Path\ Attributes:.* | \s{8,}[A-Za-z%\#]\ -\ [A-Za-z].*
  - &paths_text
    ends: &past_codes '(?!BGP routing|Router identifier|.* - [A-Za-z]).*|AS Path Attributes:.*'
    nothing: *no_path
    words:
      origin: *origins
      valid: {'.*\*.*': true, '.*': false}
      best: {'.*>.*': true, '.*': false}
      multipath: {'.*e.*': true, '.*': false}
    lines:
      - *table_vrf
      - *table_legend
      - context: ' +Network +Next Hop +Metric +(?<_aigp>AIGP +)?LocPref +Weight +Path'
      - when: {_aigp: 'AIGP.*'}
        record: >-
          (?x) (?<valid>(?<best>(?<multipath>[\ *>\#%sSEecbLqVIU]*\ ))) (?<prefix>[\da-f.:]+/\d+) \s+
          (?:-|(?<next_hop>[\da-f.:]+)(?:%\S+)?) \s+ (?:-|(?<med>\d+)) \s+ (?:-|\d+) \s+
          (?:-|(?<local_preference>\d+)) \s+ (?:-|(?<weight>\d+)) \s+
          (?:(?<as_path>[\d{(\[][\d\ .,{}()\[\]]*?)\s)? (?<origin>[ie?]) (?:\s.*)?
      - record: >-
          (?x) (?<valid>(?<best>(?<multipath>[\ *>\#%sSEecbLqVIU]*\ ))) (?<prefix>[\da-f.:]+/\d+) \s+
          (?:-|(?<next_hop>[\da-f.:]+)(?:%\S+)?) \s+ (?:-|(?<med>\d+)) \s+
          (?:-|(?<local_preference>\d+)) \s+ (?:-|(?<weight>\d+)) \s+
          (?:(?<as_path>[\d{(\[][\d\ .,{}()\[\]]*?)\s)? (?<origin>[ie?]) (?:\s.*)?
      - join: '[ *>#%sSEecbLqVIU]* [\da-f.:]+/\d+(?: +\S+)?'
  - &prefix_text
    ends: '(?!BGP routing table entry).*'
    nothing: *no_path
    words:
      valid: {'.*\bvalid\b.*': true, '.*': false}
      best: {'.*, best\b.*': true, '.*': false}
      multipath: {'.*, ECMP\b.*': true, '.*': false}
      internal: {'.*\binternal\b.*': true, '.*': false}
    lines:
      - *table_vrf
      - context: 'BGP routing table entry for (?<_prefix>[^,\s]+).*'
      - context: ' +Paths: (?<total>\d+) available.*'
      - ignore: 'Router identifier .*'
      - record: '  (?:Local|(?<as_path>[\d{(\[][\d .,{}()\[\]]*?))(?:,? +\(?[A-Za-z].*)?'
      - detail: ' {4}(?:-|(?<next_hop>[\da-f.:]+)\S*)(?: .*)? from (?:-|(?<peer>\S+)) \(.*'
      # The flags follow the weight, or have a line of their own in newer releases.
      # A path gets its prefix only with them, so that one without flags is not understood.
      - set: {prefix: '{_prefix}'}
        detail: >-
          (?x) \ {6} (?: Received\ [^,]+ | Origin\ (?<origin>\w+),\ metric\ (?:-|(?<med>\d+)),
          \ localpref\ (?:-|(?<local_preference>\d+)), (?:\ IGP\ metric\ \S+,)? \ weight\ (?:-|(?<weight>\d+)) )
          (?=.*,\ (?:(?:in)?valid|(?:confed-)?(?:in|ex)ternal|local)\b) (?<valid>(?<best>(?<multipath>(?<internal>,.*))))
      - detail: >-
          (?x) \ {6} Origin\ (?<origin>\w+),\ metric\ (?:-|(?<med>\d+)),\ localpref\ (?:-|(?<local_preference>\d+)),
          (?:\ IGP\ metric\ \S+,)? \ weight\ (?:-|(?<weight>\d+)) (?:,.*)?
      # The routes that make up an aggregate are indented further, and their communities are not the path's.
      - detail: ' {6}Community: (?<communities>.*)'
      - ignore: ' {4,7}(?!Origin |Community|.* from \S+ \()\S.*| {8,}\S.*| {1,2}(?:Not advertised|Advertised) to .*| +peer-group .*'
        when: {_prefix: '.+'}
  - &advertised_json
    nothing: *no_bgp
    json: [*has_entries, {each: 'vrfs/{vrf}/bgpRouteEntries/{prefix}'}]
  - &advertised_text
    ends: *past_codes
    nothing: *no_bgp
    lines:
      - *table_vrf
      - *table_legend
      - ignore: ' +Network +Next Hop +Metric .*'
      - join: '[ *>#%sSEecbLqVIU]* [\da-f.:]+/\d+(?: +\S+)?'
      - record: '[ *>#%sSEecbLqVIU]* (?<prefix>[\da-f.:]+/\d+) +\S.*'

  - &ospf_words
    state: {'2 ?-?Ways?|twoWays?': 2-Way, 'Exch ?Start': ExStart}
    role: {'DR ?Other': DROther}
  - &ospf_json
    words: *ospf_words
    nothing: *inactive
    json:
      - &has_instances {each: vrfs/*, needs: [instList], alone: false}
      - {each: vrfs/*/instList/*, needs: [ospfNeighborEntries], alone: false}
      - each: vrfs/{vrf}/instList/*/ospfNeighborEntries
        take:
          router_id: routerId
          interface: interfaceName
          address: interfaceAddress
          state: adjacencyState
          role: drState
          priority: priority
  - &ospf_text
    words: *ospf_words
    nothing: *no_igp
    lines:
      - ignore: 'Neighbor ID +(?:Instance +)?(?:VRF +)?Pri +State .*'
      - record: >-
          (?x) (?<router_id>[\d.]+) \s+ (?:\d+\s+)? (?<vrf>\S+) \s+ (?<priority>\d+) \s+
          (?<state>2\ WAYS?|EXCH\ START|[\w-]+)(?:/(?<role>\w+))? \s+ \S+ \s+ (?<address>[\d.]+) \s+ (?<interface>\S+)
  - &ospf_interfaces_text
    nothing: *no_igp
    lines:
      - ignore: ' *Interface +(?:Instance|PID) +(?:VRF +)?Area +IP Address +Cost +State +Nbrs'
      - record: >-
          (?x) \s* (?<interface>\S+) \s+ (?<process>\d+) \s+ (?:(?<vrf>\S+)\s+)? (?<area>[\d.]+) \s+ [\d.]+/\d+ \s+
          (?<cost>\d+) \s+ \S.*
  - &isis_words {level: {'L1|level-1': '1', 'L2|level-2': '2', 'L1L2|level-1-2': 1-2}, state: {'init.*': Init}}
  - &isis_json
    words: *isis_words
    nothing: *inactive
    json:
      - {each: vrfs/*, needs: [isisInstances], alone: false}
      - {each: vrfs/*/isisInstances/*, needs: [neighbors], alone: false}
      - {each: vrfs/*/isisInstances/*/neighbors/*, needs: [adjacencies], alone: false}
      - each: vrfs/{vrf}/isisInstances/*/neighbors/{_id}/adjacencies
        take: {system: hostname, interface: interfaceName, level: level, state: state}
        set: {system: '{_id}'}
  - &isis_text
    words: *isis_words
    nothing: *no_igp
    lines:
      - ignore: 'Instance +VRF +System Id +Type +Interface +SNPA +State .*'
      - record: '\S+ +(?<vrf>\S+) +(?<system>\S+) +(?<level>L1|L2|L1L2) +(?<interface>\S+) +\S+ +(?<state>\w+) +\d+.*'

  - &routes_json
    words:
      protocol:
        connected: connected
        '[ei]?BGP|bgpAggregate': bgp
        'ospf.*': ospf
        'isis.*': isis
        'static|dropRoute|nexthopGroup.*': static
        rip: rip
        kernel: kernel
        '.*': other
      discards: {drop: true, '.*': ''}
      interface: {Null0: ''}
    json:
      - {each: vrfs/*, needs: [routes], alone: false}
      - each: vrfs/{vrf}/routes/{prefix}
        needs: [vias]
        take: {protocol: routeType, type: routeType, installed: hardwareProgrammed, distance: preference, metric: metric,
               discards: routeAction}
        then: [{each: vias, take: {next_hop: nexthopAddr, vtep: vtepAddr, interface: interface}}]
  - &routes_text
    ends: '(?!VRF).*'
    words:
      protocol:
        'C(?: L)?': connected
        'B\b.*|A B(?: L)?': bgp
        'O3?\b.*|A O(?: L)?': ospf
        'I\b.*': isis
        '(?:S|NG)(?: L)?': static
        'R(?: L)?': rip
        K: kernel
        '.*': other
      discards: {Null0: true}
      # A route is not in the hardware if its mark is the one that the warning names.
      installed: {'(.) \1': false, '.*': ''}
    lines:
      - context: ['VRF(?: name)?: (?<vrf>\S+)', 'Displaying (?<total>\d+) of \d+ IPv6 routing table entries']
      - ignore: '(?:Source )?Codes:.*| +[A-Z][A-Za-z0-9]*(?: [A-Z]\w?)? +- [A-Za-z].*|Gateway of last resort(?::| is not set)'
      - ignore: '! IP(?:v6)? (?:unicast )?routing not enabled'
      - context: "hardware, and they are marked with '(?<_warning>.)'.*"
      - ignore: 'WARNING: Some of the routes are not programmed in.*|(?:hardware|kernel), and they are marked with .*'
      - join: >-
          (?x) \ ?[*\#%]?\ ? [A-Z][A-Z\d]*(?:\ [A-Z][A-Z\d]?)*[*\#%]? \s+ [\da-f.:]+/\d+ (?:\ \[\d+/\d+\])?
          (?:\ \(source\ VRF\ \S+\))? (?:\s+ via\ TI-LFA\ tunnel\ index\ \d+ (?!.*\ via\ ) .*)?
      # The lines below a tunnel tell how it is reached, and are no further next hops of the route.
      - {ignore: ' +via (?:[\da-f.:]+, \S+, label .*|TI-LFA tunnel index \d+(?:, .*)?)', when: {_tunnel: '.+'}}
      # A route that is itself protected has its next hop on the line below the repair tunnel.
      - join: ' +via TI-LFA tunnel index \d+(?!.* via ).*'
      # A backup path carries no traffic.
      - detail: ' +backup via [\da-f.:]+, \S+(?:, label .*)?'
      - set: {installed: '{_warning} {_mark}'}
        record: >-
          (?x) (?=(?:[A-Z\d\ ]*(?<_mark>[*\#%]))?) \ ?[*\#%]?\ ?
          (?=(?:O3?|I|B)\ (?<type>IA|[ENL][12]|[EI])\b | (?<type2>A)\ [BO]\b | )
          (?<protocol>[A-Z][A-Z\d]*(?:\ [A-Z][A-Z\d]?)*)[*\#%]? \s+ (?<prefix>[\da-f.:]+/\d+)
          (?:\ \(source\ VRF\ \S+\))? (?:\ \[(?<distance>\d+)/(?<metric>\d+)\])? (?:\ \(source\ VRF\ \S+\))? ,? \s+
          (?:via\ TI-LFA\ tunnel\ .*?\ (?<!backup\ ))?
          (?: via\ VTEP\ (?<vtep>[\da-f]*[.:][\da-f.:]+) | via\ (?<next_hop>[\da-f]*[.:][\da-f.:]+) | via
          | (?:is\ (?:a\ )?)?directly\ connected(?:\ \(source\ VRF\ \S+\))? )
          (?: ,?\ (?:(?<discards>Null0)|(?<interface>[A-Z][a-z][A-Za-z-]*\d[\d/.]*)) (?:[,\ ].*)?
          | \ VNI\ \d.* | (?<_tunnel>/\d+),\ .*tunnel\ .* )
      - another: >-
          (?x) \s+ (?:via\ TI-LFA\ tunnel\ .*?\ (?<!backup\ ))?
          (?: via\ VTEP\ (?<vtep>[\da-f]*[.:][\da-f.:]+) | via\ (?<next_hop>[\da-f]*[.:][\da-f.:]+) | via
          | (?:is\ )?directly\ connected )
          (?: ,?\ (?:(?<discards>Null0)|(?<interface>[A-Z][a-z][A-Za-z-]*\d[\d/.]*)) (?:[,\ ].*)?
          | \ VNI\ \d.* | (?<_tunnel>/\d+),\ .*tunnel\ .* )

topics:
  version:
    - command: show version | json
      json: {take: {model: modelName, serial: serialNumber}, cut: {version: '(?<version>\S+).*'}}
    - command: show version
      lines:
        - record: ' *(?:Arista +)?(?<model>(?:DCS|CCS|AWE|[cv]EOS|CloudEOS)\S*)'
        - record: 'Arista +(?<model>[^:]+)'
        - detail: 'Serial number: *(?<serial>.*)'
        - detail: 'Software image version: +(?<version>\S+).*'
        - ignore: '[A-Za-z][\w ]*:(?: .*)?'
  hostname:
    - {command: show hostname | json, json: {take: {hostname: hostname}}}
    - command: show hostname
      lines: [{record: 'Hostname: +(?<hostname>\S+)'}, {ignore: 'FQDN: .*'}]
  uptime:
    - {command: show version | json, json: {take: {uptime: uptime}}}
    - command: show version
      lines:
        - record: 'Uptime: +(?<uptime>.*)'
        - ignore: ' *(?:Arista |DCS|CCS|AWE|[cv]EOS|CloudEOS).*|[A-Za-z][\w ]*:(?: .*)?'

  vrfs:
    - command: show vrf | json
      json: {each: 'vrfs/{vrf}', needs: [interfaces], take: {rd: routeDistinguisher, interfaces: interfaces}}
    - command: show vrf
      lines:
        - ignore: 'Maximum number of (?:vrfs|VRFs) allowed: \d+| *(?:VRF|Vrf) +(?:RD +)?Protocols +State +Interfaces|[- ]+'
        - record: >-
            (?x) \s{0,4} (?<vrf>\S+) \s+ (?:<not\ set>\s+|(?<rd>[\d.]+:\d+)\s+)? (?:(?i:ipv4|ipv6|ipv4,ipv6)\s+)?
            (?:v4:)?(?:no\ routing|routing|incomplete|initializing|deleting)(?:[;,]\ ?multicast)?,? \s* (?<interfaces>[A-Z].*)?
        - detail: >-
            (?x) \s{5,} (?:IPv6\s+)? (?:(?:v6:)?(?:no\ routing|routing|incomplete|initializing|deleting)(?:[;,]\ ?multicast)?)?
            \s* (?<interfaces>[A-Z][a-z][\w/.,\ -]*)?

  interfaces:
    - command: show interfaces | json
      vrfs: by_interface
      words: &interface_words
        enabled: {'disabled|admin.*': false, '.*': true}
        up: {up: true, '.*': false}
      json:
        each: interfaces/{interface}
        take:
          enabled: interfaceStatus
          up: lineProtocolStatus
          status: interfaceStatus
          description: description
          mtu: mtu
          mac: physicalAddress
          downs: interfaceCounters/linkStatusChanges
        with:
          - &address {each: interfaceAddress/primaryIp, skip: {maskLen: '0'}, take: {addresses: '{address}/{maskLen}'}}
          - {<<: *address, each: interfaceAddress/secondaryIpsOrderedList}
          - {<<: *address, each: interfaceAddress/virtualIp}
          - {<<: *address, each: interfaceAddress/virtualSecondaryIpsOrderedList}
          - each: interfaceAddressIp6/globalUnicastIp6s
            take: {_address: address}
            cut: {subnet: '.*/(?<_length>\d+)'}
            set: {addresses: '{_address}/{_length}'}
    - command: show interfaces
      vrfs: by_interface
      words: *interface_words
      lines:
        - record: '(?<interface>\S+) is (?<enabled>[a-z ]+), line protocol is (?<up>\w+)(?: \((?<status>[^)]*)\))?.*'
        - detail: ' +Hardware is .*, address is (?<mac>[\da-f.]+).*'
        - detail: [' +Description: "(?<description>.*)"', ' +Description: (?<description>.*)']
        - detail: ' +(?:Internet|Secondary) address is (?:virtual )?(?<addresses>[\d.]+/\d+).*'
        - detail: ' +(?<_address>[\da-f:]+), subnet is [\da-f:]+/(?<_length>\d+).*'
          set: {addresses: '{_address}/{_length}'}
        - detail: ' +(?:IP|Ethernet) MTU (?<mtu>\d+) bytes.*'
        - detail: ' +(?<downs>\d+) link status changes.*'
        - &interface_rest {ignore: ' +(?!\S+ is [a-z ]+, line protocol)\S.*'}
    - command: show interfaces description
      vrfs: by_interface
      words: *interface_words
      lines:
        - ignore: 'Interface +Status +Protocol +Description'
        - record: >-
            (?x) (?<interface>\S+\d) \s+ (?<enabled>(?<status>admin\ down|up|down|errdisabled)) \s+
            (?<up>(?i:up|down|lowerlayerdown|notpresent|dormant|testing|unknown)) (?:\s+(?<description>.*))?
    - command: show ip interface brief
      lacks: switched ports
      vrfs: by_interface
      words: *interface_words
      lines:
        - ignore: ' *Address|Interface +IP Address +Status +Protocol +MTU(?: +Owner)?|[- ]+'
        - record: >-
            (?x) (?<interface>\S+\d) \s+ (?:unassigned|(?<addresses>[\d.]+/\d+)) \s+
            (?<enabled>(?<status>admin\ ?down|up|down|errdisabled)) \s+ (?<up>\w+) \s+ (?<mtu>\d+) (?:\s+\S+)?
  counters:
    - command: show interfaces | json
      json:
        each: interfaces/{interface}
        with:
          - each: interfaceCounters
            take: {in_packets: inTotalPkts, out_packets: outTotalPkts, in_errors: totalInErrors, out_errors: totalOutErrors}
    - command: show interfaces
      lines:
        - record: '(?<interface>\S+) is [a-z ]+, line protocol is .*'
        - detail: ' +(?<in_packets>\d+) packets input,.*'
        - detail: ' +(?<out_packets>\d+) packets output,.*'
        - detail: ' +(?<in_errors>\d+) input errors,.*'
        - detail: ' +(?<out_errors>\d+) output errors,.*'
        - *interface_rest

  bgp_routers:
    - command: [show ip bgp summary vrf all | json, show ip bgp vrf all | json]
      nothing: *no_bgp
      json: {each: 'vrfs/{vrf}', take: {router_id: routerId, local_as: asn}}
    - &routers_text
      command: [show ip bgp summary vrf all, show ip bgp vrf all]
      nothing: *no_bgp
      lines:
        - context: 'BGP (?:summary|routing table) information for VRF (?<vrf>\S+)'
        - record: '(?:BGP r|R)outer identifier (?<router_id>[\d.]+), local AS number (?<local_as>[\d.]+)'
        - ignore: '(?:Neighbor Status|Route status|Origin|RPKI Origin Validation) [Cc]odes: .*|AS Path Attributes: .*'
        - detail: ' .*'
        - ignore: '(?:Neighbor|[\da-f.:]+) +[V4] .*'
    - {<<: *routers_text, command: [show ip bgp summary, show ip bgp], vrfs: default}
  bgp_neighbors:
    # The text comes first, because it tells of a shutdown and of the families in every release.
    - {<<: *sessions_text, command: show bgp neighbors vrf all}
    - {<<: *sessions_json, command: show bgp neighbors vrf all | json}
    - {<<: *sessions_text, command: show bgp neighbors, vrfs: default}
    - {<<: *sessions_text, command: show ip bgp neighbors vrf all, lacks: &ipv6_sessions sessions over IPv6}
    - {<<: *sessions_json, command: show ip bgp neighbors vrf all | json, lacks: *ipv6_sessions}
    - {<<: *sessions_json, command: show ip bgp neighbors | json, vrfs: default, lacks: *ipv6_sessions}
    - {<<: *sessions_text, command: show ip bgp neighbors, vrfs: default, lacks: *ipv6_sessions}
    - {<<: *summary_json, command: show ip bgp summary vrf all | json}
    - &summary_text
      command: show ip bgp summary vrf all
      lacks: *other_families
      ends: '(?!BGP summary|Router identifier|Neighbor Status).*'
      words: *summary_words
      nothing: *no_bgp
      lines:
        - *summary_vrf
        - context: '(?:BGP r|R)outer identifier [\d.]+, local AS number (?<local_as>[\d.]+)'
        - *summary_headings
        # Older releases print the count of prefixes in place of the state.
        - set: {prefixes: 'ipv4Unicast={_received}'}
          record: >-
            (?x) \s* (?:(?<description>\S.*?)\s+)?? (?<neighbor>(?<address>[\da-f]*[.:][\da-f.:]+)(?:%\S+)?) \s+ 4 \s+
            (?<remote_as>[\d.]+) (?:\s+\d+){4} \s+ (?:(?<uptime>\S+)(?=\s+(?:Estab|\d))|\S+)
            (?=\s+ (?<shut_down>(?<state>\w+)\S*)) (?:\s+[A-Z][A-Za-z]+(?:\(\w+\)?)?)? (?:\s+(?<_received>\d+)(?:\s+\d+){0,2})?
    - {<<: *summary_json, command: show ip bgp summary | json, vrfs: default}
    - {<<: *summary_text, command: show ip bgp summary, vrfs: default}
  bgp_paths:
    - {<<: *paths_json, command: show ip bgp vrf all | json}
    - {<<: *paths_text, command: show ip bgp vrf all}
    - {<<: *paths_json, command: show ip bgp | json, vrfs: default}
    - {<<: *paths_text, command: show ip bgp, vrfs: default}
    - {<<: *prefix_text, command: show ip bgp detail vrf all}
    - {<<: *prefix_text, command: show ip bgp detail, vrfs: default}
    - {<<: *paths_json, command: show ipv6 bgp vrf all | json, family: ipv6}
    - {<<: *paths_text, command: show ipv6 bgp vrf all, family: ipv6}
    - {<<: *paths_text, command: show ipv6 bgp, vrfs: default, family: ipv6}
  bgp_prefix:
    - {<<: *paths_json, command: 'show ip bgp {prefix} | json', vrfs: default}
    - {<<: *paths_json, command: 'show ip bgp {prefix} vrf {vrf} | json'}
    - {<<: *prefix_text, command: 'show ip bgp {prefix}', vrfs: default}
    - {<<: *prefix_text, command: 'show ip bgp {prefix} vrf {vrf}'}
    - {<<: *paths_json, command: 'show ipv6 bgp {prefix} | json', vrfs: default, family: ipv6}
    - {<<: *paths_json, command: 'show ipv6 bgp {prefix} vrf {vrf} | json', family: ipv6}
    - {<<: *prefix_text, command: 'show ipv6 bgp {prefix}', vrfs: default, family: ipv6}
    - {<<: *prefix_text, command: 'show ipv6 bgp {prefix} vrf {vrf}', family: ipv6}
  bgp_advertised:
    - {<<: *advertised_json, command: 'show ip bgp neighbors {neighbor} advertised-routes | json', vrfs: default}
    - {<<: *advertised_json, command: 'show ip bgp neighbors {neighbor} advertised-routes vrf {vrf} | json'}
    - {<<: *advertised_text, command: 'show ip bgp neighbors {neighbor} advertised-routes', vrfs: default}
    - {<<: *advertised_text, command: 'show ip bgp neighbors {neighbor} advertised-routes vrf {vrf}'}
    - {<<: *advertised_json, command: 'show ipv6 bgp peers {neighbor} advertised-routes | json', vrfs: default, family: ipv6}
    - {<<: *advertised_json, command: 'show ipv6 bgp peers {neighbor} advertised-routes vrf {vrf} | json', family: ipv6}
    - {<<: *advertised_text, command: 'show ipv6 bgp peers {neighbor} advertised-routes', vrfs: default, family: ipv6}
    - {<<: *advertised_text, command: 'show ipv6 bgp peers {neighbor} advertised-routes vrf {vrf}', family: ipv6}
    - {<<: *advertised_text, command: 'show bgp neighbors {neighbor} advertised-routes', vrfs: default, family: both}

  ospf_neighbors:
    # Only the text of the details tells how long an adjacency has stood. It lacks the role.
    - &ospf_detail
      command: show ip ospf neighbor detail vrf all
      words: *ospf_words
      nothing: *no_igp
      lines:
        - record: 'Neighbor (?<router_id>[\d.]+), (?:instance \d+, )?VRF (?<vrf>[^,]+), interface address (?<address>[\d.]+)'
        - detail: ' +In area \S+ interface (?<interface>\S+)'
        - detail: ' +Neighbor priority is (?<priority>\d+), State is (?<state>[^,]+),.*'
        - {detail: ' +Current state was established (?<uptime>.*) ago', when: {state: FULL}}
        - detail: ' +(?!Neighbor \d)\S.*'
    - {<<: *ospf_json, command: [show ip ospf neighbor vrf all | json, show ip ospf neighbor detail vrf all | json]}
    - {<<: *ospf_text, command: show ip ospf neighbor vrf all}
    - {<<: *ospf_detail, command: show ip ospf neighbor detail, vrfs: default}
    - {<<: *ospf_json, command: show ip ospf neighbor | json, vrfs: default}
    - {<<: *ospf_text, command: show ip ospf neighbor, vrfs: default}
  ospf_interfaces:
    - command: show ip ospf interface vrf all | json
      nothing: *inactive
      json:
        - *has_instances
        - {each: vrfs/*/instList/*, needs: [interfaces], alone: false}
        - {each: 'vrfs/{vrf}/instList/{process}/interfaces/{interface}', take: {cost: cost, area: area}}
    - {<<: *ospf_interfaces_text, command: show ip ospf interface brief vrf all}
    - &ospf_interface_detail
      command: show ip ospf interface vrf all
      nothing: *no_igp
      lines:
        - record: '(?<interface>\S+) is (?:up|down)'
        - detail: ' +Interface Address .*?(?:, instance (?<process>\d+))?, VRF (?<vrf>[^,]+), Area (?<area>[\d.]+)'
        - detail: ' +Network Type .*, Cost: (?<cost>\d+).*'
        - detail: ' +(?!Interface Address|\S+\d is (?:up|down))\S.*'
    - {<<: *ospf_interfaces_text, command: show ip ospf interface brief, vrfs: default}
    - {<<: *ospf_interface_detail, command: show ip ospf interface, vrfs: default}
  isis_neighbors:
    - {<<: *isis_json, command: show isis neighbors vrf all | json}
    - {<<: *isis_text, command: show isis neighbors vrf all}
    - {<<: *isis_json, command: show isis neighbors | json, vrfs: default}
    - {<<: *isis_text, command: show isis neighbors, vrfs: default}

  routes:
    - {<<: *routes_json, command: show ip route vrf all | json}
    - {<<: *routes_text, command: show ip route vrf all, ends: &past_legend '(?!VRF|.*Codes:|.* - |.*resort:).*'}
    - {<<: *routes_json, command: show ip route | json, vrfs: default}
    - {<<: *routes_text, command: show ip route, vrfs: default, ends: *past_legend}
    - {<<: *routes_text, command: 'show ip route vrf {vrf}', ends: *past_legend}
    - {<<: *routes_json, command: show ipv6 route vrf all | json, family: ipv6}
    - {<<: *routes_text, command: show ipv6 route vrf all, family: ipv6}
    - {<<: *routes_text, command: show ipv6 route, vrfs: default, family: ipv6}
    - {<<: *routes_text, command: 'show ipv6 route vrf {vrf}', family: ipv6}

  lldp_neighbors:
    - command: show lldp neighbors | json
      nothing: &no_lldp ['% ?LLDP is not enabled']
      json: {each: lldpNeighbors, take: {interface: port, system: neighborDevice, port: neighborPort}}
    - command: show lldp neighbors detail | json
      nothing: *no_lldp
      json:
        - {each: lldpNeighbors/*, needs: [lldpNeighborInfo], alone: false}
        - each: lldpNeighbors/{interface}/lldpNeighborInfo
          take: {system: [systemName, chassisId]}
          cut: {neighborInterfaceInfo/interfaceId: '"?(?<port>.*?)"?'}
    - command: show lldp neighbors
      ends: '(?!Last table|Number of table).*'
      nothing: *no_lldp
      lines:
        - ignore: 'Last table change time.*|Number of table [a-z -]+:.*|Port +Neighbor Device ID +Neighbor Port ID +TTL|[- ]+'
        - record: ' *(?<interface>[A-Z][a-z]+\d\S*) +(?<system>\S.*?) {2,}(?<port>\S.*?) +\d+'
        - record: ' *(?<interface>[A-Z][a-z]+\d\S*) +(?<system>\S+) (?<port>\S+) +\d+'
    - command: show lldp neighbors detail
      nothing: *no_lldp
      lines:
        - context: 'Interface (?<interface>\S+) detected (?<total>\d+) LLDP neighbors?:?'
        - record: ' +Neighbor .*, age .*'
        - detail: ' +(?:- )?System Name *: "?(?<system>.*?)"?'
        - detail: ' +Port ID *: "?(?<port>.*?)"?'
        - detail: ' +\S.*'
