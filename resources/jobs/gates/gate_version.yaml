version: 1
archetype: gate
description: Wait until the device runs this software version.
gather:
  state: version
  objects: '.[0].version'
collection: value
noun: version
knobs: {timeout: 600, interval: 5}
