#!/usr/bin/python3
"""Counts evaluations per CPU second of whole `labgate compliance run` processes, beside simpleeval.

Usage: tests/benchmarks/compliance/run.py [--keep FOLDER] [DEVICES...]

The same 20 tests, half of them with jq, run on 50 KB configs, as indented text and as the JSON and YAML that it parses
to. Labgate's time is that of all its processes: reading, parsing, evaluating, explaining failures and writing reports.
simpleeval is given parsed configs, parsed expressions and compiled jq programs, and explains nothing. Both must count
the same failures. Last, the starter rules' three BGP tests, which use a name set, run on the indented configs.
"""
import argparse
import ctypes
import json
import random
import resource
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

import simpleeval
import yaml

ROOT = Path(__file__).resolve().parents[3]
LABGATE = ROOT / "build/bin/labgate"
PORTS = 'to_entries[] | select(.key | startswith("interface "))'
TESTS = [
    "'hostname ' + device.name in device.config",
    "'service password-encryption' in device.config and 'ip http server' not in device.config",
    "sorted([l for l in device.config if l.startswith('ntp server')]) == ['ntp server 192.0.2.1',"
    " 'ntp server 192.0.2.2']",
    "not [l for l in device.config if l.startswith('snmp-server community')]",
    "device.config['line vty 0 4'] == {'exec-timeout 10 0': True, 'transport input ssh': True}",
    "all('spanning-tree bpduguard enable' in p for n, p in device.config.items()"
    " if n.startswith('interface Gi') and 'switchport mode access' in p)",
    "all('mtu 9000' in device.config[f'interface TenGigabitEthernet1/1/{n}'] for n in (1, 2, 3, 4))",
    "len([l for l in device.config['router bgp 65000'] if ' remote-as ' in l]) >= 8",
    "list(device.config['ip access-list extended EDGE'])[-1].endswith('deny ip any any log')",
    "set(['vlan 10', 'vlan 20', 'vlan 30']) <= set(device.config)",
    "jq.first('.\"aaa new-model\"', device.config)",
    "jq.first('.[\"line vty 0 4\"][\"transport input ssh\"]', device.config)",
    "jq.first('.\"line con 0\" | keys', device.config) == ['exec-timeout 5 0', 'logging synchronous']",
    "jq.all('keys_unsorted[] | select(startswith(\"logging host\"))', device.config) == ['logging host 192.0.2.50']",
    "jq.first('has(\"ip ssh version 2\") and (has(\"ip source-route\") | not)', device.config)",
    f"not jq.all('{PORTS} | select(.value.shutdown and .value.\"switchport mode trunk\") | .key', device.config)",
    "jq.first('[.\"router bgp 65000\" | keys[] | select(contains(\" password \"))] | length', device.config) == 8",
    "jq.first('.\"router ospf 1\" | has(\"passive-interface default\")', device.config)",
    "jq.first('.\"ip access-list extended EDGE\" | length', device.config) < 200",
    "jq.first('.\"interface Loopback0\" | keys | any(test(\"^ip address 10[.]255[.]\"))', device.config)",
]


def config_of(name, number):
    """A switch's config as the INDENTED serializer gives it. About one test in eight fails."""
    chance = random.Random(number)

    def lines(*texts):
        return dict.fromkeys(texts, True)

    def usually(text):
        return [text] if chance.random() < 0.85 else []

    config = lines(f"hostname {name}", *usually("service password-encryption"), *usually("aaa new-model"),
                   f"enable secret 9 $9${chance.getrandbits(128):x}", *usually("ip ssh version 2"))
    config.update({f"vlan {n}": lines(f"name vlan-{n}") for n in range(10, 400, 10)})
    config["interface Loopback0"] = lines(f"ip address 10.255.{number // 250}.{number % 250} 255.255.255.255")
    unguarded = chance.randrange(1000)
    for n in range(192):
        config[f"interface GigabitEthernet{n // 48 + 1}/0/{n % 48 + 1}"] = lines(
            f"description desk {number}-{n} floor {n // 48}", f"switchport access vlan {10 + n % 39 * 10}",
            "switchport mode access", "storm-control broadcast level 1.00", "spanning-tree portfast",
            *(["spanning-tree bpduguard enable"] if n != unguarded else []))
    for n in range(1, 5):
        config[f"interface TenGigabitEthernet1/1/{n}"] = lines("switchport mode trunk", *usually("mtu 9000"))
    config["router ospf 1"] = lines(*usually("passive-interface default"), "network 10.0.0.0 0.255.255.255 area 0")
    config["router bgp 65000"] = lines(*(f"neighbor 10.0.0.{n} {rest}" for n in range(8) for rest in (
        f"remote-as {65001 + n}", f"password 7 {chance.getrandbits(64):X}")))
    config["ip access-list extended EDGE"] = lines(
        *(f"{n}0 permit tcp 10.{n}.0.0 0.0.255.255 any eq {1000 + n}" for n in range(1, 120)),
        *usually("9999 deny ip any any log"))
    config.update(lines(*usually("logging host 192.0.2.50"), "ntp server 192.0.2.1", *usually("ntp server 192.0.2.2")))
    config["line con 0"] = lines(*usually("exec-timeout 5 0"), "logging synchronous")
    config["line vty 0 4"] = lines("exec-timeout 10 0", *usually("transport input ssh"))
    return config


