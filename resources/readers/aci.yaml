version: 1
extends: nxos
