#!/usr/bin/python3
"""Times whole `labgate` processes and prints medians.

Usage: tests/benchmarks/gate/run.py [ROUTERS...]

The ring and its floor come from ../shared/tools/ring beside the checkout.
"""
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
LABGATE = ROOT / "build/bin/labgate"
RING = ["/usr/bin/python3", ROOT.parent / "shared/tools/ring"]


def median(command, folder, rounds):
    times = []
    for _ in range(rounds):
        start = time.monotonic()
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        times.append(time.monotonic() - start)
    return statistics.median(times)


def ring(routers):
    return subprocess.run([*RING, "topology", str(routers)], check=True, capture_output=True, text=True).stdout


def checks(count, routers):
    command = "'vtysh -c \"show bgp summary json\"'"
    return "".join(f"  - {{name: extra{i}, kind: exec, src: r{i % routers}, command: {command},"
                   " assertion: {field: {path: [ipv4Unicast, failedPeers], op: '==', value: 0}}}\n"
                   for i in range(count))


def main():
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "topology.yaml"
        for routers in map(int, sys.argv[1:] or (3, 50, 200)):
            file.write_text(ring(routers))
            rounds = 5 if routers < 100 else 3
            gate = median([LABGATE, "test", file], folder, rounds)
            floor = median([*RING, "floor", str(routers)], folder, rounds)
            print(f"gate, {routers} routers: {gate:.2f} s; floor {floor:.2f} s; ratio {gate / floor:.2f}", flush=True)

        file.write_text(ring(3) + checks(1000, 3))
        subprocess.run([LABGATE, "up", file], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        try:
            print(f"1,007 checks on a lab that is up: {median([LABGATE, 'test', 'ring3'], folder, 5):.2f} s")
        finally:
            subprocess.run([LABGATE, "down", "ring3"], cwd=folder, stdout=subprocess.DEVNULL)

        for routers, extra in ((3, 0), (100, 299), (1000, 2999)):
            file.write_text(ring(routers) + checks(extra, routers))
            took = median([LABGATE, "validate", file], folder, 9)
            print(f"validate, {routers} routers and {2 * routers + 1 + extra} checks: {took * 1000:.0f} ms")


if __name__ == "__main__":
    main()
