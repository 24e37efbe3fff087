version: 1
interface_names: {Eth: Ethernet, Lo: loopback, Po: port-channel, Tun: Tunnel}

shared:
  # A protocol's commands do not exist until its feature is on, but a syntax error proves nothing.
  - &not_running ['', 'Note: +process currently not running']
  - &families
    IPv4 Unicast: ipv4Unicast
    IPv6 Unicast: ipv6Unicast
    VPNv4 Unicast: ipv4Vpn
    VPNv6 Unicast: ipv6Vpn
    L2VPN EVPN: l2VpnEvpn
  - &version_rest {ignore: '(?!%|Syntax error|ERROR).*'}

  - &session_words
    families: *families
    _family: *families
    state: {'(?:Idle|Shut|Admin)\b.*': Idle, Closing: Clearing, '0 \(No Cap\)': Established}
    shut_down: {'.*Admin.*': true, '.*': false}
    remote_as: {'0': ''}
    last_failure: {No error: ''}
  - &sessions_json
    words: *session_words
    nothing: *not_running
    json:
      # A step that gives no records keeps an answer of another shape from reading as an empty one.
      - {each: TABLE_neighbor, needs: [ROW_neighbor], alone: false}
      - each: TABLE_neighbor/ROW_neighbor
        take:
          vrf: vrf
          neighbor: [neighbor, ipv6neighbor]
          state: state
          remote_as: remoteas
          local_as: localas
          router_id: remote-id
          local_address: [localaddr, ipv6localaddr]
          description: description
          group: inherit-template
          hold_time: holdtime
          drops: connsdropped
        cut: &session_address {'{neighbor}': '(?<address>[\da-f]*[.:][\da-f.:]+)?.*'}
        with:
          - {skip: {state: Idle}, take: {shut_down: state}}
          - {only: {state: Established}, take: {uptime: elapsedtime}}
          - {skip: {resetreason: No error}, take: {last_failure: resetreason}}
          - {skip: {peerresetreason: No error}, take: {last_failure: peerresetreason}}
          - each: TABLE_peraf/ROW_peraf/TABLE_persaf/ROW_persaf
            take: {families: per-af-name, _family: per-af-name, _count: pfxrecvd}
            set: {prefixes: '{_family}={_count}'}
  - &sessions_text
    words: *session_words
    nothing: *not_running
    lines:
      # A range that accepts dynamic neighbours is not a session.
      - skip: 'BGP neighbor is [\da-f.:]+/\d+,.*'
      - record: >-
          (?x) BGP\ neighbor\ is\ (?<neighbor>(?<address>[\da-f]*[.:][\da-f.:]+)?[^,\s]*), \s+
          remote\ AS\ (?<remote_as>[\d.]+) (?:,\s+local\ AS\ (?<local_as>[\d.]+))? .*
      - detail: ' +Description: (?<description>.*)'
      - detail: ' +BGP version \d+, remote router ID (?<router_id>[\d.]+)'
      - detail: ' +BGP state = (?<shut_down>(?<state>[^,]+))(?:, up for (?<uptime>[^,\s]+))?(?:,.*)?'
      - detail: ' +Neighbor vrf: (?<vrf>\S+)'
      - detail: ' +Inherits peer configuration from peer-template (?<group>\S+)'
      - detail: ' +Last read .*, hold time = (?<hold_time>\d+),.*'
      - detail: ' +Connections established \d+, dropped (?<drops>\d+)'
      - detail: ' +Last reset by (?:us|peer) (?!never)\S+, due to (?<last_failure>.*)'
      - detail: ' +Address family (?<families>[^:]+): advertised received'
      - detail: ' +For address family: (?<_family>.*)'
      - detail: ' +(?<_count>\d+) accepted (?:prefixes|paths).*'
        set: {prefixes: '{_family}={_count}'}
      - detail: ' +Local host: (?<local_address>[\da-f.:]+)\S*, Local port.*'
      - detail: '\s+(?!BGP neighbor is )\S.*'
  - &summary_text
    ends: '(?!BGP router|BGP attribute|Neighbor|\d+ network).*'
    words: *session_words
    nothing: *not_running
    lines:
      - context: 'BGP summary information for VRF (?<vrf>[^,]+), address family (?<_family>.*)'
      - context: 'BGP router identifier [\d.]+, local AS number (?<local_as>[\d.]+)'
      - &summary_headings
        ignore: >-
          (?x) BGP\ (?:table\ version\ is|attribute\ entries|community\ entries)\ .* | Neighbor\s+[VT]\s+AS\s.*
          | \d+\ (?:network\ entries|received\ paths|identical,)\ .* | Dampening\ configured.*
      # A second table counts the EVPN routes of the same neighbours by their type.
      - ignore: '[\da-f.:]+ +[IE] +[\d.]+ +\S.*'
        when: {_family: L2VPN EVPN}
      - join: '[\da-f]*[.:][\da-f.:]+(?:%\S+)?(?: +4 +[\d.]+)?'
      - record: >-
          (?x) (?<neighbor>(?<address>[\da-f]*[.:][\da-f.:]+)(?:%\S+)?) \s+ 4 \s+ (?<remote_as>[\d.]+) (?:\s+\d+){5} \s+
          (?<uptime>\S+) \s+ (?<_count>\d+)
        set: {state: Established, shut_down: false, families: '{_family}', prefixes: '{_family}={_count}'}
      - record: >-
          (?x) (?<neighbor>(?<address>[\da-f]*[.:][\da-f.:]+)(?:%\S+)?) \s+ 4 \s+ (?<remote_as>[\d.]+) (?:\s+\d+){5} \s+
          \S+ \s+ (?<shut_down>(?<state>[A-Z].*|0\ \(No\ Cap\)))

  - &table_vrf {context: 'BGP routing table information for VRF (?<vrf>[^,]+), address family (?<_table>.*)'}
  - &other_table {skip: '.*', when: {_table: '(?!IPv[46] Unicast).+'}}
  - &table_legend
    ignore: >-
      (?x) BGP\ table\ version\ is\ .* | (?:Status|Path\ type|Origin\ codes):\ .* | \s+Network\s+Next\ Hop\s+Metric\s.*
  - &wrapped_path {join: '[*sxSdh ][>|&2 ][ieclarI](?:[\da-f.:]+/\d+)?(?: *[\da-f.:]+(?:%\S+)?)?'}
  - &paths_text
    ends: &past_legend '(?!BGP table version|Status:|Path type:|Origin codes:).*'
    nothing: *not_running
    words:
      origin: {i: IGP, e: EGP, '\?': incomplete}
      valid: {'\*.*': true, '.*': false}
      best: {'.*>.*': true, '.*': false}
      multipath: {'.*\|.*': true, '.*': false}
      internal: {'(?-i).*i': true, '.*': false}
    lines:
      - *table_vrf
      - *other_table
      - *table_legend
      - *wrapped_path
      # Empty columns are blank, so only the gap before the weight tells a local preference from a metric.
      - record: >-
          (?x) (?<valid>(?<best>(?<multipath>(?<internal>[*sxSdh\ ][>|&2\ ][ieclarI])))) (?<prefix>[\da-f.:]+/\d+) \s+
          (?<next_hop>[\da-f.:]+)(?:%\S+)? (?:\s+(?<med>\d+))?? (?:\s+(?<local_preference>\d+)\s{5,10}|\s{11,})
          (?<weight>\d+) \s (?:(?<as_path>[\d{(\[][\d\ .,{}()\[\]]*?)\s)? (?<origin>[ie?])
      - another: >-
          (?x) (?<valid>(?<best>(?<multipath>(?<internal>[*sxSdh\ ][>|&2\ ][ieclarI])))) \s+
          (?<next_hop>[\da-f.:]+)(?:%\S+)? (?:\s+(?<med>\d+))?? (?:\s+(?<local_preference>\d+)\s{5,10}|\s{11,})
          (?<weight>\d+) \s (?:(?<as_path>[\d{(\[][\d\ .,{}()\[\]]*?)\s)? (?<origin>[ie?])
  - &prefix_text
    ends: '(?!BGP routing table entry).*'
    nothing: *not_running
    words:
      valid: {'.*path is valid.*': true, '.*': false}
      best: {'.*is best path.*': true, '.*': false}
      multipath: {'.*multipath.*': true, '.*': false}
      internal: {'internal.*': true, '.*': false}
    lines:
      - *table_vrf
      - *other_table
      - context: ['BGP routing table entry for (?<prefix>[^,]+).*', 'Paths: \((?<total>\d+) available.*']
      - record: ' +Path type: (?=.*\bpath is \w)(?<valid>(?<best>(?<multipath>(?<internal>.*))))'
      - detail: ' +AS-Path: (?:NONE|(?<as_path>[\d .,{}()\[\]]*?)) ?, path .*'
      - detail: ' +(?<next_hop>[\da-f.:]+)\S* (?:\([^)]*\) )+from (?<peer>\S+) \(.*'
      - detail: >-
          (?x) \s+ Origin\ (?<origin>\w+),\ MED\ (?:not\ set|(?<med>\d+)),\ localpref\ (?<local_preference>\d+),
          \ weight\ (?<weight>\d+) .*
      - detail: ' +Community: (?<communities>.*)'
      - ignore: '(?:Flags|Multipath): .*| ++(?!Path type|AS-Path|Origin |Community|[\da-f.:]+\S* .*from ).*'
        when: {prefix: '.+'}
  - &advertised_text
    ends: *past_legend
    nothing: *not_running
    lines:
      - ignore: 'Peer \S+ routes for address family IPv[46] Unicast:'
      - *table_legend
      - *wrapped_path
      - record: '[*sxSdh ][>|&2 ][ieclarI](?<prefix>[\da-f.:]+/\d+) +\S.*'
      - ignore: '[*sxSdh ][>|&2 ][ieclarI] +[\da-f.:]+ .*[ie?]'

  - &ospf_words {state: {TWOWAY: 2-Way}, role: {'DR ?Other': DROther, '-': ''}}
  - &ospf_text
    ends: &past_process '(?!OSPF Process).*'
    words: *ospf_words
    nothing: *not_running
    lines:
      - context: ' *OSPF Process ID \S+ (?:VRF|context) (?<vrf>\S+)'
      - context: ' *Total number of neighbors: (?<total>\d+)'
      - ignore: ' *Neighbor ID +Pri +State +Up Time +Address +Interface'
      - record: >-
          (?x) \s* (?<router_id>[\d.]+) \s+ (?<priority>\d+) \s+ (?<state>\w+)/\ ?(?<role>-|[A-Z]+) \s+
          (?:-|(?<uptime>\S+)) \s+ (?<address>[\d.]+) \s+ (?<interface>\S+)
  - &ospf_brief
    ends: *past_process
    nothing: *not_running
    lines:
      - context: ' *OSPF Process ID (?<process>\S+) (?:VRF|context) (?<vrf>\S+)'
      - context: ' *Total number of interfaces?: (?<total>\d+)'
      - ignore: ' *Interface +ID +Area +Cost +State +Neighbors +Status'
      - record: ' *(?<interface>\S+) +\d+ +(?<area>[\d.]+) +(?<cost>\d+) +\S+ +\d+ +\S+'
  - &ospf_detail
    nothing: *not_running
    lines:
      - record: ' ?(?<interface>\S+) is (?:up|down), line protocol is .*'
      - detail: ' +(?:IP address .*, )?Process ID (?<process>\S+) VRF (?<vrf>[^,]+), area (?<area>[\d.]+).*'
      - detail: ' +State .*, cost (?<cost>\d+).*'
      - detail: ' {3,}\S.*'
  - &isis_text
    ends: '(?!IS-IS |Legend:).*'
    words: {state: {LOST: Down}}
    nothing: *not_running
    lines:
      - context: 'IS-IS process: \S+ +VRF: ?(?<vrf>\S+)'
      - ignore: "IS-IS adjacency database:|Legend: '!': .*|System ID +SNPA +Level +State +Hold Time +Interface"
      - record: '!? ?(?<system>\S+) +(?:N/A|[\da-f.]{14}) +(?<level>1|2|1-2) +(?<state>\w+) +\S+ +!? ?(?<interface>\S+)'

  - &route_words
    protocol:
      direct: connected
      local: local
      static: static
      'bgp(?:-.*)?': bgp
      'ospf(?:v3)?(?:-.*)?': ospf
      'isis(?:[-_].*)?': isis
      'eigrp(?:-.*)?': eigrp
      'rip(?:ng)?(?:-.*)?': rip
      'am|hmm|hsrp.*|vrrp.*|glbp|adjmgr|broadcast|discard|lisp.*|nat|icmpv6|coop|pervasive|vpc|urib.*': other
    selected: {'\*via|true': true, '.*': false}
    discards: {Null0: true}
  - &routes_json
    words: *route_words
    json:
      - &has_vrf {each: TABLE_vrf, needs: [ROW_vrf], alone: false}
      - each: TABLE_vrf/ROW_vrf
        needs: [vrf-name-out, TABLE_addrf]
        take: {vrf: vrf-name-out}
        alone: false
        then:
          - each: TABLE_addrf/ROW_addrf/TABLE_prefix/ROW_prefix
            take: {prefix: ipprefix}
            then:
              - each: TABLE_path/ROW_path
                take: {protocol: clientname, type: type, selected: ubest, distance: pref, metric: metric}
                cut: {ifname: '(?<discards>Null0)|(?<interface>.*)'}
                with:
                  - {skip: {clientname: direct|local}, take: {next_hop: [ipnexthop, ipv6nexthop]}}
  - &routes_text
    ends: "(?!IP|'\\*).*"
    words: *route_words
    lines:
      - context: ' *IP(?:v6)? Rout(?:e|ing) Table for VRF "(?<vrf>[^"]+)"'
      - ignore: "'(?:\\*\\*?|\\[x/y\\]|%<string>)' (?:in via output )?denotes .*|Route not found|!"
      - record: '(?<prefix>[\da-f.:]+/\d+), ubest/mbest: .*'
      # An attached route names the device's own address, which is not a next hop.
      - when: {protocol: ''}
        detail: &via >-
          (?x) \s+ (?<selected>\*{0,2}via)\ (?: [\da-f.:]+(?:%\S+)?,\ (?=.*,\ (?:direct|local)\b)
          | (?:::ffff:(?=\d+\.))? (?<next_hop>[\da-f]*[.:][\da-f.:]+)(?:/\d+)?(?:%\S+)?,\ )?
          (?:(?:(?<discards>Null0)|(?<interface>[A-Za-z][^,%\s]*))(?:%\S+)?,\ )?
          \[(?<distance>\d+)/(?<metric>\d+)\],\ [^,]+,\ (?<protocol>[^,\s]+)
          (?:,\ (?<type>intra|inter|(?:nssa\ )?type-[12]|internal|external|L[12]|discard))? (?:[,\ ].*)?
      - another: *via
      # A terminal of 80 columns breaks the line of a VXLAN next hop in or after its tag.
      - detail: '[\d (evpn)]*segid: \d+ tunnelid: 0x[\da-f]+ encap: VXLAN'
      - ignore: ' +(?:recursive next hop|client-specific data|extended route information|BGP-EVPN|MPLS\[\d+\]): .*|tag \d+|, segid:? \d.*'

topics:
  version:
    - command: show version | json
      json:
        take: {serial: proc_board_id, _version: [nxos_ver_str, sys_ver_str, kickstart_ver_str]}
        cut: {'{_version}': '(?<version>\S+).*', chassis_id: '(?:cisco )?(?<model>.*?)(?: [Cc]hassis.*)?'}
    - command: show version
      lines:
        - record: ' *(?:NXOS|system): +version (?<version>\S+).*'
        - detail: ' +cisco (?<model>.*?)(?: [Cc]hassis.*| \(".*)?'
        - detail: ' +Processor Board ID (?<serial>\S+)'
        - *version_rest
  hostname:
    - {command: show version | json, json: {take: {hostname: host_name}}}
    - {command: show version, lines: [{record: ' *Device name: (?<hostname>\S+)'}, *version_rest]}
    - {command: show hostname, lines: [{record: '(?<hostname>[\w.-]+)'}]}
  uptime:
    - command: show version | json
      json: {take: {uptime: '{kern_uptm_days}d{kern_uptm_hrs}h{kern_uptm_mins}m{kern_uptm_secs}s'}}
    - {command: show version, lines: [{record: 'Kernel uptime is (?<uptime>.*)'}, *version_rest]}

  vrfs:
    # Only these commands tell every interface's VRF.
    - command: show vrf interface | json
      lacks: &unused_vrfs VRFs without interfaces
      json: {each: TABLE_if/ROW_if, take: {vrf: vrf_name, interfaces: if_name}}
    - command: [show vrf interface, show vrf all interface]
      lacks: *unused_vrfs
      lines:
        - ignore: 'Interface +VRF-Name +VRF-ID(?: +Site-of-Origin)?'
        - record: '(?<interfaces>\S+) +(?<vrf>\S+) +\d+(?: +\S+)?'
    - command: show ip interface brief vrf all
      lines:
        - record: 'IP Interface Status for VRF "(?<vrf>[^"]+)".*'
        - detail: '(?<interfaces>\S+) +\S+ +protocol-\w+/link-\w+/admin-\w+'
        - ignore: &address_heading 'Interface +IP Address +Interface Status| +\(\S+\)'
    - command: show vrf detail | json
      words: &no_rd {rd: {'0:0': ''}}
      json:
        - *has_vrf
        - {each: TABLE_vrf/ROW_vrf, take: {vrf: vrf_name, rd: rd}}
    - command: [show vrf detail, show vrf all detail]
      words: *no_rd
      lines:
        - record: 'VRF-Name: (?<vrf>[^,]+), VRF-ID: .*'
        - detail: ' +RD: (?<rd>\S+)'
        - detail: ' +\S.*'
    - command: [show vrf, show vrf all]
      lines:
        - ignore: 'VRF-Name +VRF-ID +State +Reason'
        - record: '(?<vrf>\S+) +\d+ +(?:Up|Down)\b.*'

  interfaces:
    - command: show interface | json
      vrfs: by_interface
      words:
        enabled: {'down|Admin\w* down': false, '.*': true}
        up: {up: true, '.*': false}
      json:
        each: TABLE_interface/ROW_interface
        take:
          interface: interface
          enabled: [admin_state, svi_admin_state, state_rsn_desc, state]
          up: [svi_line_proto, state]
          status: [state_rsn_desc, svi_rsn_desc, svi_line_proto, state]
          description: [desc, svi_desc]
          mtu: [eth_mtu, svi_mtu]
          mac: [eth_hw_addr, svi_mac]
          addresses: ['{eth_ip_addr}/{eth_ip_mask}', '{svi_ip_addr}/{svi_ip_mask}']
          downs: eth_reset_cntr
    - command: show interface
      vrfs: by_interface
      words: {enabled: {'down|Admin\w* down': false, '.*': true}}
      lines:
        - record:
            - '(?<interface>\S+) is (?:up|(?:administratively )?down) \((?<status>.*?)\), line protocol is (?<up>up|down).*'
            - '(?<interface>\S+) is (?<status>up|down), line protocol is (?<up>up|down).*'
            - '(?<interface>\S+) is (?<up>up|down) \((?<status>.*)\)'
            - '(?<interface>\S+) is (?<up>(?<status>up|down))'
        # A reason such as a missing transceiver hides a shutdown, so the reason counts only where this line is absent.
        - detail: '(?i) *admin state(?: is|:) (?<enabled>up|down)\b.*'
        - detail: [' +Hardware(?:.*, address(?::| is) +(?<mac>[\da-f.]{14}))?.*', ' +MTU (?<mtu>\d+) bytes.*']
          set: {enabled: '{status}'}
        # Some releases print a VLAN interface's address on the line of its description.
        - detail: ' +Description: (?<description>.*?)(?: +Internet Address is (?<addresses>[\d.]+/\d+))?'
        - detail: ' +Port description is (?<description>.*)'
        - detail: ' +Internet [Aa]ddress is (?<addresses>[\da-f.:]+/\d+).*'
        - detail: ' +(?<downs>\d+) interface resets'
        - &interface_rest {ignore: 'admin state is .*|\d+ unicast packets .*|, BW .*| +(?!\S+\d is (?:up|down)\b)\S.*'}
    - &addresses_text
      command: show ip interface brief vrf all
      lacks: switched ports
      lines:
        - context: 'IP Interface Status for VRF "(?<vrf>[^"]+)".*'
        - record: >-
            (?x) (?<interface>\S+) \s+ (?:(?<addresses>[\d.]+)|[a-z-]+) \s+
            (?<status>protocol-(?<up>up|down)/link-\w+/admin-(?<enabled>up|down))
        - ignore: *address_heading
    - {<<: *addresses_text, command: show ip interface brief, vrfs: default}
  counters:
    - command: show interface | json
      json:
        each: TABLE_interface/ROW_interface
        take:
          interface: interface
          in_packets: [eth_inpkts, vdc_lvl_in_pkts, loop_in_pkts]
          out_packets: [eth_outpkts, vdc_lvl_out_pkts, loop_out_pkts]
          in_errors: [eth_inerr, loop_in_errors]
          out_errors: [eth_outerr, loop_out_errors]
    - command: show interface
      lines:
        - record: '(?<interface>\S+) is (?:up|(?:administratively )?down)\b.*'
        - detail: ' +(?<in_packets>\d+) (?:input packets|packets input).*'
        - detail: ' +(?<out_packets>\d+) (?:output packets|packets output).*'
        - detail: ' +(?<in_errors>\d+) input error.*'
        - detail: ' +(?<out_errors>\d+) output error.*'
        - *interface_rest

  bgp_routers:
    - command: show bgp all summary vrf all | json
      nothing: *not_running
      json:
        - *has_vrf
        - {each: TABLE_vrf/ROW_vrf, take: {vrf: vrf-name-out, router_id: vrf-router-id, local_as: vrf-local-as}}
    - &routers_text
      command: [show bgp all summary vrf all, show bgp vrf all all summary, show ip bgp summary vrf all]
      nothing: *not_running
      lines:
        - context: 'BGP summary information for VRF (?<vrf>[^,]+),.*'
        - record: 'BGP router identifier (?<router_id>[\d.]+), local AS number (?<local_as>[\d.]+)'
        - *summary_headings
        - ignore: '[\da-f]*[.:][\da-f.:]+(?:[% ].*)?| +\d.*'
    - {<<: *routers_text, command: [show bgp all summary, show ip bgp summary], vrfs: default}
  bgp_neighbors:
    # Older releases do not name a neighbour's VRF, so each VRF is asked by itself. The text is known to tell of a shutdown.
    - {<<: *sessions_text, command: [show bgp all neighbors, show ip bgp all neighbors], vrfs: default}
    - {<<: *sessions_text, command: 'show bgp vrf {vrf} all neighbors'}
    - {<<: *sessions_json, command: show bgp all neighbors | json, vrfs: default}
    - {<<: *sessions_json, command: 'show bgp vrf {vrf} all neighbors | json'}
    - command: show bgp all summary vrf all | json
      words: *session_words
      nothing: *not_running
      json:
        - *has_vrf
        - each: TABLE_vrf/ROW_vrf
          needs: [vrf-local-as]
          take: {vrf: vrf-name-out, local_as: vrf-local-as}
          alone: false
          then:
            - each: TABLE_af/ROW_af/TABLE_saf/ROW_saf
              take: {_family: af-name}
              alone: false
              then:
                - each: TABLE_neighbor/ROW_neighbor
                  take: {neighbor: neighborid, state: state, shut_down: state, remote_as: neighboras}
                  cut: *session_address
                  with:
                    - only: {state: Established}
                      take: {uptime: time, _count: prefixreceived}
                      set: {families: '{_family}', prefixes: '{_family}={_count}'}
    - {<<: *summary_text, command: [show bgp all summary vrf all, show bgp vrf all all summary]}
    - {<<: *summary_text, command: show bgp all summary, vrfs: default}
    - {<<: *sessions_text, command: show ip bgp neighbors, vrfs: default, lacks: &others sessions without IPv4 unicast}
    - {<<: *summary_text, command: show ip bgp summary vrf all, lacks: *others}
    - {<<: *summary_text, command: show ip bgp summary, vrfs: default, lacks: *others}
  bgp_paths:
    - {<<: *paths_text, command: [show ip bgp vrf all, show bgp vrf all ipv4 unicast]}
    - {<<: *paths_text, command: [show bgp vrf all ipv6 unicast, show bgp ipv6 unicast vrf all], family: ipv6}
    - {<<: *paths_text, command: show bgp vrf all all, family: both}
    - {<<: *prefix_text, command: show bgp vrf all all detail, family: both}
    - {<<: *prefix_text, command: show bgp vrf all ipv4 unicast detail}
    - {<<: *paths_text, command: [show ip bgp, show bgp ipv4 unicast], vrfs: default}
    - {<<: *paths_text, command: show bgp ipv6 unicast, vrfs: default, family: ipv6}
  bgp_prefix:
    - {<<: *prefix_text, command: 'show ip bgp {prefix}', vrfs: default}
    - {<<: *prefix_text, command: 'show ip bgp vrf {vrf} {prefix}'}
    - {<<: *prefix_text, command: 'show bgp ipv6 unicast {prefix}', vrfs: default, family: ipv6}
    - {<<: *prefix_text, command: 'show bgp vrf {vrf} ipv6 unicast {prefix}', family: ipv6}
  bgp_advertised:
    - {<<: *advertised_text, command: 'show ip bgp neighbors {neighbor} advertised-routes', vrfs: default}
    - {<<: *advertised_text, command: 'show bgp vrf {vrf} ipv4 unicast neighbors {neighbor} advertised-routes'}
    - <<: *advertised_text
      command: show bgp ipv6 unicast neighbors {neighbor} advertised-routes
      vrfs: default
      family: ipv6
    - <<: *advertised_text
      command: show bgp vrf {vrf} ipv6 unicast neighbors {neighbor} advertised-routes
      family: ipv6

  # The table comes first, because the details lack the role.
  ospf_neighbors:
    - {<<: *ospf_text, command: show ip ospf neighbors vrf all}
    - command: show ip ospf neighbors detail vrf all | json
      words: *ospf_words
      nothing: *not_running
      json:
        - &has_ctx {each: TABLE_ctx, needs: [ROW_ctx], alone: false}
        - each: TABLE_ctx/ROW_ctx
          needs: [TABLE_nbr]
          take: {vrf: cname}
          alone: false
          then:
            - each: TABLE_nbr/ROW_nbr
              take: {router_id: rid, interface: intf, address: addr, state: state, priority: priority, uptime: lastchange}
    - {<<: *ospf_text, command: show ip ospf neighbors, vrfs: default}
  ospf_interfaces:
    - command: show ip ospf interface vrf all | json
      nothing: *not_running
      json:
        - *has_ctx
        - each: TABLE_ctx/ROW_ctx
          needs: [TABLE_intf]
          take: {vrf: cname, process: ptag}
          alone: false
          then: [{each: TABLE_intf/ROW_intf, take: {interface: ifname, cost: cost, area: area}}]
    - {<<: *ospf_brief, command: show ip ospf interface brief vrf all}
    - {<<: *ospf_detail, command: show ip ospf interface vrf all}
    - {<<: *ospf_brief, command: show ip ospf interface brief, vrfs: default}
    - {<<: *ospf_detail, command: show ip ospf interface, vrfs: default}
  isis_neighbors:
    - {<<: *isis_text, command: show isis adjacency vrf all}
    - {<<: *isis_text, command: show isis adjacency, vrfs: default}

  routes:
    - {<<: *routes_json, command: show ip route vrf all | json}
    - {<<: *routes_text, command: show ip route vrf all}
    - {<<: *routes_json, command: show ip route | json, vrfs: default}
    - {<<: *routes_text, command: show ip route, vrfs: default}
    - {<<: *routes_text, command: 'show ip route vrf {vrf}'}
    - {<<: *routes_text, command: show ipv6 route vrf all, family: ipv6}
    - {<<: *routes_text, command: show ipv6 route, vrfs: default, family: ipv6}
    - {<<: *routes_text, command: 'show ipv6 route vrf {vrf}', family: ipv6}

  lldp_neighbors:
    - command: show lldp neighbors | json
      nothing: &no_lldp ['(?:ERROR: )?No neighbou?r information.*']
      json:
        - {each: TABLE_nbor, needs: [ROW_nbor], alone: false}
        - {each: TABLE_nbor/ROW_nbor, take: {interface: l_port_id, system: [sys_name, chassis_id], port: port_id}}
    - command: show lldp neighbors
      ends: &lldp_total 'Total entries displayed: \d+'
      nothing: *no_lldp
      lines:
        - ignore: 'Capability codes:| +\([A-Z]\) [A-Z].*|Device ID +Local Intf +Hold-time +Capability +Port ID'
        - context: 'Total entries displayed: (?<total>\d+)'
        - record: >-
            (?x) (?<system>\S.*?) \s* (?<interface>(?:Eth|mgmt|Po)\d[\d/.]*) \s+ \d+ \s+ (?:[RBTCWPSO]+\s+)? (?<port>\S.*)
        - join: '\S+'
    - command: show lldp neighbors detail
      ends: *lldp_total
      nothing: *no_lldp
      lines:
        - ignore: 'Capability codes:| +\([A-Z]\) [A-Z].*|Device ID +Local Intf +Hold-time +Capability +Port ID'
        - context: 'Total entries displayed: (?<total>\d+)'
        - record: 'Chassis id: (?<_chassis>.*)'
        - detail: 'Port id: (?<port>.*)'
        - detail: 'Local Port id: (?<interface>\S+)'
        - {detail: 'System Name: (?:not advertised|null)', set: {system: '{_chassis}'}}
        - detail: 'System Name: (?<system>.*)'
        # A description may run over several lines.
        - {detail: 'System Description:.*', set: {_part: description}}
        - {detail: 'Time remaining:.*', set: {_part: rest}}
        - {ignore: '.*', when: {_part: description}}
        - ignore: '(?:Port Description|\w+ Capabilities|Management (?:IPv6 )?Address(?: IPV6)?|Vlan ID):.*'
