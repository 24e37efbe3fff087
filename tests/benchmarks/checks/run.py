"""1,000 exec checks on a lab that is up, and checks against 100,000 routes, each beside vtysh.

Usage: PYTHONPATH=tests/benchmarks python3 tests/benchmarks/checks/run.py [many_checks|large_table]
"""
import json
import sys
from pathlib import Path

from measuring import LABGATE, medians, project, ring, run

TABLE = """name: table
nodes:
- {name: r, type: frr, asn: 65001, router_id: 192.0.2.1, bgp: {neighbors: [{peer: isp, remote_as: 65002}]}}
- {name: isp, type: stub, asn: 65002, table: table.json}
links:
- endpoints: ['r:eth1', 'isp:eth1']
tests:
"""


def check(name, node, command, assertion):
    return "  - " + json.dumps({"name": name, "kind": "exec", "src": node, "command": f'vtysh -c "{command}"',
                                "assertion": assertion}) + "\n"


def many_checks():
    # No two of the first kind are equal, so each is really read.
    kinds = {"all different": [f"show ip route 172.16.0.1/32{' ' * (i + 1)}json" for i in range(1000)],
             "all equal": ["show ip route 172.16.0.1/32 json"] * 1000}
    holds = {"field": {"path": ["172.16.0.1/32", 0, "protocol"], "op": "==", "value": "bgp"}}
    for title, commands in kinds.items():
        tests = "".join(check(f"c{i}", "r1", command, holds) for i, command in enumerate(commands))
        with project(ring(3).split("tests:")[0] + "tests:\n" + tests):
            run([LABGATE, "up", "topology.yaml"])
            gate, = medians([[LABGATE, "test", "ring3"]], 5)
            if title == "all different":
                loop = f'for i in $(seq 1000); do vtysh -c "{commands[0]}"; done'
                vtysh, = medians([[LABGATE, "exec", "ring3", "r1", "sh", "-ec", loop]], 1)
        print(f"1,000 checks, {title}: {gate:.2f} s; one vtysh each {vtysh:.1f} s;",
              f"{vtysh / gate:.0f} times as fast (target 20)", flush=True)


def large_table():
    prefixes = [f"{20 + (i >> 16)}.{i >> 8 & 255}.{i & 255}.0/24" for i in range(100_000)]
    routes = {prefix: [{"valid": True, "bestpath": True, "path": f"65002 {100 + i % 5000}", "origin": "IGP"}]
              for i, prefix in enumerate(prefixes)}
    cases = {"field": ("show ip route json",
                       {"field": {"path": [prefixes[-1], 0, "protocol"], "op": "==", "value": "bgp"}}),
             "count": ("show ip route", {"count": {"pattern": r"B>\* ", "op": "==", "value": len(prefixes)}}),
             "not_contains": ("show bgp ipv4 unicast json", {"not_contains": "198.51.100.0/24"})}
    with project(TABLE + "".join(check(name, "r", *case) for name, case in cases.items())):
        Path("table.json").write_text(json.dumps({"routes": routes}))
        run([LABGATE, "up", "topology.yaml"])
        for name, (command, _) in cases.items():
            gate, frr = medians([[LABGATE, "test", "table", "--name", name],
                                 [LABGATE, "exec", "table", "r", "sh", "-c", f'vtysh -c "{command}" >/dev/null']], 3)
            print(f"100,000 routes, {name} on '{command}': {gate:.2f} s; vtysh {frr:.2f} s;",
                  f"ratio {gate / frr:.2f} (target 2)", flush=True)


for part in (many_checks, large_table):
    if part.__name__ in sys.argv or len(sys.argv) == 1:
        part()
