version: 1
archetype: static
description: Every BGP neighbour sends as many prefixes as it did, in each address family.
gather:
  state: bgp_neighbors
  vrf: "{vrf}"
  objects: |
    keyed(.neighbor; .prefixes // if .state != "Established" or .families == null then {}
                                  else error("The device does not show how many prefixes " + .neighbor + " sends.") end
                     | map_values(tostring))
noun: neighbor
knobs: {vrf: default}
