# Cisco IOS and IOS XE. A line break in a quoted pattern stands for one space.
version: 1

interface_names: {
  Ap: AppGigabitEthernet, AT: ATM, BD: BDI, BV: BVI, Ce: Cellular, Di: Dialer, Et: Ethernet, Fa: FastEthernet,
  Fi: FiveGigabitEthernet, Fif: FiftyGigE, Fo: FortyGigabitEthernet, Fou: FourHundredGigE, Gi: GigabitEthernet,
  Hu: HundredGigE, Lo: Loopback, Mu: Multilink, Nu: 'Null', nv: nve, Po: Port-channel, pw: pseudowire,
  Se: Serial, Te: TenGigabitEthernet, Tu: Tunnel, Tw: TwoGigabitEthernet, Twe: TwentyFiveGigE,
  Vi: Virtual-Access, Vl: Vlan, Vp: VirtualPortGroup, Vt: Virtual-Template}

shared:
  # The record starts at the uptime, because the XE version may come before or after that of IOS.
  version: &version
    - context: ' *(Cisco IOS[ -]XE Software, Version|IOS XE Version:) (?<version>\d[^\s,]*).*'
    - context: ' *(Cisco IOS Software|IOS \(tm\)).* Version (?<version>[^\s,]+).*'
      when: {version: ''}
    - record: ' *\S+ uptime is .+'
    - detail: '[Cc]isco (?<model>\S+) .*with .* bytes of (physical )?memory\.?'
    - detail: 'Processor board ID (?<serial>[^\s,]+).*'
    - ignore: 'Cisco Internetwork Operating System Software'
    - ignore: 'Cisco IOS XE Software, Version \D.*'
    - {ignore: '.*', when: {version: '.+'}}
  banner: &banner
    context: ' *(?<_banner>Cisco IOS[ -].*|Cisco Internetwork Operating System Software|IOS \(tm\) .*)'
  prose: &prose {ignore: '(?!.* uptime is ).*', when: {_banner: '.+'}}

  interface_words: &interface_words
    enabled: {administratively down|admin down|deleted: 'false', up|down|reset|standby|standby mode: 'true'}
    up: {administratively down: 'false'}
    status: {admin down: administratively down}
  interface: &interface
    - record: ' *(?<interface>\S+) is (?<enabled>down), line protocol is (?<up>down) \((?<status>err-disabled)\)'
    - record: '(?<interface>pseudowire\d+) is (?<status>(?<enabled>(?<up>[a-z ]+)))'
    - record: ' *(?<interface>\S+|Control Plane Interface) is (?<status>(?<enabled>[a-z]+( [a-z]+)?))( ?\([^)]*\))?,
        line protocol is (?<up>up|down)\b.*'
  interface_rest: &interface_rest {ignore: [' +Description:.*', '\s+(?!.*line protocol is )\S.*', 'Bound to:']}

  no_bgp: &no_bgp '% BGP not active'
  no_bgp_rows: &no_bgp_rows ['', *no_bgp]
  families: &families
    {IPv4 Unicast: ipv4Unicast, IPv6 Unicast: ipv6Unicast, VPNv4 Unicast: ipv4Vpn, VPNv6 Unicast: ipv6Vpn,
     'L2VPN E-?VPN': l2VpnEvpn}
  summary_heading: &summary_heading
    ignore: 'BGP table version is .*|[\d/]+ .* using \d+ bytes of memory|BGP (using|activity) \d.*|\d+ networks peaked
      .*|Dampening enabled.*|\d+ (received paths for inbound|multipath network entries) .*|Neighbor +V +AS .*'
  listen_ranges: &listen_ranges
    ignore: '\* Dynamically created based .*|(Total d|D)ynamically created neighbors: .*|BGP peergroup \S+ listen
      range .*| +[\dA-F.:]+/\d+'
  wrapped_peer: &wrapped_peer {join: '\*?[\dA-F]*[.:][\dA-F.:]+(%\S+)?( +4 +[\d.]+)?'}
  routers: &routers
    - record: 'BGP router identifier (?<router_id>\S+), local AS number (?<local_as>[\d.]+)'
    - *summary_heading
    - *listen_ranges
    - *wrapped_peer
    - ignore: ['For address family: .+', '\*?[\dA-F.:]+(%\S+)? +4 .*']
  session_words: &session_words
    state: {Closing: Clearing}
    families: *families
  sessions: &sessions
    - context: 'For address family: .+'
    # Only a neighbour with an AS of its own shows the local one, but on an internal link it is the remote one.
    - record: 'BGP neighbor is \*?(?<neighbor>(?<address>[^\s,%]+)[^\s,]*),( +vrf (?<vrf>[^\s,]+),)? +remote AS
        (?<remote_as>(?<local_as>[\d.]+)), internal link'
    - record: 'BGP neighbor is \*?(?<neighbor>(?<address>[^\s,%]+)[^\s,]*),( +vrf (?<vrf>[^\s,]+),)? +remote AS
        (?<remote_as>[\d.]+)(, +local AS (?<local_as>[\d.]+)[^,]*)?, +[a-z ]+ link'
    - detail: ' +Description: (?<description>.*)'
    - detail: ' +Member of peer-group (?<group>\S+) .*'
    - {detail: ' +Administratively shut down.*', set: {shut_down: 'true'}}
    - detail: ' +BGP version 4, remote router ID (?<router_id>\S+)'
    - {detail: ' +BGP state = (?<state>Idle) \(Admin\).*', set: {shut_down: 'true'}}
    - {detail: ' +(BGP|Session) state = (?<state>\w+)(,? up for (?<uptime>[^\s,]+))?.*', set: {shut_down: 'false'}}
    - detail: ' +Last read .*hold time is (?<hold_time>\d+),.*'
    - detail: ' +Address family (?<families>[^:]+): advertised and received'
    - detail: [' +For address family: (?<_family>.+)', ' +Translates address family (?<_family>.+) for VRF .*']
    - detail: [' +Prefixes Current: +\S+ +(?<_count>\d+).*', ' +(?<_count>\d+) accepted prefixes.*']
      set: {prefixes: '{_family}={_count}'}
    - detail: ' +Connections established \d+; dropped (?<drops>\d+)'
    - detail: ' +Last reset \S+, due to (?<last_failure>.+)'
    - detail: 'Local host: (?<local_address>[^\s,%]+).*'
    - detail: '\s+(?!BGP neighbor is |BGP state )\S.*'
    # The state of the TCP connection is not indented.
    - ignore: '(Connection|Mini[mn]um incoming|Foreign host:|Maximum output|Enqueued|Event Timers|Datagrams|TCP|IP
        Precedence|Status Flags:|Option Flags:|Flags:|iss:|irs:|sndwnd:|rcvwnd:|SRTT:|minRTT:|uptime:|Rcvd:|Sent:) .*'
    - ignore: 'Peer MSS: .*|[\w ]+ Optimisation : .*|Timer +Starts .*|\w+ +\d+ +\d+ +0x\w+'

  # Of a VPN table, only the parts that are this router's VRFs count.
  own_rd: &own_rd {context: 'Route Distinguisher: \S+ \(default for vrf (?<vrf>[^\s)]+)\).*(?<_foreign>)'}
  tables: &tables
    - {context: 'For address family: ((IP|VPN)v[46] Unicast|(?<_other>.+))(?<_foreign>)', set: {vrf: default}}
    - {ignore: '(?! *(%|For address family)).*', when: {_other: '.+'}}
    - *own_rd
    - context: 'Route Distinguisher: (?<_foreign>\S+)'
    - {ignore: '(?! *(%|For address family|Route Distinguisher)).*', when: {_foreign: '.+'}}
  table_heading: &table_heading
    ignore:
      - ' *(BGP table version is .*|(Status|Origin|RPKI validation) codes: .*|Network +Next Hop .*)'
      - ' +[a-zA-Z] ([a-zA-Z][\w-]+,.*|[a-zA-Z][a-zA-Z -]+(,.*)?)'
      - '(AF-Private )?(Im|Ex)port (Map:|to Address-Family:) .*| *Total number of prefixes \d+'
  wrapped_path: &wrapped_path
    join: '[ *>=a-zSVINL]{2,6}[\dA-F]*[.:][\dA-F.:/]+( +[\dA-F]*[.:]\S+)?|[ *>=a-zSVINL]{7,}[\dA-F]*[.:]\S+'
  path_words: &path_words
    valid: {'(?-i).*[*rsS].*': 'true', '.+': 'false'}
    best: {'.*>.*': 'true', '.+': 'false'}
    multipath: {'.*m.*': 'true', '.+': 'false'}
    internal: {'(?-i).*i.*': 'true', '.+': 'false'}
    origin: {i: IGP, e: EGP, '\?': incomplete}
  # Only its distance from the weight tells a local preference from a metric.
  paths: &paths
    - *tables
    - *table_heading
    - record: '(?<valid>(?<best>(?<multipath>(?<internal>[ *>=a-zSVINL]{2,6}))))(?<prefix>[\dA-F]*[.:][\dA-F.:/]+)
        +(?<next_hop>[\dA-F]*[.:]\S+)( +(?<med>\d+))??( +(?<local_preference>\d+) {2,6}| {2,})(?<weight>\d{1,5})
        ((?<as_path>\S+( \S+)*) )?(?<origin>[ie?])'
    - another: '(?<valid>(?<best>(?<multipath>(?<internal>[ *>=a-zSVINL]{2,6}))))
        {10,}(?<next_hop>[\dA-F]*[.:]\S+)( +(?<med>\d+))??( +(?<local_preference>\d+) {2,6}| {2,})(?<weight>\d{1,5})
        ((?<as_path>\S+( \S+)*) )?(?<origin>[ie?])'
    - *wrapped_path
  entry_words: &entry_words
    valid: {'.*, valid\b.*': 'true', '.+': 'false'}
    best: {'.*, best(,.*)?': 'true', '.+': 'false'}
    multipath: {'.*, multipath\b.*': 'true', '.+': 'false'}
    internal: {'.*, (confed-)?internal\b.*': 'true', '.+': 'false'}
  entry: &entry
    - context: ' *BGP routing table entry for ([\d.]+:\d+:(?=[\d.]+/)|\[[\d.:]+\])?(?<_prefix>[^,]+).*'
    # A path that is kept only as it was received, before the inbound policy, is not in the table.
    - skip: &received_only '  (Local|[\d({\[]).*\(received-only\).*'
    - record: '  (Local|(?<as_path>(?!\d+\.\d+\.)[\d({\[][\d. (){}\[\],]*?))(, (\(?[a-zA-Z]).*)?'
    - detail: ' {4}(?<next_hop>[\dA-F.:]+)( \([^)]*\))* from (?<peer>[^\s%]+).*'
    # A path gets its prefix only with its flags, so that one without them is not understood.
    - detail: ' +Origin (?<origin>\w+)(, metric (?<med>\d+))?(, localpref (?<local_preference>\d+))?(, weight
        (?<weight>\d+))?(?=.*, (valid|(confed-)?(in|ex)ternal|local|sourced|aggregated|redistributed)\b)(?<valid>(?<best>(?<multipath>(?<internal>,.*))))'
      set: {prefix: '{_prefix}'}
      when: {prefix: ''}
    - detail: [' +Community: (?<communities>.+)', ' {6,}(?<communities>\d+:\d+( \d+:\d+)*)']
    - ignore:
        - ' *(Paths: \(.*|Multipath: .*|BGP Bestpath: .*|Flag: .*|Not advertised to any peer|Advertised to .*:)'
        - ' *(Refresh Epoch \d+|Additional-path.*|Advertise-best-external|Net local label .*)'
        - ' +[\dA-F]*[.:][\dA-F.: ]+| {5,}(?!Origin |Community: |\S+ (.* )?from [\dA-F]*[.:]\S+ \()\S.*'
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
    - {record: 'Originating default network 0\.0\.0\.0', set: {prefix: 0.0.0.0/0}}
    - {record: 'Originating default network ::(/0)?', set: {prefix: '::/0'}}
    - record: '[ *>=a-zSVINL]{2,6}(?<prefix>[\dA-F]*[.:][\dA-F.:/]+) +[\dA-F]*[.:]\S+ .* [ie?]'
    - ignore: '[ *>=a-zSVINL]{12,}[\dA-F]*[.:]\S+ .* [ie?]'
    - *wrapped_path

  not_routing: &not_routing 'Default gateway is .*\s+Host +Gateway +Last Use .*\s+ICMP redirect cache is empty'
  legend: &legend {ignore: '(Codes:)? *([a-zA-Z][a-zA-Z\d]{0,3}|[*+%&]) +- [a-zA-Z].*'}
  # An answer that stops inside a heading is cut short, and does not show an empty table.
  routes_end: &routes_end '(?!.* - |.* subnetted, |Routing Table: ).+'
  route_words: &route_words
    protocol: {'(?-i)C': connected, '(?-i)LC?': local, '(?-i)[SU]': static, '(?-i)B': bgp, '(?-i)O(I|[EN][12])?': ospf,
               '(?-i)i|I[12AS]': isis, '(?-i)D|EX': eigrp, '(?-i)R': rip, '.+': other}
    discards: {'.+': 'true'}
  routes: &routes
    - context: 'Routing Table: (?<vrf>.+)(?<_length>)'
    - *legend
    - ignore: 'Gateway of last resort is .*'
    - context: ' *[\d.]+/((?<_length>\d+) is|\d+ is variably) subnetted, .*'
    - record: '(?<protocol>[a-zA-Z])[ *+%&p]*((?<type>[a-zA-Z][a-zA-Z\d])[ *+%&p]*)?((?<prefix>[\d.]+/\d+)|(?<_net>\d[\d.]+))
        +(is directly connected(?=.)|is a summary|\[(?<distance>\d+)/(?<metric>\d+)\]( via (?<next_hop>[\dA-F.:]+)|(?=.)))(
        ?\(\S+\))?(, (\d[\w:]+|never))?(, (?<interface>(?<discards>Null0)|[a-zA-Z]\S*(\d|-intf)))?'
      set: {prefix: '{_net}/{_length}'}
    - another: ' +(is directly connected(?=.)|is a summary|\[(?<distance>\d+)/(?<metric>\d+)\]( via
        (?<next_hop>[\dA-F.:]+)|(?=.)))( ?\(\S+\))?(, (\d[\w:]+|never))?(,
        (?<interface>(?<discards>Null0)|[a-zA-Z]\S*(\d|-intf)))?'
      set: {selected: 'true'}
    # A route that is possibly down is held only until its timer ends, and is not selected.
    - record: '(?<protocol>[a-zA-Z])[ *+%&p]*((?<type>[a-zA-Z][a-zA-Z\d])[ *+%&p]*)?((?<prefix>[\d.]+/\d+)|(?<_net>\d[\d.]+))
        +(\[(?<distance>\d+)/(?<metric>\d+)\] )?is possibly down, +routing via (?<next_hop>[\d.]+)(, (?<interface>[a-zA-Z]\S*\d))?'
      set: {prefix: '{_net}/{_length}', selected: 'false'}
    - another: ' +(\[(?<distance>\d+)/(?<metric>\d+)\] )?is possibly down, +routing via (?<next_hop>[\d.]+)(,
        (?<interface>[a-zA-Z]\S*\d))?'
      set: {selected: 'false', discards: ''}
    - join: ['[a-zA-Z][ *+%&p]*([a-zA-Z][a-zA-Z\d][ *+%&p]*)?\d[\d./]+', '.* is possibly down,']
  ipv6_routes: &ipv6_routes
    - context: 'IPv6 Routing Table - ([Dd]efault - |(?<vrf>\S+) - )?(?<total>\d+) entries'
    - *legend
    # One code tells both the protocol and the kind of route.
    - record: '(?=(?<type>OI|O[EN][12]|I[12AS]|EX)\b|)(?<protocol>[a-zA-Z][a-zA-Z\d]{0,2})[ *+%&]+(?<prefix>[\dA-F:.]+/\d+)
        \[(?<distance>\d+)/(?<metric>\d+)\](, tag \d+)? +via ((?<next_hop>[\dA-F]*[.:][\dA-F.:]+)(%[^\s,]+)?(,
        |$))?((?<interface>(?<discards>Null0(?!, receive))|[A-Za-z][\w/.:-]*\d)(%[^\s,]+)?(,
        |$))?((in)?directly connected|receive)?'
    - another: ' +via ((?<next_hop>[\dA-F]*[.:][\dA-F.:]+)(%[^\s,]+)?(,
        |$))?((?<interface>(?<discards>Null0(?!, receive))|[A-Za-z][\w/.:-]*\d)(%[^\s,]+)?(,
        |$))?((in)?directly connected|receive)?'
    - join: '[a-zA-Z][a-zA-Z\d]{0,2}[ *+%&]+[\dA-F:.]+/\d+ \[\d+/\d+\](, tag \d+)?'

