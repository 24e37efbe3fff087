# Juniper Junos. The instance `master` is the default VRF, and those with names such as __juniper_private1__ are internal.
# A broad pattern is a `detail`, so that it holds only below a record. A step that cuts `{_key}` refuses unknown keys.
version: 1

shared:
  member: &member
    ignore: '\{(master|backup|linecard|primary|secondary)[\w:-]*\}|(fpc|node|re|lcc|sfc|member)\d[\w-]*:|(localre|scc-re\d):|-{20,}'
  master: &master {master: default}
  # With `display json`, such a statement is the only value of the answer.
  no_bgp: &no_bgp '(\{\s*"output" ?: \[\s*\{\s*"data" ?: ")?BGP is not running("\s*\}\s*\]\s*\})?(\s*\{[\w:-]+\})?'
  no_ospf: &no_ospf '(\{\s*"output" ?: \[\s*\{\s*"data" ?: ")?OSPF instance is not running("\s*\}\s*\]\s*\})?(\s*\{[\w:-]+\})?'
  no_isis: &no_isis '(\{\s*"output" ?: \[\s*\{\s*"data" ?: ")?IS-IS instance is not running("\s*\}\s*\]\s*\})?(\s*\{[\w:-]+\})?'
  # In text, an empty list has no heading.
  blank: &blank '(\{(master|backup|primary|secondary)[\w:-]*\})?'

  # Only inet.0 and inet6.0 of each instance are unicast tables. Internal ones start with `__` or `:`.
  not_unicast: &not_unicast {table-name: '(__|:).*|(?!(.+\.)?inet6?\.0$).+'}
  table_name: &table_name {table-name: '((?<vrf>.+)\.)?inet6?\.0'}
  table_keys: &table_keys
    each: 'route-information/{_key}'
    cut: {'{_key}': attributes|comment|route-table}
    alone: false
    # A table may well list no route, but not under another key.
    then: {each: '{_key}', only: {rt-entry/protocol-name: '.+'}, cut: {'{_key}': rt}, alone: false}
  destination: &destination {prefix: ['{rt-destination}/{rt-prefix-length}', rt-destination]}
  tables: &tables
    - {context: 'inet6?\.0: \d+ destinations, .*', set: {vrf: default, _table: unicast}}
    - {context: '(?!__|:)(?<vrf>\S+)\.inet6?\.0: \d+ destinations, .*', set: {_table: unicast}}
    - {context: '\S+\.\d+: \d+ destinations, .*', set: {_table: other}}
    - {ignore: '(?!.* destinations\b).*', when: {_table: other}}
    - ignore: '\+ = Active Route, .*|@ = Routing Use Only, .*|Restart (Complete|Pending.*)|Limit/Threshold: .*'
    - *member
  # Without the heading of its table, a route's VRF is not known.
  in_table: &in_table {_table: unicast}

  path_words: &path_words
    # In text the mark comes with what follows it, since an empty value would be left out.
    best: &active {'[*+@#](\[| ?BGP)?': 'true', '-?(\[| ?BGP)?': 'false'}
    origin: {I: IGP, E: EGP, '\?': incomplete}
    internal: {'.*\bInt\b.*': 'true', '.+': 'false'}
    multipath: {'.*\bMultipath.*': 'true', '.+': 'false'}
  paths: &paths
    - *table_keys
    - each: route-information/route-table
      skip: *not_unicast
      needs: [table-name]
      cut: *table_name
      alone: false
      then:
        each: rt
        needs: [rt-entry]
        take: *destination
        then:
          each: rt-entry
          needs: [as-path]
          take: {best: active-tag, peer: [learned-from, gateway], next_hop: protocol-nh/to, internal: rt-entry-state,
                 multipath: bgp-rt-flag, local_preference: local-preference, med: [med, metric],
                 communities: communities/community}
          cut:
            protocol-name: BGP
            as-path: '(?s)(AS path: )?(\[[\d. ]+\] )?(?<as_path>[\d. {}()\[\]]*?) *(?<origin>[IE?])([\s,].*)?'
          # A path that is not valid is hidden.
          set: {best: 'false', valid: 'true'}
          with:
            # The brief form names the peer only if it is not the next hop. With multipath, the hop may be another path's.
            - skip: {learned-from: '.+', protocol-nh/to: '.+', bgp-rt-flag: '.*\bMultipath\b.*'}
              with: {each: nh, only: {selected-next-hop: 'true'}, take: {next_hop: to, peer: to}}
  detailed_paths: &detailed_paths
    - *tables
    - {context: '(?<_prefix>\S+) +\(\d+ entr(y|ies), \d+ announced\)', when: *in_table, set: {_part: ''}}
    # The extensive form first tells where the route was sent.
    - {context: 'TSI:', set: {_part: sent}}
    - {ignore: '(?!.*(\bPreference: | announced\)| destinations, )).*', when: {_part: sent}}
    - {record: '\s+(?<best>[*+@#-]? ?BGP) +Preference: .*', set: {valid: 'true', _part: ''}}
    # A path gets its prefix only with its flags, so that one without them is not understood.
    - {detail: '\s+State: <(?<internal>.*)>', set: {prefix: '{_prefix}'}}
    - detail:
        - '\s+Source: (?<peer>\S+)'
        - '\s+Next hop: (?<_gateway>[\da-f.:]+) via .*, selected'
        - '\s+Protocol next hop: (?<next_hop>[\da-f.:]+)(\s.*)?'
        - '\s+Age: [^M]+Metric: (?<med>\d+).*'
        - '\s+AS path: (\[[\d. ]+\] )?(?<as_path>[\d. {}()\[\]]*?) *(?<origin>[IE?])(\s.*)?'
        - '\s+Communities: (?<communities>.+)'
        - '\s+(?<multipath>(Import )?Accepted.*)'
    - {detail: '\s+Localpref: (?<local_preference>\d+)', when: {multipath: '.*\bMultipath\b.*'}}
    - {detail: '\s+Localpref: (?<local_preference>\d+)', set: {next_hop: '{_gateway}'}}
    - detail: '\s+(?!.*\bPreference: |.* announced\)|AS path: (?!Recorded))\S.*'
    - ignore: '\s+State: <.*>'

  peer_keys: &peer_keys {each: 'bgp-information/{_key}', cut: {'{_key}': attributes|bgp-peer}, alone: false}
  peer_words: &peer_words
    vrf: *master
    remote_as: {unspecified: ''}
    local_as: {unspecified|0: ''}
    local_address: {unspecified: ''}
    last_failure: {None: ''}
    # The counts of prefixes come by table.
    families: {'inet-unicast|(.+\.)?inet\.0': ipv4Unicast, 'inet6-unicast|(.+\.)?inet6\.0': ipv6Unicast,
               'inet-vpn-unicast|bgp\.l3vpn\.0': ipv4Vpn, 'inet6-vpn-unicast|bgp\.l3vpn-inet6\.0': ipv6Vpn,
               'evpn|bgp\.evpn\.0': l2VpnEvpn}
  families: &families
    '( +NLRI for this session: |(?=[a-z]))(?<_families>(?<families>\S+)( (?<families2>\S+))?( (?<families3>\S+))?( (?<families4>\S+))?( (?<families5>\S+))?( (?<families6>\S+))?( (?<families7>\S+))?( (?<families8>\S+))?( (?<families9>\S+))?)'
  count: &count {prefixes: '{_table}={_count}'}
  peer_line: &peer_line {detail: '\s+(?!Peer: |NLRI for this session: )\S.*'}

  port_words: &port_words
    enabled: {Enabled: 'true', Disabled|Administratively down: 'false'}
    mtu: {Unlimited|Not-Applicable|Unspecified: ''}
    mac: {'(?!(\w\w:){5}\w\w$).*': ''}
  port_line: &port_line {detail: '\s+(?!.*(Logical interface |Physical interface:|\bLocal: ))\S.*'}

  ospf_words: &ospf_words {vrf: *master, state: {2Way: 2-Way}}
  ospf_neighbor: &ospf_neighbor
    each: ospf-neighbor
    take: {router_id: neighbor-id, interface: interface-name, address: neighbor-address, state: ospf-neighbor-state,
           priority: neighbor-priority, uptime: 'neighbor-adjacency-time/attributes/junos:seconds'}
  ospf_neighbor_lines: &ospf_neighbor_lines
    - context: 'Instance: (?<vrf>\S+)'
    - ignore: ' *Address +Interface +State +ID +Pri +Dead'
    - record: ' *(?<address>[\d.]+) +(?<interface>\S+) +(?<state>\w+) +(?<router_id>[\d.]+) +(?<priority>\d+) +\d+'
    - detail: ' *Up .*, adjacent (?<uptime>(\d+[wd] ?)*[\d:]+)'
    - detail: ' *(Area|Up|Topology|Link state|SPRING|Label|Adj-SID|Flags|DBD|LSA)\b.*| +\d+ +[A-Z]+ +(Un)?Protected'
    - *member
  ospf_interfaces: &ospf_interfaces
    - {each: 'ospf-interface-information/{_key}', cut: {'{_key}': attributes|ospf-interface}, alone: false}
    - each: ospf-interface-information/ospf-interface
      take: {interface: interface-name, cost: interface-cost, area: ospf-area}
  ospf_interface_lines: &ospf_interface_lines
    - ignore: ' *Interface +State +Area +DR ID +BDR ID +Nbrs'
    - record: ' *(?<interface>\S+) +\w+ +(?<area>[\d.]+) +[\d.]+ +[\d.]+ +\d+'
    - detail: ' *Type:? .*, [Cc]ost:? (?<cost>\d+)'
    - detail: ' *(DR addr|BDR addr|Priority|Adj count|Hello|Auth type|Protection type|Post convergence|Topology|Passive|Secondary)\b.*'
    - *member

  isis_words: &isis_words {state: {New|One-way|Initializing: Init, Rejected: Down}}
  adjacencies: &adjacencies
    - {each: 'isis-adjacency-information/{_key}', cut: {'{_key}': attributes|isis-adjacency}, alone: false}
    - each: isis-adjacency-information/isis-adjacency
      take: {system: system-name, interface: interface-name, level: level, state: adjacency-state}
  adjacency_lines: &adjacency_lines
    - ignore: ' *Interface +System +L +State +Hold \(secs\) +SNPA'
    - record: ' *(?<interface>\S+) +(?<system>\S+) +(?<level>[123]) +!? ?(?<state>[A-Z][\w-]+) +\d+( +[\da-f:]+)?'
    - *member

  packages: &packages {ignore: '(JUNOS|Junos|Yocto|Family:|Serial Number:|QFabric System ID:|cRPD|[\w -]+ \[).*'}

