version: 1
archetype: static
description: The host name is as learned.
platforms: [frr]
gather:
  command: show version
  parse: text
  objects: 'capture("^FRRouting \\S+ \\((?<name>[^)]*)").name'
collection: value
noun: hostname
