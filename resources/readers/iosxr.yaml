# Cisco IOS XR. A line break in a quoted pattern stands for one space.
version: 1

interface_names: {
  BE: Bundle-Ether, BV: BVI, FH: FourHundredGigE, Fi: FiftyGigE, Fo: FortyGigE, Gi: GigabitEthernet, Hu: HundredGigE,
  Lo: Loopback, Mg: MgmtEth, nG: nVFabric-GigE, nH: nVFabric-HundredGigE, nT: nVFabric-TenGigE, Nu: 'Null',
  PE: PW-Ether, Te: TenGigE, TF: TwentyFiveGigE, TH: TwoHundredGigE, ti: tunnel-ip, tt: tunnel-te}

shared:
  banner: &banner {context: '(?<_banner>Cisco IOS XR Software), .*'}
  interface_words: &interface_words
    enabled: {administratively down|admin-down|Shutdown|deleted: 'false', 'up|down|not[ -]ready|err(or)?[ -]disabled?': 'true'}
    up: {up: 'true', '.+': 'false'}
    status: {admin-down|Shutdown: administratively down, Up: up, Down: down}
  interface: &interface
    record: ' *(?<interface>\S+) is (?<status>(?<enabled>[^,(]+))(\([^)]*\))?, line protocol is (?<up>up|down|administratively
      down|not ready)\b.*'
  interface_rest: &interface_rest {ignore: [' +Description:.*', '\s+(?!.*line protocol is )\S.*']}

  no_bgp: &no_bgp '% BGP (instance \S+ )?not active'
  no_bgp_rows: &no_bgp_rows
    ['', *no_bgp, '% None of the requested address families are configured.*', '% Address family not configured.*']
  families: &families
    {IPv4 Unicast: ipv4Unicast, IPv6 Unicast: ipv6Unicast, VPNv4 Unicast: ipv4Vpn, VPNv6 Unicast: ipv6Vpn,
     L2VPN EVPN: l2VpnEvpn}
  bgp_heading: &bgp_heading
    ignore: 'BGP (router identifier|generic scan|table state:|main routing|NSR|NSR/ISSU|scan interval|VRF|Route Distinguisher:|is
      operating|table nexthop) .*|Non-stop routing is .*|(Table|VRF) ID: .*|Dampening enabled|-{5,}'
  summary_heading: &summary_heading
    ignore: 'Process +RcvTblVer .*|Speaker( +\d+)+|Neighbor +Spk +AS .*|Some configured eBGP neighbors .*|do not have
      both inbound .*|address family\. These .*|receiving no routes .*|Use the .show bgp neighbor .*'
  wrapped_peer: &wrapped_peer {join: '[\da-f]*[.:][\da-f.:]+(%\S+)?'}
  router: &router {record: 'BGP router identifier (?<router_id>\S+), local AS number (?<local_as>[\d.]+)'}
  vrf_title: &vrf_title {context: 'VRF: (?<vrf>.+)'}
  routers: &routers
    [*vrf_title, *router, *bgp_heading, *summary_heading, *wrapped_peer, {ignore: '[\da-f.:]+(%\S+)? +\d+ .*'}]
  session_words: &session_words
    state: {Closing: Clearing}
    shut_down: {'Idle .*(shut ?down|Admin).*': 'true', '.+': 'false'}
    families: *families
  sessions: &sessions
    - record: 'BGP neighbor is (?<neighbor>(?<address>[^\s,%]+)[^\s,]*)(, vrf (?<vrf>\S+))?'
    - detail: ' +Remote AS (?<remote_as>[\d.]+), local AS (?<local_as>[\d.]+).*'
    - detail: ' +Description: (?<description>.*)'
    - detail: ' +Remote router ID (?<router_id>\S+)'
    - {detail: ' +Administratively shut down.*', set: {shut_down: 'true'}}
    - detail: ' +BGP state = (?<shut_down>(?<state>\w+)(, up for (?<uptime>[^\s,]+))?.*)'
    - detail: ' +Hold time is (?<hold_time>\d+),.*'
    - detail: ' +Address family (?<families>[^:]+): advertised and received'
    - detail: ' +For Address Family: (?<_family>.+)'
    - {detail: ' +(?<_count>\d+) accepted prefixes.*', set: {prefixes: '{_family}={_count}'}}
    - detail: ' +Connections established \d+; dropped (?<drops>\d+)'
    - detail: ' +Local host: (?<local_address>[^\s,%]+).*'
    - detail: ' +Last reset \S+, due to (?<last_failure>.+)'
    - detail: '\s+(?!BGP neighbor is |BGP state )\S.*'
  summary_words: &summary_words {state: {Closing: Clearing}, shut_down: {'.*Admin.*': 'true', '.+': 'false'}}
  summary: &summary
    - *vrf_title
    - *bgp_heading
    - *summary_heading
    - record: '(?<neighbor>(?<address>[\da-f.:]+)(%\S+)?) +\d+ +(?<remote_as>[\d.]+)( +\d+){5} +(?<uptime>\S+)
        +(?<_count>\d+)!?'
      set: {state: Established, shut_down: 'false', prefixes: 'ipv4Unicast={_count}'}
    - record: '(?<neighbor>(?<address>[\da-f.:]+)(%\S+)?) +\d+ +(?<remote_as>[\d.]+)( +\d+){5} +\S+
        +(?<shut_down>(?<state>[A-Z]\w+)( ?\(\w+\))?)!?'
    - *wrapped_peer

  own_rd: &own_rd {context: 'Route Distinguisher: \S+ \(default for vrf (?<vrf>[^\s)]+)\)(?<_foreign>)'}
  table_heading: &table_heading
    ignore: '(Status|Origin) codes: .*| +i - internal, .*| *Network +Next[ -][Hh]op .*|Route Distinguisher Version:
      \d+|Processed \d+ prefixes, \d+ paths'
  path_words: &path_words
    valid: {'.*[*rs].*': 'true', '.+': 'false'}
    best: {'.*>.*': 'true', '.+': 'false'}
    internal: {'.*i': 'true', '.+': 'false'}
    origin: {i: IGP, e: EGP, '\?': incomplete}
  paths: &paths
    # Of a VPN table, only the parts that are this router's VRFs count.
    - context: 'Address Family: ((IP|VPN)v[46] Unicast|(?<_other>.+))(?<_foreign>)'
      set: {vrf: default}
    - {ignore: '(?! *(%|Address Family)).*', when: {_other: '.+'}}
    - *own_rd
    - context: 'Route Distinguisher: (?<_foreign>\S+)'
    - {ignore: '(?! *(%|Address Family|Route Distinguisher)).*', when: {_foreign: '.+'}}
    - *vrf_title
    - *bgp_heading
    - *table_heading
    # Only its distance from the weight tells a local preference from a metric.
    - record: '(?<valid>(?<best>(?<internal>[ *>sdhrSN]{2}[ i])))(?<prefix>[\da-f.:]+/\d+)
        +(?<next_hop>[\da-f]*[.:]\S+)( +(?<med>\d+))??( +(?<local_preference>\d+) {2,6}| {2,})(?<weight>\d{1,5})
        ((?<as_path>\S+( \S+)*) )?(?<origin>[ie?])'
    - another: '(?<valid>(?<best>(?<internal>[ *>sdhrSN]{2}[ i])))
        {10,}(?<next_hop>[\da-f]*[.:]\S+)( +(?<med>\d+))??( +(?<local_preference>\d+) {2,6}| {2,})(?<weight>\d{1,5})
        ((?<as_path>\S+( \S+)*) )?(?<origin>[ie?])'
    - join: '[ *>sdhrSN]{2}[ i]([\da-f.:]+/\d+)?( +[\da-f]*[.:]\S+)?'
  no_prefix: &no_prefix ['%+ Network not in table', *no_bgp]
  entry_words: &entry_words
    valid: {'.*, valid\b.*': 'true', '.+': 'false'}
    best: {'.*, best(,.*)?': 'true', '.+': 'false'}
    multipath: {'.*, multipath\b.*': 'true', '.+': 'false'}
    internal: {'.*, (confed-)?internal\b.*': 'true', '.+': 'false'}
  entry: &entry
    - context: 'BGP routing table entry for (?<_prefix>[^,]+).*'
    # A path that is kept only as it was received, before the inbound policy, is not in the table.
    - skip: &received_only '  (Local|[\d({\[]).*\(received-only\).*'
    - record: '  (Local|(?<as_path>[\d({\[][\d. (){}\[\],]*?))(, \(?[a-zA-Z].*)?'
    - detail: ' {4}(?<next_hop>[\da-f.:]+) (.* )?from (?<peer>[^\s%]+).*'
    # A path gets its prefix only with its flags, so that one without them is not understood.
    - detail: ' +Origin (?<origin>\w+)(, metric (?<med>\d+))?(, localpref (?<local_preference>\d+))?(, weight
        (?<weight>\d+))?(?=.*, (valid|(confed-)?(in|ex)ternal|local|sourced|aggregated|redistributed)\b)(?<valid>(?<best>(?<multipath>(?<internal>,.*))))'
      set: {prefix: '{_prefix}'}
      when: {prefix: ''}
    - detail: ' +Community: (?<communities>.+)'
    - ignore: 'Versions:|Last Modified: .*|Paths: \(.*|  (Process|Speaker|Path #\d+:|Flags:|Not advertised|Advertised)
        .*| {4}(?!.* from )\S.*| {5,}(?!Origin )\S.*'
      when: {_prefix: '.+'}
  # The count of paths includes those that are kept only as received, and a skipped object is not counted.
  # Such a path is therefore a record with a prefix of the other family, which is dropped after the count.
  path_count: &path_count
    - ignore: ' *Paths: \((?<total>\d+) available.*'
    - {detail: ' +Origin .*', when: {_dropped: '.+'}}
  ipv4_entry: &ipv4_entry [*path_count, {record: *received_only, set: {prefix: '::/0', _dropped: 'true'}}, *entry]
  ipv6_entry: &ipv6_entry [*path_count, {record: *received_only, set: {prefix: 0.0.0.0/0, _dropped: 'true'}}, *entry]
  advertised: &advertised
    - *own_rd
    - *table_heading
    - record: '(?<prefix>[\da-f.:]+/\d+) +[\da-f]*[.:]\S+ +\S.*[ \d)}][ie?]'
    - ignore: ' {10,}[\da-f]*[.:]\S+ +\S.*[ \d)}][ie?]'
    - join: '[\da-f.:]+/\d+( +[\da-f]*[.:]\S+( +(Local( Aggregate)?|[\da-f]*[.:]\S+))?)?'

  no_ospf: &no_ospf ''
  ospf_words: &ospf_words {state: {2WAY: 2-Way}, role: {BDR: Backup, DROTHER: DROther}}
  ospf_neighbors: &ospf_neighbors
    - {context: 'Neighbors for OSPF( [^\s,]+)?', set: {vrf: default}}
    - context: 'Neighbors for OSPF \S+, VRF (?<vrf>\S+)'
    # An empty total counts as 0, so output that is cut before the real one is not understood.
    - ignore: ['[*#] Indicates .*', 'Neighbor ID +Pri +State .*(?<total>)', 'Total neighbor count: (?<total>\d+)']
    - record: '(?<router_id>[\d.]+)[*#]* +(?<priority>\d+) +(?<state>\w+)/ *(-|(?<role>[A-Z]+)) *(-|\d\S+)
        +(?<address>[\d.]+) +(?<interface>[a-zA-Z_-]+ ?[^\s*#]*\d)[ *#]*'
    - detail: ' +Neighbor is up for (?<uptime>\S+)'
  ospf_interfaces: &ospf_interfaces
    - {context: 'Interfaces for OSPF [^\s,]+', set: {vrf: default}}
    - context: 'Interfaces for OSPF \S+, VRF (?<vrf>\S+)'
    - ignore: '\* Indicates MADJ .*|Interface +PID +Area .*'
    - record: '(?<interface>[^\s*]+)\*? +(?<process>\S+) +(?<area>[\d.]+) +[\d.]+/\d+ +(?<cost>\d+) +\S+ +\d+/\d+'

  no_routes: &no_routes '% No matching routes found'
  route_words: &route_words
    protocol: {'(?-i)C': connected, '(?-i)L': local, '(?-i)[SU]': static, '(?-i)B': bgp, '(?-i)O': ospf, '(?-i)i': isis,
               '(?-i)D': eigrp, '(?-i)R': rip, '.+': other}
    discards: {'.+': 'true'}
    # A backup path carries no traffic.
    selected: {'.*\(!\)': 'false', '.+': 'true'}
  routes: &routes
    - *vrf_title
    - ignore: '(Codes:)? *([a-zA-Z][a-zA-Z\d]?|\(.\)) +- [a-zA-Z].*|Gateway of last resort is .*'
    - {ignore: *no_routes, when: {vrf: '.+'}}
    - record: '(?<protocol>[a-zA-Z])[ *]+((?<type>[a-zA-Z][a-zA-Z\d])[ *]+)?(?<prefix>[\da-f.:]+/\d+)(, SRv6 [^[]+)?,?
        +(?<selected>(is directly connected|is a summary|\[(?<distance>\d+)/(?<metric>\d+)\]( via (?<next_hop>[\da-f.:]+))?)( \(nexthop in vrf
        \S+\))?, +\d[\w:]+(, (?<interface>(?<discards>Null0)|[a-zA-Z]\S*\d))?( \((nexthop in vrf \S+|[!>])\))*)'
    - another: ' +(?<selected>(is directly connected|is a summary|\[(?<distance>\d+)/(?<metric>\d+)\]( via
        (?<next_hop>[\da-f.:]+))?)( \(nexthop in vrf \S+\))?, +\d[\w:]+(,
        (?<interface>(?<discards>Null0)|[a-zA-Z]\S*\d))?( \((nexthop in vrf \S+|[!>])\))*)'
    - join: '[a-zA-Z][ *]+([a-zA-Z][a-zA-Z\d][ *]+)?[\da-f.:]+/\d+,?( is directly connected,| SRv6 [^[]+)?| +is directly connected,'

