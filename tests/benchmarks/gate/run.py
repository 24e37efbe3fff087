"""The gate on a ring of BGP routers, beside the floor and a Mininet script.

Usage: PYTHONPATH=tests/benchmarks python3 tests/benchmarks/gate/run.py [ROUTERS...]
"""
import os
import sys

from measuring import LABGATE, RING, medians, project, ring, run

# Mininet raises limits of the whole machine if it can. The script makes no namespaces of its own as process 1.
CONFINED = ["unshare", "-nmpf", "--mount-proc", "--kill-child", "sh", "-ec",
            'for part in kernel fs; do mount --bind -o ro /proc/sys/$part /proc/sys/$part; done; exec "$@"', "sh"]

has_mininet = os.geteuid() == 0 and "True" in run(
    [RING[0], "-c", "import importlib.util; print(bool(importlib.util.find_spec('mininet')))"])
if not has_mininet:
    print("Mininet is left out: it needs root and Debian's mininet.")
for routers in sys.argv[1:] or ("3", "50", "200"):
    with project(ring(routers)):
        gate = [LABGATE, "test", "topology.yaml"]
        commands = [gate, [*RING, "floor", routers]]
        commands += [[*CONFINED, *RING, "mininet", routers]] if has_mininet else []
        # The kernel takes a lab's namespaces apart after its process has ended.
        took, floor, *mininet = medians(commands, 5 if int(routers) < 10 else 3, rest=int(routers) / 200)
    print(f"{routers:>3} routers: test {took:.2f} s, floor {floor:.2f} s, ratio {took / floor:.2f} (target 1.3)"
          + "".join(f"; Mininet {peer:.2f} s, ratio {took / peer:.2f} (target 0.5)" for peer in mininet), flush=True)
