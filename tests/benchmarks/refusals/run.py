#!/usr/bin/python3
"""Times the refusal of input past each limit, under a memory cap of 1 GB, and prints the slowest."""
import itertools
import resource
import shutil
import sys
import time
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "robustness"))
import oversized  # noqa: E402
import readers  # noqa: E402
import rig  # noqa: E402


def processor_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


rig.enter_namespaces()
timings = []
with readers.sample_project() as project:
    for name, command, refusal in itertools.chain(oversized.file_cases(project), oversized.other_cases(project)):
        shutil.rmtree(project / "imported", ignore_errors=True)
        start, used = time.monotonic(), processor_time()
        finished = project.run(command, under=rig.CAPPED)
        timings.append((processor_time() - used, time.monotonic() - start, name))
        assert refusal in finished.text, name
print(f"{len(timings)} refusals. The slowest:\nprocessor  clock")
for timing in sorted(timings, reverse=True)[:12]:
    print("{:7.2f} s {:5.2f} s  {}".format(*timing))