topics:
  version:
    - command: show version | display json
      json:
        - {each: software-information, take: &software {version: junos-version, model: product-model}}
        - {each: multi-routing-engine-results/multi-routing-engine-item/software-information, take: *software}
    - command: show version
      lines:
        - record: 'Hostname: .*'
        - detail:
            - 'Model: (?<model>\S+)'
            - 'Junos: (?<version>\S+)'
            - 'JUNOS (Base OS boot|Software Release|(Base OS|EX) +Software Suite) \[(?<version>\d+\.\d+[A-Z]\S*)\].*'
            - 'Serial Number: (?<serial>\S+)'
        - *packages
        - *member

  hostname:
    - command: show version | display json
      json:
        - {each: software-information, take: {hostname: host-name}}
        - {each: multi-routing-engine-results/multi-routing-engine-item/software-information, take: {hostname: host-name}}
    - command: show version
      lines: [{record: 'Hostname: (?<hostname>\S+)'}, {ignore: 'Model: .*'}, *packages, *member]

  uptime:
    - command: show system uptime | display json
      json:
        - {each: system-uptime-information, take: &booted {uptime: 'system-booted-time/time-length/attributes/junos:seconds'}}
        - {each: multi-routing-engine-results/multi-routing-engine-item/system-uptime-information, take: *booted}
    - command: show system uptime
      lines:
        - record: 'System booted: .* \((?<uptime>[\dwd :]+) ago\)'
        - ignore: '(Current time|Time Source|Node booted|Protocols started|Last configured): .*| *\d+:\d\d ?[AP]M +up .*'
        - *member

  vrfs:
    - command: show route instance detail | display json
      words: {vrf: *master}
      json: &instances
        - {each: 'instance-information/{_key}', cut: {'{_key}': attributes|instance-core}, alone: false}
        - each: instance-information/instance-core
          skip: {instance-name: '__.+__'}
          take: {vrf: instance-name, rd: instance-vrf/route-distinguisher, interfaces: instance-interface/interface-name}
    - command: show route instance detail
      words: {vrf: *master}
      lines:
        - *member
        - skip: '__\S+__:'
        - record: '(?<vrf>\S+):'
        - detail:
            - ' +Route-distinguisher: (?<rd>\S+)'
            - ' {4,}(?<interfaces>[a-z][\w/:-]*\.\d+)'
            - ' +\S.*: .*| +(Interfaces|Tables):| +Restart (Complete|Pending.*)'
    - {command: show route instance | display json, words: {vrf: *master}, json: *instances}
    - command: [show route instance, show route instance summary]
      words: {vrf: *master}
      lines:
        - ignore: 'Instance +Type| +Primary RIB +Active/holddown/hidden| +\S+ +\d+/\d+/\d+'
        - skip: '__\S+__ +[a-z][\w-]+'
        - record: '(?<vrf>\S+) +(forwarding|non-forwarding|vrf|virtual-\w+|l2\S+|layer2-\w+|vpls|evpn\S*|mac-vrf|mpls-\S+)'
        - *member

  interfaces:
    - command: [show interfaces | display json, show interfaces detail | display json,
                show interfaces extensive | display json, show interfaces terse | display json]
      vrfs: by_interface
      words: *port_words
      json:
        - each: interface-information/physical-interface
          take: {interface: name, enabled: admin-status, up: oper-status, status: oper-status, description: description,
                 mtu: mtu, mac: current-physical-address}
        - each: interface-information/physical-interface
          take: {_link: oper-status}
          alone: false
          then:
            each: logical-interface
            take: {interface: name, enabled: admin-status, up: oper-status, description: description, mtu: address-family/mtu}
            # Only the terse form states whether a unit is up. The others have flags.
            with:
              - {skip: {'{_link}': up}, set: {up: 'false'}}
              - {each: 'if-config-flags/{_flag}', only: {'{_flag}': 'iff-(.*down|disabled)'}, set: {up: 'false'}}
              - {each: 'if-config-flags/{_flag}', only: {'{_flag}': 'iff-(down|disabled)'}, set: {enabled: 'false'}}
              - {each: if-config-flags, set: {enabled: 'true', up: 'true'}}
              - each: address-family
                only: {address-family-name: 'inet6?'}
                with:
                  each: interface-address
                  take: {_address: ifa-local}
                  cut: {ifa-destination: '[^/]*(?<_length>/\d+)?'}
                  # Junos leaves out the length of a host's address.
                  with:
                    - {only: {'{_address}': '.+/\d+'}, set: {addresses: '{_address}'}}
                    - {only: {'{_length}': '.+'}, set: {addresses: '{_address}{_length}'}}
                    - {only: {'{_address}': '[\d.]+', '{_length}': ''}, set: {addresses: '{_address}/32'}}
                    - {only: {'{_address}': '[^/]*:[^/]*', '{_length}': ''}, set: {addresses: '{_address}/128'}}
    - command: [show interfaces, show interfaces detail, show interfaces extensive]
      vrfs: by_interface
      words: *port_words
      lines:
        - record:
            - 'Physical interface: (?<interface>[^\s,]+) *, (?<enabled>[\w ]+), Physical link is (?<status>(?<up>\w+))'
            - ' +Logical interface (?<interface>\S+)( +\(.*)?'
        # The first line of flags is the unit's own.
        - {detail: ' +Flags: (.* )?(Down|Disabled)( .*)?', set: {enabled: 'false', up: 'false'}}
        - {detail: ' +Flags: .*-Down( .*)?', set: {enabled: 'true', up: 'false'}}
        - {detail: ' +Flags: .*', set: {enabled: 'true', up: 'true'}}
        - detail:
            - ' +Description: (?<description>.*)'
            - ' +(Type:|Link-level type:|Protocol \S+,) (.* )?MTU: (?<mtu>[\w-]+).*'
            - ' +Current address: (?<mac>[^\s,]+).*'
        - detail: ' +Destination: [\da-f.:]+(?<_length>/\d+), Local: (?<_address>[\da-f.:]+)(,.*)?'
          set: {addresses: '{_address}{_length}'}
        - {detail: ' +(Destination: [^\s/]+, )?Local: (?<_address>\d+(\.\d+){3})(,.*)?', set: {addresses: '{_address}/32'}}
        - {detail: ' +(Destination: [^\s/]+, )?Local: (?<_address>[\da-f]*:[\da-f:.]+)(,.*)?', set: {addresses: '{_address}/128'}}
        # These are addresses of ISO and of Junos's own protocol between its parts.
        - detail: ' +(Destination: \S+, )?Local: (0x\w+|\d+|\w\w(\.\w{2,4}){4,})(,.*)?'
        - *port_line
        - *member
    - command: show interfaces terse
      vrfs: by_interface
      # Junos leaves out the length of a host's address, and so does this way.
      lines:
        - ignore: 'Interface +Admin +Link +Proto +Local +Remote'
        - record: '(?<interface>\S+) +(?<enabled>up|down) +(?<status>(?<up>up|down))( +inet6? +(?<addresses>[\da-f.:/]+)( +--> .*)?| +inet6?| +(?!inet)[a-z][\w-]*( .*)?)?'
        - detail:
            - ' +(inet6? +)?(?<addresses>(\d+(\.\d+){3}|[\da-f]*:[\da-f:.]+)(/\d+)?)( +--> .*)?'
            - ' {20,}(inet6?|(?!inet)[a-z][a-z_-]*( .*)?|\w\w(\.\w{2,4}){4,})'
        - *member

  counters:
    # Only the extensive form has errors, and the packets of every physical interface.
    - command: show interfaces extensive | display json
      json: &counter_steps
        - each: interface-information/physical-interface
          take: &counters
            {interface: name, in_packets: traffic-statistics/input-packets, in_errors: input-error-list/input-errors,
             out_packets: traffic-statistics/output-packets, out_errors: output-error-list/output-errors}
        - {each: interface-information/physical-interface/logical-interface, take: *counters}
    - command: show interfaces extensive
      lines: &counter_lines
        - record: '(Physical interface:| +Logical interface) (?<interface>[^\s,]+).*'
        - detail: ' +(?<_part>\S.* statistics):.*'
        - detail: [' +Input +packets ?: +(?<in_packets>\d+)( .*)?', ' +Output +packets ?: +(?<out_packets>\d+)( .*)?']
          when: {_part: Traffic statistics|}
        - detail:
            - ' +Errors: (?<in_errors>\d+), Drops: \d+, Framing.*'
            - ' +Carrier transitions: \d+, Errors: (?<out_errors>\d+),.*'
            - '\s+(?!Physical interface:)\S.*'
        - *member
    - {command: [show interfaces detail | display json, show interfaces | display json], lacks: errors, json: *counter_steps}
    - {command: [show interfaces detail, show interfaces], lacks: errors, lines: *counter_lines}

  bgp_routers:
    # Junos shows the router id only with a session that is up. A session's own local AS is not the router's.
    - command: show bgp neighbor | display json
      nothing: *no_bgp
      words: *peer_words
      json:
        - *peer_keys
        - each: bgp-information/bgp-peer
          take: {vrf: peer-cfg-rti, router_id: local-id, local_as: local-as}
          needs: [peer-cfg-rti]
          cut: {bgp-option-information/local-system-as: '0|(?<local_as>.+)'}
    - command: show bgp neighbor
      nothing: *no_bgp
      words: *peer_words
      lines:
        - record: 'Peer: \S+ +AS \S+ +Local: \S+ +AS (?<_as>\S+)'
        - {detail: ' +Number of flaps: .*', set: {local_as: '{_as}'}}
        - detail:
            - ' +Group: .*? +Routing-Instance: (?<vrf>\S+)'
            - ' .*\bLocal System AS: (?<_as>[1-9]\S*).*'
            - ' +Peer ID: \S+ +Local ID: (?<router_id>\S+).*'
            - ' +NLRI for this session: (?<_families>.*)'
        # Old releases do not name the instance. The tables tell it, unless the session carries a VPN.
        - {detail: ' +Table (?<vrf>\S+)\.inet6?\.0( .*)?', when: &old_instance {vrf: '', _families: '(inet6?-unicast ?)+'}}
        - {detail: ' +Table inet6?\.0( .*)?', set: {vrf: master}}
        - *peer_line
        - *member

  bgp_neighbors:
    - command: show bgp neighbor | display json
      nothing: *no_bgp
      words: *peer_words
      json:
        - *peer_keys
        - each: bgp-information/bgp-peer
          take: {vrf: peer-cfg-rti, state: peer-state, remote_as: peer-as, local_as: local-as, router_id: peer-id,
                 description: description, group: peer-group, drops: flap-count, last_failure: last-error,
                 hold_time: [active-holdtime, bgp-option-information/holdtime]}
          needs: [peer-cfg-rti]
          cut:
            peer-address: '(?<neighbor>(?<address>[^+%]+)[^+]*)(\+\d+)?'
            local-address: '(?<local_address>[^+%]+).*'
            nlri-type-session: *families
          with:
            - {only: {peer-state: Established}, take: {uptime: 'elapsed-time/attributes/junos:seconds'}}
            # An idle session may have been shut down even if no option says so.
            - {skip: {peer-state: Idle}, set: {shut_down: 'false'}}
            - {each: 'bgp-option-information/*', only: {.: '(.* )?(Shutdown|AdminDown)( .*)?'}, set: {shut_down: 'true'}}
            # A session also lists the tables of other instances that its routes are imported into.
            - each: bgp-rib
              take: {_table: name, _count: accepted-prefix-count}
              only: {'{vrf} {_table}': 'master (bgp\.)?[^.]+\.\d+|(\S+) \2\.[^.]+\.\d+'}
              set: *count
    - command: show bgp neighbor
      nothing: *no_bgp
      words: *peer_words
      lines:
        - record: 'Peer: (?<neighbor>(?<address>[^+%\s]+)[^+\s]*)(\+\d+)? +AS (?<remote_as>\S+) +Local: (?<local_address>[^+%\s]+)\S* +AS (?<local_as>\S+)'
        - detail: ' +Type: \w+ +State: (?<state>Idle)\b.*'
        - {detail: ' +Type: \w+ +State: (?<state>\w+).*', set: {shut_down: 'false'}}
        - {detail: ' +Options: <(.* )?(Shutdown|AdminDown)( .*)?>', set: {shut_down: 'true'}}
        - detail:
            - ' +Description: (?<description>.*)'
            - ' +Group: (?<group>.*?) +Routing-Instance: (?<vrf>\S+)'
            - ' +Last Error: (?<last_failure>.*)'
            - ' +Number of flaps: (?<drops>\d+)'
            - ' +Peer ID: (?<router_id>\S+) +Local ID: \S+ +Active Holdtime: (?<hold_time>\d+)'
            - *families
        - {detail: ' +Table (?<_table>(bgp\.)?[^.\s]+\.\d+)( .*)?', when: {vrf: master|}, set: {vrf: master}}
        - {detail: ' +Table (?<_table>(?<vrf>\S+)\.inet6?\.0)( .*)?', when: *old_instance}
        - {detail: ' +Table (?<_table>\S+\.[^.\s]+\.\d+)( .*)?', when: {vrf: '(?!master$).+'}}
        - detail: ' +Table (?<_table>)\S+( .*)?'
        - {detail: ' +Accepted prefixes: +(?<_count>\d+)', set: *count}
        - *peer_line
        - *member
    # The summary does not tell the instance of a session that is down, so such a row stays unplaced.
    - command: show bgp summary
      nothing: *no_bgp
      words: *peer_words
      lines:
        - ignore:
            - 'Threading mode: .*|Default eBGP mode: .*|(Unconfigured|Auto-discovered) peers: \d+'
            - 'Table +Tot Paths .*|Peer +AS +InPkt .*'
        - {context: 'Groups: \d+ +Peers: (?<total>\d+) +Down peers: \d+', set: {_part: tables}}
        - {ignore: '\S+\.[a-z][\w-]*\.\d+( +\d+){0,6}|inet6?\.\d( +\d+){0,6}|( +\d+){6}', when: {_part: tables, state: ''}}
        - join: '[\da-f]*:[\da-f:]+(%\S+)?'
        - record: '(?<neighbor>(?<address>[\da-f.:]+)(%\S+)?) +(?<remote_as>[\d.]+)( +\d+){3} +(?<drops>\d+) +(?<uptime>(\d+[wd] ?)*[\d:]+) +(Establ|\d+/\d+/(?<_count>\d+)/\d+( +[\d/]+)*)'
          set: {state: Established, shut_down: 'false', prefixes: 'inet.0={_count}'}
        - detail: ' +(?<_table>(bgp\.)?[^.\s]+\.\d+): \d+/\d+/(?<_count>\d+)/\d+'
          when: {vrf: master|}
          set: {vrf: master, prefixes: '{_table}={_count}'}
        - detail: ' +(?<_table>(?<vrf>\S+)\.inet6?\.0): \d+/\d+/(?<_count>\d+)/\d+'
          when: {vrf: '(?!master$).*'}
          set: *count
        - detail: ' +(?!bgp\.)\S+\.[^.\s]+\.\d+: \d+/\d+/\d+/\d+'
        - *member

  bgp_paths:
    - command: [show route protocol bgp detail | display json, show route protocol bgp | display json]
      family: both
      words: *path_words
      json: *paths
    - command: [show route protocol bgp detail, show route protocol bgp extensive]
      family: both
      words: *path_words
      lines: *detailed_paths
    - command: show route protocol bgp
      family: both
      words: *path_words
      lines:
        - *tables
        - join: '[\da-f.:]+/\d+'
        - record: '(?<prefix>[\da-f.:]+/\d+) *(?<best>[*+@#-]?\[)BGP/[\d/-]+\] [^,]+(, MED (?<med>\d+))?(, localpref (?<local_preference>\d+))?(, from (?<peer>\S+))?'
          when: *in_table
          set: {valid: 'true'}
        - another: ' +(?<best>[*+@#-]?\[)BGP/[\d/-]+\] [^,]+(, MED (?<med>\d+))?(, localpref (?<local_preference>\d+))?(, from (?<peer>\S+))?'
          set: {as_path: '', origin: '', next_hop: ''}
        - detail: ' +AS path: (\[[\d. ]+\] )?(?<as_path>[\d. {}()\[\]]*?) *(?<origin>[IE?])([ ,].*)?'
        # This form names the peer only if it is not the next hop.
        - {detail: ' +> +to (?<peer>(?<next_hop>[\da-f.:]+)) via .*', when: {peer: ''}}
        - detail: ' +(> *)?(to|via) .*| +(Discard|Reject|Receive|Indirect)'

  bgp_prefix:
    - command: show route {prefix} exact protocol bgp detail | display json
      family: both
      words: *path_words
      json: *paths
    - command: show route {prefix} exact protocol bgp detail
      family: both
      nothing: *blank
      words: *path_words
      lines: *detailed_paths

  bgp_advertised:
    - command: show route advertising-protocol bgp {neighbor} | display json
      family: both
      nothing: *no_bgp
      json:
        - *table_keys
        - {each: route-information/route-table, skip: *not_unicast, needs: [table-name], cut: *table_name, alone: false,
           then: {each: rt, take: *destination}}
    - command: show route advertising-protocol bgp {neighbor}
      family: both
      nothing: [*no_bgp, *blank]
      lines:
        - *tables
        - ignore: ' *Prefix\s+Nexthop\s+MED\s+Lclpref\s+AS path'
        - {record: ' *[*+@#-]? *(?<prefix>[\da-f.:]+/\d+)(\s.*)?', when: *in_table}
        # A long prefix has a line to itself, and a further path leaves the prefix out.
        - detail: '[*+@#-]?\s{10,}(Self|[\da-f.:]+)\s.*[IE?]'

  ospf_neighbors:
    - command: [show ospf neighbor instance all detail | display json, show ospf neighbor instance all | display json]
      nothing: *no_ospf
      words: *ospf_words
      json:
        - {each: 'ospf-neighbor-information-all/{_key}', cut: {'{_key}': attributes|ospf-instance-neighbor}, alone: false}
        - each: 'ospf-neighbor-information-all/ospf-instance-neighbor/{_key}'
          cut: {'{_key}': attributes|ospf-instance-name|ospf-neighbor}
          alone: false
        - {each: ospf-neighbor-information-all/ospf-instance-neighbor, take: {vrf: ospf-instance-name}, alone: false,
           then: *ospf_neighbor}
    - command: [show ospf neighbor instance all detail, show ospf neighbor instance all]
      nothing: [*no_ospf, *blank]
      words: *ospf_words
      lines: *ospf_neighbor_lines
    - command: [show ospf neighbor detail | display json, show ospf neighbor | display json,
                'show ospf neighbor instance {vrf} | display json']
      vrfs: default
      nothing: *no_ospf
      words: *ospf_words
      json:
        - {each: 'ospf-neighbor-information/{_key}', cut: {'{_key}': attributes|ospf-neighbor}, alone: false}
        - {each: ospf-neighbor-information, alone: false, then: *ospf_neighbor}
    - command: [show ospf neighbor detail, show ospf neighbor extensive, show ospf neighbor, 'show ospf neighbor instance {vrf}']
      vrfs: default
      nothing: [*no_ospf, *blank]
      words: *ospf_words
      lines: *ospf_neighbor_lines

  ospf_interfaces:
    - command: [show ospf interface detail | display json, 'show ospf interface detail instance {vrf} | display json']
      vrfs: default
      nothing: *no_ospf
      json: *ospf_interfaces
    - command: [show ospf interface detail, show ospf interface extensive, 'show ospf interface detail instance {vrf}']
      vrfs: default
      nothing: *no_ospf
      lines: *ospf_interface_lines

  isis_neighbors:
    - command: [show isis adjacency | display json, 'show isis adjacency instance {vrf} | display json']
      vrfs: default
      nothing: *no_isis
      words: *isis_words
      json: *adjacencies
    - command: [show isis adjacency, 'show isis adjacency instance {vrf}']
      vrfs: default
      nothing: [*no_isis, *blank]
      words: *isis_words
      lines: *adjacency_lines

  routes:
    - command: show route | display json
      family: both
      words: &route_words
        selected: *active
        discards: {Discard|Reject: 'true', '.+': ''}
        protocol: {Direct: connected, Local: local, Static: static, BGP: bgp, 'OSPF3?': ospf, IS-IS: isis,
                   'RIP(ng)?': rip, Kernel: kernel, Aggregate: aggregate, '.+': other}
      json:
        - *table_keys
        - {each: route-information/route-table, only: {active-route-count: '[1-9]\d*'}, needs: [rt], alone: false}
        - each: route-information/route-table
          skip: *not_unicast
          needs: [table-name]
          cut: *table_name
          alone: false
          then:
            each: rt
            take: *destination
            then:
              each: rt-entry
              take: {protocol: protocol-name, selected: active-tag, distance: preference, metric: [metric, med],
                     discards: nh-type}
              set: {selected: 'false'}
              then: {each: nh, take: {next_hop: to, interface: [via, nh-local-interface]}}
    - command: show route
      family: both
      words: *route_words
      # A heading that counts active routes, or a route without its next hop, is the end of output that was cut short.
      ends: '(?!.*\([1-9]\d* active|[+@] = |.*\[[\w-]+/[\d/-]+\] ).*'
      lines:
        # Only this command lists whole tables. Where routes are hidden, it lists the destinations with an active one.
        - context:
            - 'inet6?\.0: (?<total>\d+) destinations, .* 0 hidden\)'
            - 'inet6?\.0: \d+ destinations, .*\((?<total>\d+) active, .*'
          set: {vrf: default, _table: unicast}
        - context:
            - '(?!__|:)(?<vrf>\S+)\.inet6?\.0: (?<total>\d+) destinations, .* 0 hidden\)'
            - '(?!__|:)(?<vrf>\S+)\.inet6?\.0: \d+ destinations, .*\((?<total>\d+) active, .*'
          set: {_table: unicast}
        - *tables
        - join: '[\da-f.:]+/\d+'
        - record: '(?<prefix>[\da-f.:]+/\d+) *(?<selected>[*+@#-]?\[)(?<protocol>[\w-]+)/(?<distance>\d+)[\d/-]*\] [^,]+(, (metric|MED) (?<metric>\d+))?(,.*)?'
          when: *in_table
        - another: ' +(?<selected>[*+@#-]?\[)(?<protocol>[\w-]+)/(?<distance>\d+)[\d/-]*\] [^,]+(, (metric|MED) (?<metric>\d+))?(,.*)?'
          set: {next_hop: '', interface: '', discards: ''}
        - detail: &hop ' +(> *)?(to (?<next_hop>[\da-f.:]+) |Local )?via (?<interface>[^\s,]+)(,.*)?'
          when: {interface: ''}
        - another: *hop
        - detail: ' +(> *)?(?<discards>Discard|Reject|Receive|MultiRecv|Local|Indirect|to table \S+|Multicast .*)| +AS path: .*'

  lldp_neighbors:
    - command: show lldp neighbors | display json
      json:
        - {each: 'lldp-neighbors-information/{_key}', cut: {'{_key}': attributes|lldp-neighbor-information}, alone: false}
        - each: lldp-neighbors-information/lldp-neighbor-information
          take: {interface: [lldp-local-interface, lldp-local-port-id],
                 system: [lldp-remote-system-name, lldp-remote-chassis-id],
                 port: [lldp-remote-port-id, lldp-remote-port-description]}
    - command: show lldp neighbors
      nothing: *blank
      lines:
        - ignore: 'Local Interface +Parent Interface +Chassis Id +Port info +System Name'
        # The port and the name may both hold spaces, so only a wider gap or a full column parts them.
        - record:
            - '(?<interface>\S+) +(-|[a-z]+[\d.]+) +\S+ +(?<port>\S+( \S+)*) {2,}(?<system>\S.*)'
            - '(?<interface>\S+) +(-|[a-z]+[\d.]+) +\S+ +(?<port>\S.{17,}) (?<system>\S+)'
        # A neighbour that sends no name is known by its chassis.
        - record: '(?<interface>\S+) +(-|[a-z]+[\d.]+) +(?<system>\S+) +(?<port>\S.{0,17})'
        - *member
