"""When a process dies, the run ends without a pass, and nothing stays behind."""
import json
import os
import signal
import unittest

import rig
from readers import plan_of

PAIR = """\
name: pair
nodes:
  - {name: r1, type: frr, asn: 1, router_id: 192.0.2.1, networks: [192.0.2.1/32],
     bgp: {neighbors: [{peer: r2, remote_as: 2}]}}
  - {name: r2, type: frr, asn: 2, router_id: 192.0.2.2, bgp: {neighbors: [{peer: r1, remote_as: 1}]}}
links: [{endpoints: ["r1:eth1", "r2:eth1"]}]
tests: [{name: learned, kind: invariant, type: route_present, node: r2, prefix: 192.0.2.1/32}]
"""


def rules(expression):
    return json.dumps({"version": 1, "selectors": [{"name": "all", "name_filter": "."}],
                       "name_sets": [{"name": "n", "description": "d", "global": True,
                                      "definitions": "__all__ = ['spin']\ndef spin():\n  while True: pass\n"}],
                       "tests": [{"name": "t", "description": "d", "selectors": "all", "expression": expression}]})


FILES = {
    "pair.yaml": PAIR,
    "change/frr/r1.conf": "ip prefix-list UNUSED seq 5 permit 10.0.0.0/8\n",
    "compliance/rules.yaml": rules("'nonsense' not in device.config"),
    "plan.yaml": plan_of("frr/bgp/verify_neighbor_state"),
    # It waits for a route to go, which is just what a dead router would seem to show.
    "wait.yaml": plan_of("frr/gates/gate_route_absent", "GONE"),
    "spin/compliance/rules.yaml": rules("spin()"),
    "spin/saved/r1.conf": "hostname r1\n",
    "spin.yaml": plan_of("spin-job.yaml"),
    "spin-job.yaml": "{version: 1, archetype: static, gather: {command: show version, parse: text, "
                     "objects: 'until(false; .)'}}",
}
BOOTING = ["test pair.yaml", "up pair.yaml", "plan run -m learning -p plan.yaml --lab pair.yaml",
           "compliance run --lab pair.yaml", "review pair.yaml --candidate-config change"]
EVALUATING = ["compliance run spin --source spin/saved --time-limit 600",
              "plan run -m learning -p spin.yaml --lab pair.yaml --test-id T"]


def processor_seconds(process):
    try:
        with open(f"/proc/{process}/stat") as status:
            return int(status.read().rpartition(")")[2].split()[11]) / os.sysconf("SC_CLK_TCK")
    except OSError:
        return 0


def spinning_evaluator():
    return next((process for process in rig.named("labgate-eval") if processor_seconds(process) > 0.4), None)


class DyingTest(unittest.TestCase):
    def setUp(self):
        self.project = self.enterContext(rig.Project(FILES))

    def assert_ends_cleanly(self, process, code):
        finished = self.project.finish(process)
        self.assertEqual(finished.code, code, finished.text)
        self.assertNotIn("PASSED", finished.text)
        rig.wait_for(lambda: not rig.processes(), "every process to end")
        self.assertEqual([path for path in self.project.temporary.rglob("*") if path.is_file()], [])
        return finished.text

    def test_labgate_killed_while_booting(self):
        for command in BOOTING:
            for moment in ("labgate-labhost", "bgpd"):
                with self.subTest(command, moment=moment):
                    process = self.project.start(command)
                    rig.wait_for(lambda: rig.named(moment), moment)
                    process.kill()
                    self.assert_ends_cleanly(process, -signal.SIGKILL)
        self.project.must("up pair.yaml")

    def test_a_daemon_or_the_lab_host_dies_while_booting(self):
        for command in BOOTING:
            for victim in ("labgate-labhost", "zebra", "bgpd"):
                with self.subTest(command, victim=victim):
                    process = self.project.start(command)
                    rig.wait_for(lambda: rig.named("bgpd"), "the routers")
                    os.kill(rig.named(victim)[0], signal.SIGKILL)
                    self.assert_ends_cleanly(process, 1)

    def test_a_dead_lab_does_not_open_an_absence_gate(self):
        self.project.put("parameters/GONE.json",
                         '{"timeout": 4, "interval": 0.05, "devices": {"r2": {"absent": ["192.0.2.1/32"]}}}')
        for victim in ("labgate-labhost", "zebra", "bgpd"):
            with self.subTest(victim):
                process = self.project.start("plan run -m testing -p wait.yaml --lab pair.yaml --debug --show-logs")
                self.project.await_output(process, "show ip route")
                os.kill(rig.named(victim)[0], signal.SIGKILL)
                self.assertIn("passed=0", self.assert_ends_cleanly(process, 1))

    def test_the_evaluator_dies(self):
        self.project.put("pair.yaml", "name: one\nnodes: [{name: r1, type: frr}]\nlinks: []\n")
        for command in EVALUATING:
            for victim in ("the one at work", "the first"):
                with self.subTest(command, victim=victim):
                    process = self.project.start(command)
                    busy = rig.wait_for(spinning_evaluator, "the evaluator")
                    os.kill(busy if victim == "the one at work" else rig.named("labgate-eval")[0], signal.SIGKILL)
                    self.assertIn("evaluator", self.assert_ends_cleanly(process, 1))

    def test_labgate_killed_while_evaluating(self):
        for command in EVALUATING:
            with self.subTest(command):
                process = self.project.start(command)
                busy = rig.wait_for(spinning_evaluator, "the evaluator")
                process.kill()
                rig.wait_for(lambda: not 0 < processor_seconds(busy) < 5 or busy not in rig.processes(), "its end")
                self.assertNotIn(busy, rig.processes())
                self.assert_ends_cleanly(process, -signal.SIGKILL)


if __name__ == "__main__":
    rig.enter_namespaces()
    unittest.main()
