version: 1
archetype: static
description: The hardware model is as learned.
gather:
  state: version
  objects: '.[0].model'
collection: value
noun: model
