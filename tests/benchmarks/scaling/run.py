"""CPU time of each verb on an input of a usual size and of ten times that, to show what grows faster than its input.

Usage: PYTHONPATH=tests/benchmarks python3 tests/benchmarks/scaling/run.py [SHAPE...]

Each shape grows in one direction. Where a lab is up, only the `labgate` process counts.
"""
import json
import sys
from pathlib import Path

from measuring import LABGATE, cpu_seconds, project, ring, run

PAIR = {"name": "t", "links": [{"endpoints": ["a:eth1", "b:eth1"]}],
        "nodes": [{"name": "a", "type": "frr"}, {"name": "b", "type": "frr"}]}
FILE_VERBS = ["validate t.yaml", "preflight t.yaml", "gen t.yaml", "export containerlab t.yaml --out exported"]


def put(path, content):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(content if isinstance(content, str) else json.dumps(content, indent=1))


def prefix(i):
    return f"{20 + (i >> 16)}.{i >> 8 & 255}.{i & 255}.0/24"


def read(i, node="a"):
    return {"name": f"t{i}", "kind": "exec", "src": node, "command": f'vtysh -c "show ip route {prefix(i)} json"',
            "assertion": {"not_contains": "bgp"}}


def routers(n):
    put("t.yaml", ring(n))
    return FILE_VERBS


def star(n):
    def router(i, peers):
        return {"name": f"r{i}", "type": "frr", "asn": 64512 + i, "router_id": f"1.1.{i // 250}.{i % 250 + 1}",
                "bgp": {"neighbors": [{"peer": f"r{peer}", "remote_as": 64512 + peer} for peer in peers]}}
    put("t.yaml", {"name": "t", "nodes": [router(0, range(1, n)), *(router(i, [0]) for i in range(1, n))],
                   "links": [{"endpoints": [f"r0:eth{i}", f"r{i}:eth1"]} for i in range(1, n)],
                   "tests": [{"name": f"p{i}", "kind": "ping", "src": "r0", "dst": f"r{i}"} for i in range(1, n)]})
    return FILE_VERBS


def segment(n):
    put("t.yaml", {"name": "t", "nodes": [{"name": f"h{i}", "type": "host"} for i in range(n)],
                   "links": [{"segment": "lan", "endpoints": [f"h{i}:eth1" for i in range(n)],
                              "ipv4": [f"10.0.{i // 250}.{i % 250 + 1}/16" for i in range(n)]}],
                   "tests": [{"name": f"p{i}", "kind": "ping", "src": "h0", "dst": f"h{i}"} for i in range(1, n)]})
    return FILE_VERBS


def mistakes(n):
    put("t.yaml", {**PAIR, "tests": [{**read(i, f"nowhere{i}"), f"key{i}": 1} for i in range(n)],
                   "scenarios": [{"id": f"s{i}", "steps": [{"run": f"u{i}"}]} for i in range(n)]})
    return ["validate t.yaml"]


def checks(n):
    put("t.yaml", {**PAIR, "tests": [read(i) for i in range(n)],
                   "scenarios": [{"id": f"s{i}", "steps": [{"run": f"t{i}"}]} for i in range(0, n, 10)]})
    run([LABGATE, "up", "t.yaml"])
    return ["validate t.yaml", "preflight t.yaml", "test t --junit junit.xml", "replay labs/clab-t --verify-results",
            "test t --all-scenarios"]


def policy(n):
    def config(skipped):
        return "".join(f"ip prefix-list L{i % 20} seq {i + 1} permit {prefix(i)}\n" for i in range(n) if i != skipped)
    put("configs/a.conf", "interface eth1\n ip address 10.0.0.0/31\n" + config(-1))
    put("configs/b.conf", "interface eth1\n ip address 10.0.0.1/31\n")
    put("t.yaml", {**PAIR, "nodes": [{"name": name, "type": "frr", "config": f"configs/{name}.conf"} for name in "ab"]})
    return FILE_VERBS


def backups(n):
    for i in range(n):
        put(f"backups/r{i}.conf", f"hostname r{i}\nlog syslog\n" + "".join(
            f"interface eth{k}\n description p{k}\n ip address 10.{k}.{i // 250}.{i % 250}/32\n" for k in range(48)))
    run([LABGATE, "compliance", "init"])
    return ["compliance run --source backups"]


