version: 1
archetype: static
description: Every port is cabled to the neighbour that LLDP showed.
gather:
  state: lldp_neighbors
  objects: 'by_interface(.system; .port // "__exists__")'
noun: neighbor
