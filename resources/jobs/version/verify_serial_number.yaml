version: 1
archetype: static
description: The serial number is as learned.
gather:
  state: version
  objects: '.[0].serial'
collection: value
noun: serial_number