def indented(config):
    return "".join(f"{line}\n" + ("" if below is True else "".join(f" {one}\n" for one in below) + "!\n")
                   for line, below in config.items())


WRITERS = {"INDENTED": indented, "JSON": json.dumps,
           "YAML": lambda config: yaml.dump(config, Dumper=yaml.CSafeDumper, sort_keys=False)}


def write_project(folder, configs, method):
    (folder / "configs").mkdir(parents=True, exist_ok=True)
    (folder / "compliance").mkdir(exist_ok=True)
    for name, config in configs.items():
        (folder / f"configs/{name}.cfg").write_text(WRITERS[method](config))
    (folder / "compliance/rules.yaml").write_text(json.dumps({
        "version": 1,
        "data_sources": [{"name": "saved", "path": "configs", "default": True, "platform": "ios"}],
        "serializers": [{"name": "config", "extraction_method": method, "platforms": ["ios"]}],
        "selectors": [{"name": "all"}],
        "tests": [{"name": f"test-{n}", "description": "A benchmark.", "selectors": ["all"], "expression": text}
                  for n, text in enumerate(TESTS)]}, indent=1))


def use_starter_bgp_rules(folder):
    (folder / "compliance/rules.yaml").write_text(json.dumps({
        "version": 1, "data_sources": [{"name": "saved", "path": "configs", "platform": "ios"}]}))
    for name in ("bgp.yaml", "bgp.py"):
        shutil.copy(ROOT / "resources/compliance" / name, folder / "compliance")


def time_labgate(folder):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run = subprocess.run([LABGATE, "compliance", "run", "--json"], cwd=folder, capture_output=True)
    assert run.stdout, run.stderr
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    results = json.loads(run.stdout)["results"]
    assert all(one["status"] == "passed" or (one["status"] == "failed" and one["explanation"]) for one in results)
    failures = sum(one["status"] == "failed" for one in results)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, len(results), failures


class Jq:
    """libjq through ctypes, since Debian 12 has no binding. As in the usual binding, data goes in as JSON text."""

    class Value(ctypes.Structure):
        _fields_ = [("head", ctypes.c_uint64), ("body", ctypes.c_uint64)]

    def __init__(self):
        self.lib = ctypes.CDLL("libjq.so.1")
        self.lib.jq_init.restype = ctypes.c_void_p
        self.lib.jv_string_value.restype = ctypes.c_char_p
        self.lib.jv_parse.restype = self.lib.jq_next.restype = self.lib.jv_dump_string.restype = self.Value
        self.programs = {}

    def outputs(self, program, data):
        if program not in self.programs:
            self.programs[program] = ctypes.c_void_p(self.lib.jq_init())
            assert self.lib.jq_compile(self.programs[program], program.encode())
        self.lib.jq_start(self.programs[program], self.lib.jv_parse(json.dumps(data).encode()), 0)
        while self.lib.jv_get_kind(value := self.lib.jq_next(self.programs[program])):
            dumped = self.lib.jv_dump_string(value, 0)
            output = json.loads(self.lib.jv_string_value(dumped))
            self.lib.jv_free(dumped)
            yield output

    def all(self, program, data):
        return list(self.outputs(program, data))

    def first(self, program, data):
        return next(self.outputs(program, data))


def time_simpleeval(configs):
    evaluator = simpleeval.EvalWithCompoundTypes(functions={f.__name__: f for f in (all, len, sorted)})
    trees = [simpleeval.ast.parse(text).body[0].value for text in TESTS]
    jq = Jq()

    def failures(name):
        evaluator.names = {"device": SimpleNamespace(name=name, config=configs[name]), "jq": jq}
        count = 0
        for tree in trees:
            evaluator._max_count = 0
            count += not evaluator._eval(tree)
        return count

    failures(next(iter(configs)))
    start = time.process_time()
    count = sum(map(failures, configs))
    return time.process_time() - start, len(configs) * len(TESTS), count


def show(label, devices, seconds, evaluations, failures):
    print(f"{label:18} {devices:5} devices {evaluations:6} evaluations {failures:5} failures {seconds:7.2f} CPU s "
          f"{evaluations / seconds:7.0f} per CPU s", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="write the projects here")
    parser.add_argument("devices", type=int, nargs="*", default=[200, 2000])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for devices in options.devices:
            configs = {f"sw{n}": config_of(f"sw{n}", n) for n in range(devices)}
            print(f"A config has {len(indented(configs['sw0']))} bytes as text.")
            baseline = time_simpleeval(configs)
            show("simpleeval", devices, *baseline)
            for method in WRITERS:
                folder = (options.keep or Path(scratch)) / f"{method}-{devices}"
                write_project(folder, configs, method)
                runs = [time_labgate(folder) for _ in range(3)]
                assert all(run[1:] == baseline[1:] for run in runs), (runs, baseline)
                show(f"labgate, {method}", devices, statistics.median(run[0] for run in runs), *baseline[1:])
            folder = (options.keep or Path(scratch)) / f"name-set-{devices}"
            write_project(folder, configs, "INDENTED")
            use_starter_bgp_rules(folder)
            show("labgate, name set", devices, *statistics.median_low(time_labgate(folder) for _ in range(3)))


if __name__ == "__main__":
    main()
