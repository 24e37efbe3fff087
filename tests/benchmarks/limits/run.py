"""Memory at 200 routers, and 500 routers under a limit of 1,024 open files.

Memory is the proportional set size, sampled through the whole gate. The 500 routers need about 7 GB.
"""
import resource
import subprocess
import sys
import time
from pathlib import Path

from measuring import LABGATE, project, ring, seconds


def family(process):
    """For a process and all below it, whether it is a daemon, and its kilobytes."""
    folder = Path(f"/proc/{process}")
    try:
        size = int((folder / "smaps_rollup").read_text().split("Pss:")[1].split()[0])
        yield (folder / "comm").read_text().strip() in ("zebra", "bgpd"), size
        for children in folder.glob("task/*/children"):
            for child in children.read_text().split():
                yield from family(child)
    except (FileNotFoundError, ProcessLookupError, IndexError):
        return  # It has ended meanwhile.


def memory(routers):
    gate = subprocess.Popen([LABGATE, "test", "topology.yaml"], stdout=subprocess.DEVNULL)
    peaks = {False: 0, True: 0}
    while gate.poll() is None:
        sizes = list(family(gate.pid))
        for is_frr in peaks:
            peaks[is_frr] = max(peaks[is_frr], sum(size for kind, size in sizes if kind == is_frr))
        time.sleep(0.5)
    if gate.returncode:
        sys.exit("the gate failed")
    print(f"{routers} routers: FRR {peaks[True] / 1024 / routers:.1f} MB a router;",
          f"Labgate and its helpers {peaks[False] / 1024 / routers:.2f} MB (target 2)", flush=True)


with project(ring(200)):
    memory(200)
with project(ring(500)):
    resource.setrlimit(resource.RLIMIT_NOFILE, (1024, 1024))
    print(f"500 routers under 1,024 open files: passed in {seconds([LABGATE, 'test', 'topology.yaml']):.0f} s")
