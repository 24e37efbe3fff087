version: 1
archetype: gate
description: Wait until the router runs this FRR version.
platforms: [frr]
gather:
  command: show version
  parse: text
  objects: 'capture("^FRRouting (?<version>\\S+)").version'
collection: value
noun: version
knobs: {timeout: 600, interval: 5}
