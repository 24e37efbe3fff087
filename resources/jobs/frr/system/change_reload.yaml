version: 1
archetype: change
description: Restart FRR on chosen routers, one at a time.
setup: The config is saved, and the login may run `systemctl`.
procedure: Restart the service, then wait up to {timeout} s for it.
pass_criteria: zebra listens on a new socket. Waiting for its neighbours belongs to a gate.
platforms: [frr]
gather:
  command: ss -l -n
  parse: text
  objects: |
    {frr: {socket: ([capture("zserv\\.api +(?<inode>\\d+)").inode][0]), service: "frr"}}
collection: services
noun: service
learn: [service]
eligible: .socket != null
precondition: FRR is running
action: reload
apply: {exec: systemctl restart frr, disconnects: true}
confirm: .after.socket != null and .after.socket != .before.socket
knobs: {timeout: 300, interval: 0.5}
