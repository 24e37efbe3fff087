"""Labs that wait for stock timers, in real time and at the default speed.

The two runs in real time spend their minutes asleep, so they are made once, side by side.
"""
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measuring import LABGATE, ROOT, medians, project, seconds


def ospf_ring(count):
    nodes = "".join(f"- {{name: r{i}, type: frr, router_id: 172.16.0.{i + 1},"
                    " ospf: {area: 0, networks: [10.0.0.0/8, 172.16.0.0/24]}}\n" for i in range(count))
    links = "".join(f"- {{endpoints: ['r{i}:eth1', 'r{(i + 1) % count}:eth2'],"
                    f" ipv4: [10.0.{i}.1/24, 10.0.{i}.2/24]}}\n" for i in range(count))
    tests = "".join(f"- {{name: far{i}, kind: route_prefix, src: r{i},"
                    f" prefix: 172.16.0.{(i + count // 2) % count + 1}/32}}\n" for i in range(count))
    return f"name: ospf\nnodes:\n{nodes}links:\n{links}tests:\n{tests}"


with project():
    Path("ospf.yaml").write_text(ospf_ring(20))
    gates = {"OSPF, 20 routers": [LABGATE, "test", "ospf.yaml"],
             "BGP hold timer": [LABGATE, "test", ROOT / "tests/fixtures/hold-timer.yaml", "--scenario", "silent_cut"]}
    fast = medians(list(gates.values()), 3)
    real = ThreadPoolExecutor().map(seconds, ([*gate, "--speed", "1"] for gate in gates.values()))
    for name, slow, quick in zip(gates, real, fast):
        print(f"{name}: {slow:.1f} s; by default {quick:.2f} s; {slow / quick:.1f} times as fast (target 10)")