topics:
  version:
    - {command: show version, lines: *version}

  hostname:
    - {command: show version, lines: [*banner, {record: ' *(?<hostname>\S+) uptime is .+'}, *prose]}

  uptime:
    - {command: show version, lines: [*banner, {record: ' *\S+ uptime is (?<uptime>.+)'}, *prose]}

  vrfs:
    - command: [show vrf, show ip vrf]
      nothing: ''
      lines:
        - ignore: ' *Name +Default RD +(Protocols +)?Interfaces'
        - context: ' *(?<_internal>Platform iVRF Name) .*'
        - {ignore: ' *__Platform_iVRF.*', when: {_internal: '.+'}}
        - record: ' {0,3}(?<vrf>\S+) +(<not set>|(?<rd>[\d.]+:\d+)(\(auto\))?)( +ipv[46](,ipv6)?)?( +(?<interfaces>[a-zA-Z]\S+))?'
        - detail: ' {30,}(?<interfaces>[a-zA-Z]\S+)'
        - join: '  \S+'

  # An interface shows only its first IPv4 address here. Ethernet ports do not count how often they went down.
  interfaces:
    - command: show interfaces
      vrfs: by_interface
      words: *interface_words
      lines:
        - *interface
        - detail:
            - ' +Hardware is .*address is (?<mac>\w{4}\.\w{4}\.\w{4}).*'
            - ' +Description: (?<description>.*)'
            - ' +Internet address is (?<addresses>\d.*)'
            - ' +MTU (?<mtu>\d+) bytes.*'
            - ' +(?<downs>\d+) carrier transitions.*'
        - *interface_rest
    # The MTU of this form is that of IP, which may be another than the interface's.
    - command: show ip interface
      vrfs: by_interface
      words: *interface_words
      lines:
        - *interface
        - detail: [' +(Internet address is|Secondary address) (?<addresses>\d.*)', ' +VPN Routing/Forwarding "(?<vrf>.+)"']
        - *interface_rest
    - command: show ip interface brief
      vrfs: by_interface
      words: *interface_words
      lines:
        - ignore: ['Interface +IP-Address +OK\? +Method +Status +Protocol', 'Any interface listed with OK\? .*']
        - record: '(?<interface>\S+) +((?<addresses>[\d.]+)|unassigned) +(YES|NO) +\S+ +(?<status>(?<enabled>[a-z]+(
            [a-z]+)?)) +(?<up>up|down)'
        - join: '[a-zA-Z-]+\d[\d/.:]*'
    - command: show interfaces description
      vrfs: by_interface
      words: *interface_words
      lines:
        - ignore: 'Interface +Status +Protocol +Description'
        - record: '(?<interface>\S+) +(?<status>(?<enabled>(admin )?[a-z]+)) +(?<up>up|down)( +(?<description>.+))?'

  counters:
    - command: show interfaces
      lines:
        - *interface
        - detail:
            - ' +(?<in_packets>\d+) packets input,.*'
            - ' +(?<out_packets>\d+) packets output,.*'
            - ' +(?<in_errors>\d+) input errors,.*'
            - ' +(?<out_errors>\d+) output errors,.*'
        - *interface_rest

  bgp_routers:
    # Without neighbours the answer is empty although BGP runs, so that says nothing.
    - command: [show ip bgp all summary, show bgp all summary, show ip bgp summary]
      vrfs: default
      nothing: *no_bgp
      lines: *routers
    - {command: 'show ip bgp vpnv4 vrf {vrf} summary', nothing: *no_bgp_rows, lines: *routers}

  bgp_neighbors:
    # Only the command for all families lists every session, and only those for one family count its prefixes.
    - command: [show ip bgp all neighbors, show bgp all neighbors]
      adds: [show ip bgp neighbors, show ip bgp vpnv4 all neighbors, show bgp ipv6 unicast neighbors,
             show bgp vpnv6 unicast all neighbors]
      <<: &neighbors {nothing: *no_bgp_rows, words: *session_words, lines: *sessions}
    - {command: show ip bgp neighbors, vrfs: default, lacks: &others sessions of other families than IPv4, <<: *neighbors}
    - {command: 'show ip bgp vpnv4 vrf {vrf} neighbors', lacks: *others, <<: *neighbors}
    # The summary of all families is of no use here, as it does not name the VRFs.
    - command: show ip bgp summary
      vrfs: default
      <<: &summary
        lacks: *others
        nothing: *no_bgp_rows
        words: {state: {Closing: Clearing}, shut_down: {'.*Admin.*': 'true', '.+': 'false'}}
        lines:
          - context: 'BGP router identifier \S+, local AS number [\d.]+'
          - *summary_heading
          - *listen_ranges
          - record: '\*?(?<neighbor>(?<address>[\dA-F.:]+)(%\S+)?) +4 +(?<remote_as>[\d.]+)( +\d+){5} +(?<uptime>\d\S+)
              +(?<_count>\d+)'
            set: {state: Established, shut_down: 'false', prefixes: 'ipv4Unicast={_count}'}
          - record: '\*?(?<neighbor>(?<address>[\dA-F.:]+)(%\S+)?) +4 +(?<remote_as>[\d.]+)( +\d+){5} +\S+
              +(?<shut_down>(?<state>[A-Z]\w+)( ?\(\w+\))?)'
          - *wrapped_peer
    - {command: 'show ip bgp vpnv4 vrf {vrf} summary', <<: *summary}

  bgp_paths:
    # Only the long form tells from which peer a path came.
    - command: [show ip bgp all detail, show bgp all detail]
      family: both
      nothing: *no_bgp_rows
      words: *entry_words
      lines: [*tables, *entry]
    - command: [show ip bgp all, show bgp all]
      family: both
      <<: &table {nothing: *no_bgp_rows, words: *path_words, lines: *paths}
    - {command: [show ip bgp, show bgp ipv4 unicast], vrfs: default, <<: *table}
    - {command: 'show ip bgp vpnv4 vrf {vrf}', <<: *table}
    - {command: show bgp ipv6 unicast, vrfs: default, family: ipv6, <<: *table}
    - {command: 'show bgp vpnv6 unicast vrf {vrf}', family: ipv6, <<: *table}

  bgp_prefix:
    - command: 'show ip bgp {prefix}'
      vrfs: default
      <<: &prefix
        nothing: ['% ?Network not in table', *no_bgp]
        ends: '(?! *(BGP |Paths:|Multipath:|Flag:|Not advertised|Advertised to|Refresh Epoch|[\d. ]+$)).+'
        words: *entry_words
        lines: *ipv4_entry
    - {command: 'show ip bgp vpnv4 vrf {vrf} {prefix}', <<: *prefix}
    - {command: 'show bgp ipv6 unicast {prefix}', vrfs: default, family: ipv6, <<: *prefix, lines: *ipv6_entry}
    - {command: 'show bgp vpnv6 unicast vrf {vrf} {prefix}', family: ipv6, <<: *prefix, lines: *ipv6_entry}

  bgp_advertised:
    - command: 'show ip bgp neighbors {neighbor} advertised-routes'
      vrfs: default
      <<: &sent {nothing: *no_bgp_rows, ends: ' *Total number of prefixes \d+', lines: *advertised}
    - {command: 'show ip bgp vpnv4 vrf {vrf} neighbors {neighbor} advertised-routes', <<: *sent}
    - {command: 'show bgp ipv6 unicast neighbors {neighbor} advertised-routes', vrfs: default, family: ipv6, <<: *sent}
    - {command: 'show bgp vpnv6 unicast vrf {vrf} neighbors {neighbor} advertised-routes', family: ipv6, <<: *sent}

  ospf_neighbors:
    - command: show ip ospf neighbor detail
      vrfs: by_interface
      nothing: &no_ospf ['', '% ?OSPF: No router process is configured.*']
      # The role follows from the addresses of the neighbour, the designated router and its backup.
      words:
        state: {2WAY: 2-Way}
        role: {'(\S+) \1 \S+': DR, '(\S+) \S+ \1': Backup, '\S+ 0\.0\.0\.0 0\.0\.0\.0': '', '.+': DROther}
      lines:
        - record: ' *Neighbor (?<router_id>[\d.]+), interface address (?<address>[\d.]+)(,.*)?'
        - detail:
            - ' +In the area \S+ via interface (?<interface>[^\s,]+).*'
            - ' +Neighbor priority is (?<priority>\d+)[^,]*, State is (?<state>\w+),.*'
            - ' +Neighbor is up for (?<uptime>\S+)'
        - {detail: ' +DR is (?<_dr>\S+) BDR is (?<_backup>\S+)', set: {role: '{address} {_dr} {_backup}'}}
        - detail: ' {3,}(?!.*(interface address|State is))\S.*'
    - command: show ip ospf neighbor
      vrfs: by_interface
      nothing: *no_ospf
      words: {state: {2WAY: 2-Way}, role: {BDR: Backup, DROTHER: DROther}, router_id: {N/A: 0.0.0.0}}
      lines:
        - ignore: 'Neighbor ID +Pri +State +Dead Time +Address +Interface'
        - record: '(?<router_id>[\d.]+|N/A) +(?<priority>\d+) +(?<state>\w+)/ *(-|(?<role>[A-Z]+)) *(-|\d\S+)
            +(?<address>[\d.]+) +(?<interface>\S+\d)'

  ospf_interfaces:
    - command: show ip ospf interface
      vrfs: by_interface
      nothing: *no_ospf
      lines:
        - context: ' *(?<interface>\S+) is .*line protocol is .*'
        - record: ' +(Internet Address|Interface is unnumbered).*, Area (?<area>[\d.]+).*'
        - detail: ' +Process ID (?<process>\d+), .*Cost: (?<cost>\d+).*'
        - {ignore: '\s+(?!Process ID |Internet Address )\S.*', when: {interface: '.+'}}
    - command: show ip ospf interface brief
      vrfs: by_interface
      nothing: *no_ospf
      lines:
        - ignore: 'Interface +PID +Area +IP Address/Mask +Cost +State +Nbrs F/C'
        # `VL` is a virtual link, and `Vl` a VLAN.
        - record: '((?<_link>[VS]L\d+)|(?<interface>\S+))\s+(?<process>\d+)\s+(?<area>[\d.]+)\s+\S+\s+(?<cost>\d+)\s+\S+\s+\d+/\d+'
          set: {interface: 'OSPF_{_link}'}

  isis_neighbors:
    - command: show isis neighbors
      vrfs: by_interface
      nothing: ''
      words: &isis_words {level: {L1: '1', L2: '2', L1L2: 1-2}}
      lines:
        - &isis_heading {ignore: '(Tag|Area) \S+:|System Id +(Type|Interface) .*'}
        - record: '(?<system>\S+?)( \\)? *(?<level>L1L2|L1|L2) +(?<interface>\S+) +([\d.]+ +)?(?<state>UP|INIT|DOWN)
            +\d+ +\S+'
        - join: '\S+( \\)?'
    - command: show clns neighbors
      vrfs: by_interface
      nothing: ['', '% CLNS is not enabled']
      words: *isis_words
      lines:
        - *isis_heading
        - record: '(?<system>\S+) +(?<interface>\S+) +\S+( \d+)? +(?<state>Up|Init|Down) +\d+ +(?<level>L1L2|L1|L2)
            +(M-ISIS|IS-IS)'
        - skip: '\S+ +\S+ +\S+( \d+)? +(Up|Init|Down) +\d+ +\S+ +(ES-IS|ISO-IGRP|Static)'
        - join: '\S+'

  routes:
    - command: show ip route vrf *
      <<: &ipv4 {nothing: *not_routing, ends: *routes_end, words: *route_words, lines: *routes}
    - {command: show ip route, vrfs: default, <<: *ipv4}
    - command: 'show ip route vrf {vrf}'
      nothing: [*not_routing, '% ?IP routing table vrf \S+ does not exist']
      <<: *ipv4
    - command: show ipv6 route
      vrfs: default
      <<: &ipv6
        family: ipv6
        nothing: ['', '% ?(Specified )?IPv6 routing table (vrf \S+ )?does not exist']
        ends: ' *via .+'
        words: *route_words
        lines: *ipv6_routes
    - {command: 'show ipv6 route vrf {vrf}', <<: *ipv6}

  lldp_neighbors:
    # The table cuts names at 20 characters. In the long form, the total guards the free text that is ignored.
    # An empty total counts as 0, so output that is cut before the real one is not understood.
    - command: show lldp neighbors detail
      nothing: &no_lldp '% LLDP is not enabled'
      # Old releases leave the local interface out of the long form.
      unfit: '(?!.*Local Intf:).*Chassis id:.*'
      ends: 'Total entries displayed: \d+'
      lines:
        - &lldp_total {ignore: 'Total entries displayed: (?<total>\d+)'}
        - &lldp_legend {ignore: 'Capability codes:| +\([A-Z]\) [A-Z].*|-{20,}'}
        - record: 'Local Intf: (?<interface>\S+)(?<total>)'
        - detail: 'Chassis id: (?<_chassis>.+)'
        - detail: 'Port id: (?<port>.+)'
        - detail: 'System Name: (?<system>.+)'
        - {detail: 'Time remaining: .*', set: {system: '{_chassis}'}}
        - ignore: '(?!%|Local Intf:|Chassis id:).*'
    - command: show lldp neighbors
      nothing: *no_lldp
      lines:
        - *lldp_total
        - *lldp_legend
        - ignore: 'Device ID +Local Intf .*(?<total>)'
        - record: '(?<system>\S.{0,19}?) *(?<=^.{20})(?<interface>[A-Z][a-zA-Z-]*\d\S*) +\d+ +([A-Z](,[A-Z])* +)?(?<port>\S.*)'
        - record: '(?<system>\S+) +(?<interface>[A-Z][a-zA-Z-]*\d\S*) +\d+ +([A-Z](,[A-Z])* +)?(?<port>\S.*)'
        - join: '\S+'
