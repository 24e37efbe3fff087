version: 1
archetype: static
description: The host name is as learned.
gather:
  state: hostname
  objects: '.[0].hostname'
collection: value
noun: hostname
