version: 1
archetype: change
description: Give drained OSPF interfaces a normal cost again.
setup: The chosen interfaces are drained. Each one's new_cost is its cost to be, or 0 for the default.
procedure: Set or remove the cost, then read the interfaces again.
pass_criteria: Each interface has its new cost.
platforms: [frr, ios, iosxe, iosxr, nxos, eos, junos]
gather:
  state: ospf_interfaces
  vrf: "{vrf}"
  with:
    interfaces: {state: interfaces}
  objects: |
    ($interfaces | keyed(.interface; .description)) as $descriptions
    | keyed(.interface; {description: ($descriptions[.interface] // ""), cost, new_cost: 0} + ({area, process} | map_values(values)))
collection: interfaces
noun: interface
eligible: .cost >= $knobs.drained_cost
precondition: The cost is {drained_cost} or more
action: undrain
apply:
  - when: $saved.new_cost // 0 | tostring != "0"
    config: |
      interface {id}
       ip ospf cost {saved.new_cost}
  - when: $saved.new_cost // 0 | tostring == "0"
    config: |
      interface {id}
       no ip ospf cost
confirm: |
  ($saved.new_cost // 0 | tonumber) as $cost
  | .after != null and if $cost == 0 then .after.cost < .before.cost else .after.cost == $cost end
per_platform:
  - platforms: iosxr
    apply:
      - when: $knobs.vrf == "default" and ($saved.new_cost // 0 | tostring) != "0"
        config: "router ospf {saved.process}\n area {saved.area}\n  interface {id}\n   cost {saved.new_cost}"
      - when: $knobs.vrf == "default" and ($saved.new_cost // 0 | tostring) == "0"
        config: "router ospf {saved.process}\n area {saved.area}\n  interface {id}\n   no cost"
      - when: $knobs.vrf != "default" and ($saved.new_cost // 0 | tostring) != "0"
        config: "router ospf {saved.process}\n vrf {vrf}\n area {saved.area}\n  interface {id}\n   cost {saved.new_cost}"
      - when: $knobs.vrf != "default" and ($saved.new_cost // 0 | tostring) == "0"
        config: "router ospf {saved.process}\n vrf {vrf}\n area {saved.area}\n  interface {id}\n   no cost"
  - platforms: junos
    apply:
      - when: $knobs.vrf == "default" and ($saved.new_cost // 0 | tostring) != "0"
        config: "set protocols ospf area {saved.area} interface {id} metric {saved.new_cost}"
      - when: $knobs.vrf == "default" and ($saved.new_cost // 0 | tostring) == "0"
        config: "delete protocols ospf area {saved.area} interface {id} metric"
      - when: $knobs.vrf != "default" and ($saved.new_cost // 0 | tostring) != "0"
        config: "set routing-instances {vrf} protocols ospf area {saved.area} interface {id} metric {saved.new_cost}"
      - when: $knobs.vrf != "default" and ($saved.new_cost // 0 | tostring) == "0"
        config: "delete routing-instances {vrf} protocols ospf area {saved.area} interface {id} metric"
knobs: {timeout: 30, interval: 0.2, drained_cost: 65535, vrf: default}
