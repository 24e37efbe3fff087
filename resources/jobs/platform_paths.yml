# A path that starts with a platform runs a job of the catalogue on that platform alone, and keeps the shape of the
# parameter files that were learned under it. It is `like` that job, or else like the rest of its own path, with these
# keys replaced. `frr/` serves every job without being listed.
frr/interfaces/change_mtu: {platforms: [frr, linux]}
frr/interfaces/verify_counters_increased: {platforms: [frr, linux]}
frr/interfaces/verify_errors_stable: {platforms: [frr, linux]}
frr/system/change_reload: {knobs: {timeout: 300, interval: 0.5}}

iosxe/version/verify_hostname: {}
iosxe/version/verify_ios_version: {like: version/verify_version}
iosxe/version/verify_platform: {like: version/verify_model}
iosxe/version/verify_serial_number: {}
iosxe/version/verify_uptime_increased: {}
iosxe/bgp/change_clear_peer: {knobs: {timeout: 30, interval: 1, vrf: default}}
iosxe/interfaces/change_interface_admin_down: {knobs: {timeout: 10, interval: 2, vrf: all}}
iosxe/interfaces/change_interface_admin_up:
  action: enable
  pass_criteria: Within {timeout} s, every chosen interface and its line protocol are up.
  confirm: .after.status == "up" and .after.protocol == "up"
  knobs: {timeout: 60, interval: 5, vrf: all}

# These store the words of a table's column, as Huginn's jobs of the same names do.
iosxe/bgp/verify_summary_neighbor_existence:
  like: bgp/verify_neighbor_existence
  knobs: {}
  gather:
    <<: &summary {command: show ip bgp summary, template: iosxe/show_ip_bgp_summary.textfsm}
    objects: 'map(select(.peer != "")) | keyed(.peer; "__exists__")'
iosxe/bgp/verify_summary_neighbor_state:
  like: bgp/verify_neighbor_state
  knobs: {}
  gather: &column {<<: *summary, objects: 'map(select(.peer != "")) | keyed(.peer; .state)'}
iosxe/bgp/verify_summary_neighbor_prefixes_rcvd: {like: bgp/verify_neighbor_prefixes_received, knobs: {}, gather: *column}
iosxe/bgp/verify_summary_neighbor_remote_as:
  like: bgp/verify_neighbor_remote_as
  knobs: {}
  gather: {<<: *summary, objects: 'map(select(.peer != "")) | keyed(.peer; .remote_as)'}
iosxe/bgp/verify_summary_router_id: {like: bgp/verify_router_id, knobs: {}, gather: {<<: *summary, objects: '.[0].router_id'}}
iosxe/gates/gate_bgp_peering_status:
  gather: *column
  matches: '[.expected, .current] | map(tostring) | .[0] == .[1] or all(test("^[0-9]+$"))'
  knobs: {timeout: 90, interval: 5}
iosxe/interfaces/verify_ip_interface_brief_status:
  like: interfaces/verify_status
  knobs: {}
  gather: &brief {command: show ip interface brief, template: iosxe/show_ip_interface_brief.textfsm, objects: keyed(.name; .status)}
iosxe/gates/gate_interface_status: {gather: *brief, knobs: {timeout: 30, interval: 5}}
iosxe/ospf/verify_neighbor_state:
  knobs: {}
  gather:
    <<: &ospf {command: show ip ospf neighbor, template: iosxe/show_ip_ospf_neighbor.textfsm}
    objects: by_interface(.id; .state)
iosxe/ospf/verify_neighbor_address:
  <<: &adjacencies {like: ospf/verify_neighbor_state, knobs: {}}
  description: Every OSPF neighbour has its learned address.
  gather: {<<: *ospf, objects: by_interface(.id; .address)}
iosxe/ospf/verify_neighbor_priority:
  <<: *adjacencies
  description: Every OSPF neighbour has its learned priority.
  gather: {<<: *ospf, objects: by_interface(.id; .priority)}
iosxe/ospf/verify_neighbor_existence:
  <<: *adjacencies
  description: The OSPF neighbours are those that were learned.
  gather: {<<: *ospf, objects: by_interface(.id; "__exists__")}
  collection: adjacencies
iosxe/gates/gate_ospf_neighbor_absent:
  gather: {<<: *ospf, objects: 'by_interface(.id; null) | map_values(keys)'}
  knobs: {timeout: 60, interval: 5}
iosxe/gates/gate_ospf_neighbor_adjacency:
  gather: {<<: *ospf, objects: by_interface(.id; .state + "/" + .role)}
  matches: |
    (.expected | tostring | ascii_upcase | split(" ") | join("")) as $state
    | .current == $state or (.current | tostring | startswith($state + "/"))
  knobs: {timeout: 60, interval: 5}
