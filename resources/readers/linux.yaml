# Linux with iproute2.
version: 1

topics:
  interfaces:
    - command: ip -j address show
      vrfs: by_interface
      # A loopback or a tunnel has no operational state of its own, so the flags tell.
      json:
        take: {interface: ifname, status: operstate, mtu: mtu, description: ifalias}
        cut: {address: '(?<mac>(\w\w:){5}\w\w)|.*'}
        set: {enabled: 'false', up: 'false'}
        with:
          - {each: flags, only: {.: UP}, set: {enabled: 'true'}}
          - {each: flags, only: {.: LOWER_UP}, set: {up: 'true'}}
          - {each: addr_info, take: {addresses: '{local}/{prefixlen}'}}

  counters:
    - command: ip -j -s link show
      json:
        take: {interface: ifname, in_packets: stats64/rx/packets, out_packets: stats64/tx/packets,
               in_errors: stats64/rx/errors, out_errors: stats64/tx/errors}
