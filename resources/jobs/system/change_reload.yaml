version: 1
archetype: change
description: Restart chosen devices, one at a time. On FRR, that is the service.
setup: The config is saved. On FRR, the login may run `systemctl`.
procedure: Restart the device, then wait up to {timeout} s for it.
pass_criteria: The device has been up for less time than has passed since. Waiting for its neighbours belongs to a gate.
platforms: [frr, ios, iosxe, iosxr, nxos, eos, junos]
gather:
  state: uptime
  objects: '{system: {service: "system", uptime: .[0].uptime}}'
collection: services
noun: service
learn: [service]
eligible: .uptime != null or .socket != null
precondition: It is running
action: reload
apply:
  # A question about unsaved config is not expected, and so ends the step.
  exec: reload
  answers: [{question: 'Proceed with reload.*'}]
  disconnects: true
confirm: .after != null and .after.uptime < .before.uptime and .after.uptime <= .elapsed + 1
per_platform:
  - platforms: nxos
    apply: {exec: reload, answers: [{question: 'This command will reboot.*', answer: y}], disconnects: true}
  - platforms: junos
    apply: {exec: request system reboot, answers: [{question: 'Reboot the system.*', answer: "yes"}], disconnects: true}
  - platforms: frr
    # zebra listens on a new socket once it has restarted.
    gather:
      command: ss -l -n
      parse: text
      objects: '{frr: {socket: ([capture("zserv\\.api +(?<inode>\\d+)").inode][0]), service: "frr"}}'
    apply: {exec: systemctl restart frr, disconnects: true}
    confirm: .after.socket != null and .after.socket != .before.socket
knobs: {timeout: 900, interval: 0.5}
