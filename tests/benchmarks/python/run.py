#!/usr/bin/python3
"""What 200 Python test cases add to a run, beside 200 that are data.

Usage: tests/benchmarks/python/run.py [ROUNDS]

Every test reads the BGP peers of one router of a lab that is up, and compares them with what it learned.
"""
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CASES = 200
ROOT = Path(__file__).resolve().parents[3]


def labgate(*words):
    subprocess.run([PROGRAM, *words], check=True, stdout=subprocess.DEVNULL)


def write_plan(jobs, strategy):
    cases = "".join(f"  T{i}: {{title: t, job: {jobs[i % len(jobs)]}, target: {{devices: [west]}}}}\n"
                    for i in range(CASES))
    ids = ", ".join(f"T{i}" for i in range(CASES))
    Path("plan.yaml").write_text(f"test_cases:\n{cases}"
                                 f"test_case_groups: {{g: {{tests: [{ids}], strategy: {strategy}}}}}\n"
                                 "scenarios: {s: {phases: {p: {test_case_groups: [g]}}}}\n")


def processor_time():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def measure(jobs, strategy):
    write_plan(jobs, strategy)
    shutil.rmtree("parameters", ignore_errors=True)
    run = ["plan", "run", "-p", "plan.yaml", "--lab", "link-drain", "--python", sys.executable, "-m"]
    labgate(*run, "learning")
    rounds = []
    for _ in range(ROUNDS):
        began, used = time.monotonic(), processor_time()
        labgate(*run, "testing")
        rounds.append((time.monotonic() - began, processor_time() - used))
    return [statistics.median(column) for column in zip(*rounds)]


PROGRAM = ROOT / "build/bin/labgate"
ROUNDS = int(sys.argv[1]) if len(sys.argv) > 1 else 5
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    shutil.copytree(ROOT / "resources/examples/link-drain/configs", "configs")
    shutil.copy(ROOT / "resources/examples/link-drain/topology.yaml", ".")
    shutil.copytree(ROOT / "tests/fixtures/python-jobs/jobs", "jobs")
    copies = [shutil.copy("jobs/frr/verify_bgp_state.py", f"jobs/frr/verify_{i}.py") for i in range(CASES)]
    labgate("up", "topology.yaml")
    try:
        for strategy in ("{parallel: {}}", "{serial: {}}"):
            wall, cpu = measure(["frr/bgp/verify_neighbor_state"], strategy)
            print(f"{strategy}\n  data jobs          {wall:5.2f} s, {cpu:5.2f} s of processor time")
            for count in (1, 20, CASES):
                own_wall, own_cpu = measure(copies[:count], strategy)
                print(f"  {count:3} Python files   {own_wall:5.2f} s, {own_cpu:5.2f} s; adds {own_wall - wall:.2f} s")
    finally:
        labgate("down", "link-drain")
