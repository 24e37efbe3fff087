#!/usr/bin/python3
"""Times importing a large fabric's configs, and a gate on a stub with a large table.

Usage: tests/benchmarks/import/run.py [ROUTERS [ROUTES]]
"""
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LABGATE = Path(__file__).resolve().parents[3] / "build/bin/labgate"
SPINES = 4


def measure(title, folder, words, rounds):
    times = []
    for _ in range(rounds):
        start = time.monotonic()
        subprocess.run([LABGATE, *words], cwd=folder, check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
        times.append(time.monotonic() - start)
    print(f"{title}: {statistics.median(times):.2f} s (median of {rounds})")


def write_fabric(folder, routers):
    """Each leaf has a numbered link to each of two spines, and an unnumbered one to each of the other two."""
    configs = [["", f"router bgp {4200000000 + i}\n"] for i in range(routers)]
    for leaf in range(SPINES, routers):
        for spine in range(SPINES):
            for side, (near, far) in enumerate(((spine, leaf), (leaf, spine))):
                subnet = f"10.{spine * 8 + leaf // 256}.{leaf % 256}"
                configs[near][0] += f"interface to{far}\n description r{far}\n"
                if spine < 2:
                    configs[near][0] += f" ip address {subnet}.{side}/31\n"
                neighbor = f"{subnet}.{1 - side}" if spine < 2 else f"to{far} interface"
                configs[near][1] += f" neighbor {neighbor} remote-as external\n"
    folder.mkdir()
    for i, parts in enumerate(configs):
        (folder / f"r{i}.conf").write_text("".join(parts))


def write_transit(folder, routes):
    """A router between a stub with the table and one that receives it. Seven routes share each AS path."""
    table = {f"{20 + (i >> 16)}.{i >> 8 & 255}.{i & 255}.0/24": [{"path": f"64500 {200000 + i // 7}"}]
             for i in range(routes)}
    (folder / "full.json").write_text(json.dumps({"routes": table}))
    peers = [{"peer": "up", "remote_as": 64500}, {"peer": "down", "remote_as": 64501}]
    count = {"path": ["peers", "10.0.0.2", "pfxRcd"], "op": "==", "value": routes}
    (folder / "transit.yaml").write_text(json.dumps({
        "name": "transit",
        "nodes": [{"name": "r", "type": "frr", "asn": 65000, "router_id": "10.255.0.1", "bgp": {"neighbors": peers}},
                  {"name": "up", "type": "stub", "asn": 64500, "table": "full.json"},
                  {"name": "down", "type": "stub", "asn": 64501, "announce": []}],
        "links": [{"endpoints": ["r:e1", "up:e1"]}, {"endpoints": ["r:e2", "down:e1"]}],
        "tests": [{"name": "all", "kind": "exec", "src": "down", "assertion": {"field": count},
                   "command": "vtysh -c 'show bgp ipv4 unicast summary json'"}]}))


def main():
    routers = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    routes = int(sys.argv[2]) if len(sys.argv) > 2 else 100_000
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_fabric(folder / "fabric", routers)
        measure(f"Import {routers} configs", folder, ["import", "configs", "fabric", "--dry-run", "--no-trial"], 3)
        write_transit(folder, routes)
        measure(f"Gate on a stub with {routes} routes", folder, ["test", "transit.yaml"], 3)


if __name__ == "__main__":
    main()
