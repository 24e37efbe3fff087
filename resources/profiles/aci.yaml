# Cisco ACI switches, which testbeds treat as NX-OS.
version: 1
extends: nxos