def rules(n):
    put("backups/r1.conf", "hostname r1\n" + "".join(f"ip route {prefix(i)} blackhole\n" for i in range(200)))
    put("compliance/rules.yaml", {"version": 1, "selectors": [{"name": "all"}], "tests": [
        {"name": f"t{i}", "description": "A route.", "selectors": "all", "must_contain": f"ip route {prefix(i)}"}
        for i in range(n)]})
    return ["validate --kind compliance .", "compliance run --source backups"]


def testbed(n):
    put("testbed.yaml", {"credentials": {"default": {"username": "ops"}}, "devices": {
        f"d{i}": {"os": "frr", "groups": [f"g{i % 7}"],
                  "connections": {"ssh": {"protocol": "ssh", "host": "127.0.0.1"}}}
        for i in range(n)}})
    write_plan(20)
    return ["validate --kind testbed testbed.yaml", "plan validate -t testbed.yaml"]


def write_plan(tests):
    put("test_plan/plan.yaml", {
        "test_cases": {f"T{i}": {"title": f"Routes {i}", "job": "frr/routes/verify_existence"} for i in range(tests)},
        "test_case_groups": {"all": {"tests": [f"T{i}" for i in range(tests)]}},
        "scenarios": {"s": {"phases": {"p": {"test_case_groups": ["all"]}}}}})


def plan(n):
    put("t.yaml", PAIR)
    write_plan(n)
    run([LABGATE, "up", "t.yaml"])
    return ["plan run -m learning --lab t", "plan run -m testing --lab t", "plan validate --lab t", "plan prune"]


def table(n):
    put("table.json", {"routes": {prefix(i): [{"valid": True, "bestpath": True, "path": f"65002 {100 + i % 500}"}]
                                  for i in range(n)}})
    put("t.yaml", {**PAIR, "nodes": [
        {"name": "a", "type": "frr", "asn": 65001, "router_id": "192.0.2.1",
         "bgp": {"neighbors": [{"peer": "b", "remote_as": 65002}]}},
        {"name": "b", "type": "stub", "asn": 65002, "table": "table.json"}]})
    put("change/frr/a.conf", "route-map IN permit 10\n set local-preference 200\n"
                             "router bgp 65001\n address-family ipv4 unicast\n  neighbor 10.0.0.1 route-map IN in\n")
    write_plan(1)
    run([LABGATE, "up", "t.yaml"])
    return ["status t --routes", "collect t", "plan run -m learning --lab t", "plan run -m testing --lab t",
            "review t.yaml --candidate-config change --speed 100"]


def containerlab(n):
    put("t.clab.yml", {"name": "t", "topology": {
        "nodes": {f"n{i}": {"kind": "nokia_srlinux", "image": "srlinux"} for i in range(n)},
        "links": [{"endpoints": [f"n{i}:e1-1", f"n{(i + 1) % n}:e1-2"]} for i in range(n)]}})
    return ["import containerlab t.clab.yml --out imported"]


SHAPES = {routers: 100, star: 100, segment: 100, mistakes: 1000, checks: 300, policy: 5000, backups: 100, rules: 300,
          testbed: 500, plan: 100, table: 3000, containerlab: 50}


def measure(shape, size):
    with project():
        # Some shapes fail their checks, or are refused, on purpose.
        exits = (2,) if shape is mistakes else (0, 1) if shape in (backups, rules, table) else (0,)
        return {verb: cpu_seconds([LABGATE, *verb.split()], exits=exits) for verb in shape(size)}


for shape, size in SHAPES.items():
    if shape.__name__ in sys.argv or len(sys.argv) == 1:
        usual, large = measure(shape, size), measure(shape, 10 * size)
        for verb in usual:
            ratio = large[verb] / usual[verb]
            print(f"{shape.__name__:12} {size:5} {verb[:40]:40} {usual[verb]:6.2f} s {large[verb]:6.2f} s",
                  f"{ratio:5.1f} x", "GROWS FASTER THAN ITS INPUT" if ratio > 13 else "", flush=True)
