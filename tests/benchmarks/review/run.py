#!/usr/bin/python3
"""Times whole `labgate review` processes on a BGP lab, and prints medians.

Usage: tests/benchmarks/review/run.py [ROUTERS]

The lab is a ring of eBGP routers with a chord from every third one to the far side, and two hosts.
"""
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LABGATE = Path(__file__).resolve().parents[3] / "build/bin/labgate"


def topology(routers):
    pairs = {tuple(sorted((i, (i + 1) % routers))) for i in range(routers)}
    pairs |= {tuple(sorted((i, (i + routers // 2) % routers))) for i in range(0, routers, 3)}
    nodes = [{"name": f"r{i}", "type": "frr", "asn": 65000 + i, "router_id": f"10.255.0.{i + 1}",
              "networks": [f"10.255.0.{i + 1}/32"], "bgp": {"neighbors": []}} for i in range(routers)]
    links = []
    for a, b in sorted(pairs):
        links.append({"endpoints": [f"r{a}:to{b}", f"r{b}:to{a}"]})
        for near, far in ((a, b), (b, a)):
            nodes[near]["bgp"]["neighbors"].append({"peer": f"r{far}", "remote_as": 65000 + far})
    for number, router in enumerate((1, routers // 2 + 2)):
        nodes[router]["networks"].append(f"10.9.{number}.0/24")
        nodes.append({"name": f"h{number}", "type": "host"})
        links.append({"endpoints": [f"h{number}:eth1", f"r{router}:lan"],
                      "ipv4": [f"10.9.{number}.2/24", f"10.9.{number}.1/24"]})
    tests = [{"name": "hosts", "kind": "ping", "src": "h0", "dst": "h1"}]
    return {"name": "ring", "nodes": nodes, "links": links, "tests": tests}


def measure(title, folder, candidate, options, rounds):
    (folder / "new/frr/r1.conf").write_text(candidate)
    times = []
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    for _ in range(rounds):
        start = time.monotonic()
        ended = subprocess.run([LABGATE, "review", "topology.yaml", "--candidate-config", "new", "--json", *options],
                               cwd=folder, capture_output=True, text=True)
        times.append(time.monotonic() - start)
        report = json.loads(ended.stdout)
        if report["error"] or not report["differences"]:
            sys.exit(f"{title}: {report['error'] or 'the change did not show'}")
    now = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = (now.ru_utime + now.ru_stime - used.ru_utime - used.ru_stime) / rounds
    tried = f", {len(report['sweep'])} failures in each version" if report["sweep"] else ""
    print(f"{title}: {statistics.median(times):.1f} s ({cpu:.1f} s of CPU{tried})", flush=True)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "new/frr").mkdir(parents=True)
        (folder / "topology.yaml").write_text(json.dumps(topology(int(sys.argv[1]) if sys.argv[1:] else 10)))
        family = "router bgp 65001\n address-family ipv4 unicast\n"
        withdrawal = family + "  no network 10.255.0.2/32\n"
        measure("review, a prefix withdrawn", folder, withdrawal, [], 5)
        measure("review, a policy added", folder,
                "route-map IN permit 10\n set local-preference 50\n" + family + "  neighbor 10.0.0.0 route-map IN in\n",
                [], 3)
        measure("review and sweep", folder, withdrawal, ["--sweep"], 1)


if __name__ == "__main__":
    main()
