version: 1
archetype: static
description: The FRR version is as learned.
platforms: [frr]
gather:
  command: show version
  parse: text
  objects: 'capture("^FRRouting (?<version>\\S+)").version'
collection: value
noun: version
