"""What the benchmarks share."""
import contextlib
import os
import resource
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LABGATE = ROOT / "build/bin/labgate"
RING = ["/usr/bin/python3", ROOT / "tests/benchmarks/ring"]

# So that labs which are up get ended.
signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))


def run(command, exits=(0,), **options):
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, **options)
    if done.returncode not in exits:
        sys.exit(f"{command} exited with {done.returncode}:\n{done.stdout[-1000:]}{done.stderr[-1000:]}")
    return done.stdout


def seconds(command, **options):
    start = time.monotonic()
    run(command, **options)
    return time.monotonic() - start


def cpu_seconds(command, **options):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(command, **options)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def medians(commands, rounds, rest=0):
    """The commands take turns, so that a slow minute counts against them all."""
    def timed(command):
        time.sleep(rest)
        return seconds(command)

    return [statistics.median(times) for times in zip(*([*map(timed, commands)] for _ in range(rounds)))]


def ring(routers):
    return run([*RING, "topology", str(routers)])


@contextlib.contextmanager
def project(topology=""):
    """Works in a throwaway folder, and ends the labs that were brought up there."""
    before = os.getcwd()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        Path("topology.yaml").write_text(topology)
        try:
            yield
        finally:
            run([LABGATE, "cleanup", "--all", "--yes"])
            os.chdir(before)