topics:
  version:
    - command: show version
      lines:
        - record: 'Cisco IOS XR Software, Version (?<version>[^\s\[]+).*'
        - detail: 'cisco (?<model>.+?) \(.*\) processor.*'
        - ignore: '(?!%).*'

  # Some releases print `System uptime is` in `show version`, without the name.
  hostname:
    - {command: show running-config hostname, lines: [{record: 'hostname (?<hostname>\S+)'}]}

  uptime:
    - command: show version
      lines:
        - *banner
        - record: '\S+ uptime is (?<uptime>.+)'
        - {ignore: '(?!.* uptime is ).*', when: {_banner: '.+'}}

  vrfs:
    - command: show vrf all detail
      nothing: ''
      lines:
        - record: 'VRF (?<vrf>[^\s;]+); RD (not set|(?<rd>[^\s;]+)); .*'
        - detail: '  (?<interfaces>[a-zA-Z]\S*\d)'
        - detail: 'VRF mode: .*|Description .*|Interfaces:|Address family .*|  (No )?([Ii]m|[Ee]x)port .*| {4,}\S.*'
    - command: show vrf all
      nothing: ''
      lines:
        - ignore: 'VRF +RD +RT +AFI +SAFI| +(im|ex)port +\S+ +IPV[46] +\w+'
        - record: '(?<vrf>\S+) +(not set|(?<rd>[\d.]+:\d+))'
        - join: '\S+'

  interfaces:
    - command: show interfaces
      vrfs: by_interface
      words: *interface_words
      lines:
        - *interface
        - detail:
            - ' +Interface state transitions: (?<downs>\d+)'
            - ' +Hardware is .*address is (?<mac>\w{4}\.\w{4}\.\w{4}).*'
            - ' +Description: (?<description>.*)'
            - ' +Internet address is (?<addresses>\d.*)'
            - ' +MTU (?<mtu>\d+) bytes.*'
        - *interface_rest
    - command: show interfaces brief
      vrfs: by_interface
      words: *interface_words
      lines:
        - ignore: ' *Intf +Intf +LineP +Encap .*| *Name +State +State +Type .*|-{20,}'
        - record: ' *(?<interface>\S+) +(?<status>(?<enabled>[a-z-]+)) +(?<up>[a-z-]+) +\S.* (?<mtu>\d+) +\d+'
    - command: show interfaces description
      vrfs: by_interface
      words: *interface_words
      lines:
        - ignore: 'Interface +Status +Protocol +Description|-{20,}'
        - record: '(?<interface>\S+) +(?<status>(?<enabled>[a-z-]+)) +(?<up>[a-z-]+)( +(?<description>.+))?'
    - command: [show ipv4 interface brief, show ip interface brief]
      lacks: interfaces that only switch
      vrfs: by_interface
      words: *interface_words
      lines:
        - ignore: 'Interface +IP-Address +Status +Protocol( +Vrf-Name)?'
        - record: '(?<interface>\S+) +((?<addresses>[\d.]+)|unassigned) +(?<status>(?<enabled>\w+)) +(?<up>Up|Down)(
            +(?<vrf>\S+))?'

  counters:
    - command: show interfaces
      lines:
        - *interface
        - detail:
            - ' +(?<in_packets>\d+) packets input,.*'
            - ' +(?<out_packets>\d+) packets output,.*'
            - ' +(.*, )?(?<in_errors>\d+) input errors(,.*)?'
            - ' +(.*, )?(?<out_errors>\d+) output errors(,.*)?'
        - *interface_rest

  bgp_routers:
    - command: show bgp all all summary
      vrfs: default
      nothing: *no_bgp
      # Free text counts only below a router's line, so that a strange answer does not read as an empty one.
      lines: &any_routers
        - *router
        - *bgp_heading
        - ignore: 'Address Family: .+'
        - detail: '(?!%|BGP router identifier).*'
    - {command: [show bgp summary, show ip bgp summary], vrfs: default, nothing: *no_bgp, lines: *routers}
    - {command: show bgp all all, vrfs: default, nothing: *no_bgp, lines: *any_routers}
    - {command: 'show bgp vrf {vrf} summary', nothing: *no_bgp_rows, lines: *routers}

  bgp_neighbors:
    - command: [show bgp all all neighbors, show bgp neighbors]
      vrfs: default
      <<: &neighbors {nothing: *no_bgp_rows, words: *session_words, lines: *sessions}
    - {command: 'show bgp vrf {vrf} neighbors', <<: *neighbors}
    - command: [show bgp summary, show ip bgp summary]
      vrfs: default
      <<: &brief {nothing: *no_bgp_rows, lacks: sessions of other families than IPv4, words: *summary_words, lines: *summary}
    - {command: 'show bgp vrf {vrf} summary', <<: *brief}

  bgp_paths:
    - command: show bgp all all
      family: both
      <<: &tables {nothing: *no_bgp_rows, ends: 'Processed \d+ prefixes, \d+ paths|-+', words: *path_words, lines: *paths}
    # Only an answer with one table has no parts that are passed over, so only there the count must be met.
    - command: [show bgp ipv4 unicast, show bgp]
      vrfs: default
      <<: &table {<<: *tables, lines: [{ignore: 'Processed (?<total>\d+) prefixes, \d+ paths'}, *paths]}
    - {command: 'show bgp vrf {vrf}', <<: *table}
    - {command: show bgp ipv6 unicast, vrfs: default, family: ipv6, <<: *table}
    - {command: 'show bgp vrf {vrf} ipv6 unicast', family: ipv6, <<: *table}

  bgp_prefix:
    - command: 'show bgp ipv4 unicast {prefix}'
      vrfs: default
      <<: &prefix
        nothing: *no_prefix
        ends: '(?! *(BGP |Versions|Process|Speaker|Last Modified|Path|Flags|Not advertised|Advertised|[\da-f.: ]+$)).+'
        words: *entry_words
        lines: *ipv4_entry
    - {command: 'show bgp vrf {vrf} ipv4 unicast {prefix}', <<: *prefix}
    - {command: 'show bgp ipv6 unicast {prefix}', vrfs: default, family: ipv6, <<: *prefix, lines: *ipv6_entry}
    - {command: 'show bgp vrf {vrf} ipv6 unicast {prefix}', family: ipv6, <<: *prefix, lines: *ipv6_entry}

  bgp_advertised:
    - command: 'show bgp ipv4 unicast neighbors {neighbor} advertised-routes'
      vrfs: default
      <<: &sent {nothing: ['', *no_bgp], ends: 'Processed \d+ prefixes, \d+ paths', lines: *advertised}
    - {command: 'show bgp vrf {vrf} ipv4 unicast neighbors {neighbor} advertised-routes', <<: *sent}
    - {command: 'show bgp ipv6 unicast neighbors {neighbor} advertised-routes', vrfs: default, family: ipv6, <<: *sent}
    - {command: 'show bgp vrf {vrf} ipv6 unicast neighbors {neighbor} advertised-routes', family: ipv6, <<: *sent}

  ospf_neighbors:
    - {command: show ospf vrf all-inclusive neighbor, nothing: *no_ospf, words: *ospf_words, lines: *ospf_neighbors}
    - {command: show ospf neighbor, vrfs: default, nothing: *no_ospf, words: *ospf_words, lines: *ospf_neighbors}
    - {command: 'show ospf vrf {vrf} neighbor', nothing: *no_ospf, words: *ospf_words, lines: *ospf_neighbors}

  ospf_interfaces:
    - {command: show ospf vrf all-inclusive interface brief, nothing: *no_ospf, lines: *ospf_interfaces}
    - {command: show ospf interface brief, vrfs: default, nothing: *no_ospf, lines: *ospf_interfaces}
    - {command: 'show ospf vrf {vrf} interface brief', nothing: *no_ospf, lines: *ospf_interfaces}

  isis_neighbors:
    - command: show isis neighbors
      vrfs: by_interface
      nothing: ['', '%? ?No IS-IS instances? (found|configured).*']
      words: {level: {L1: '1', L2: '2', L1L2|L12: 1-2}}
      lines:
        - ignore: ['IS-IS \S+ neighbors:', 'System Id +Interface .*(?<total>)', 'Total neighbor count: (?<total>\d+)']
        - record: '(?<system>\S+) +(?<interface>\S+) +\S+ +(?<state>Up|Init|Down) +\d+ +(?<level>L[12L]+) +\S+'
        - join: '\S+'

  routes:
    - command: [show route, show route ipv4, show ip route]
      vrfs: default
      # An answer that stops inside a heading is cut short, and does not show an empty table.
      <<: &rib {nothing: *no_routes, ends: '(?!.* - |VRF: ).+', words: *route_words, lines: *routes}
    - {command: 'show route vrf {vrf}', <<: *rib}
    - {command: show route ipv6, vrfs: default, family: ipv6, <<: *rib}
    - {command: 'show route vrf {vrf} ipv6', family: ipv6, <<: *rib}

  lldp_neighbors:
    # The table may cut names short. In the long form, the total guards the free text that is ignored.
    - command: show lldp neighbors detail
      nothing: &no_lldp '% LLDP is not enabled'
      lines:
        - &lldp_total {ignore: 'Total entries displayed: (?<total>\d+)'}
        - &lldp_legend {ignore: 'Capability codes:|\s+\([A-Z]\) [A-Z].*|-{20,}'}
        - record: 'Local Interface: (?<interface>\S+)(?<total>)'
        - detail: 'Chassis id: (?<_chassis>.+)'
        - detail: 'Port id: (?<port>.+)'
        - detail: 'System Name: (?<system>.+)'
        - {detail: 'Time remaining: .*', set: {system: '{_chassis}'}}
        - detail: '(?!%|Local Interface:|Chassis id:).*'
    - command: show lldp neighbors
      nothing: *no_lldp
      lines:
        - *lldp_total
        - *lldp_legend
        - ignore: 'Device ID +Local Intf .*(?<total>)'
        - record: '(?<system>\S.*?) +(?<interface>[A-Z][a-zA-Z-]*\d\S*) +\d+ +(([A-Z](,[A-Z])*|N/A) +)?(?<port>\S.*)'
        - join: '\S+'
