version: 1
archetype: static
description: The software version is as learned.
gather:
  state: version
  objects: '.[0].version'
collection: value
noun: version
