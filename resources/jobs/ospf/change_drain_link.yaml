version: 1
archetype: change
description: Drain a link by raising the OSPF cost at its chosen ends, all of them or none.
setup: No chosen interface is drained.
procedure: Set the cost to {cost}, then read the interfaces again.
pass_criteria: Each interface has the cost {cost}. Waiting for traffic to move belongs to a gate.
platforms: [frr, ios, iosxe, iosxr, nxos, eos, junos]
gather:
  state: ospf_interfaces
  vrf: "{vrf}"
  with:
    interfaces: {state: interfaces}
  objects: |
    ($interfaces | keyed(.interface; .description)) as $descriptions
    | keyed(.interface; {description: ($descriptions[.interface] // ""), cost} + ({area, process} | map_values(values)))
collection: interfaces
noun: interface
eligible: .cost < $knobs.cost and $id != "lo"
precondition: The cost is below {cost}
action: drain
all_or_nothing: true
apply:
  config: |
    interface {id}
     ip ospf cost {cost}
confirm: .after.cost == $knobs.cost
per_platform:
  - platforms: iosxr
    apply:
      - {when: $knobs.vrf == "default", config: "router ospf {saved.process}\n area {saved.area}\n  interface {id}\n   cost {cost}"}
      - {when: $knobs.vrf != "default", config: "router ospf {saved.process}\n vrf {vrf}\n area {saved.area}\n  interface {id}\n   cost {cost}"}
  - platforms: junos
    apply:
      - {when: $knobs.vrf == "default", config: "set protocols ospf area {saved.area} interface {id} metric {cost}"}
      - {when: $knobs.vrf != "default", config: "set routing-instances {vrf} protocols ospf area {saved.area} interface {id} metric {cost}"}
knobs: {timeout: 30, interval: 0.2, cost: 65535, vrf: default}
