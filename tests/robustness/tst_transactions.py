"""Changes to real FRR routers behind OpenSSH: refusals, the way back, the lock, the timer and saving."""
import json
import signal
import unittest

import rig
import routers
from routers import RUN, Person, Router, change_files, testbed

COST = "interface eth1\n ip ospf cost 77"
PYTHON_JOB = '''
import pathlib
from huginn import LearningTestCase, ResultStatus

class ChangeCost(LearningTestCase[dict]):
    async def gather_state(self, context):
        return {"devices": {device.name: {"ports": {"eth1": {}, "eth2": {}}} for device in context.targets}}

    async def compare_state(self, *, expected, current, context):
        pathlib.Path("started").touch()
        await context.broker.edit(context.testbed.devices["west"], "interface eth1\\n ip ospf cost 77")
        context.results.add_result(ResultStatus.PASSED, "sent")
'''


def with_hold(files):
    """The second phase waits for a person."""
    plan = json.loads(files["test_plan/plan.yaml"])
    plan["scenarios"]["s"]["phases"]["then"]["hold"] = "Look at it."
    return files | {"test_plan/plan.yaml": json.dumps(plan)}


class TransactionsTest(unittest.TestCase):
    def setUp(self):
        self.west = Router("west")
        self.first = self.west.config()

    def project(self, files):
        return self.enterContext(rig.Project(files))

    def given(self, *lines, undo):
        self.west.configure(*lines)
        self.addCleanup(self.west.configure, *undo)
        self.first = self.west.config()

    def assert_as_it_was(self):
        self.assertEqual(self.west.config(), self.first)

    def assert_fails(self, project, command, words):
        finished = project.run(command)
        self.assertEqual(finished.code, 1, finished.text)
        self.assertIn(words, finished.text)
        return finished.text

    def assert_rolled_back(self, lines):
        files = change_files("west", lines, rollback_after=3)
        project = self.project(files | {"testbed.yaml": routers.testbed(", timeout_socket: 2, timeout_ops: 6")})
        text = self.assert_fails(project, RUN, "took it back by itself")
        self.assertNotIn("NOT RESTORED", text)
        self.assertEqual(routers.results(project)["still_changed"], [])
        self.assert_as_it_was()
        return text

    def held(self, project):
        person = Person(project, RUN)
        person.await_words("Go on? [y/N]")
        self.assertIn("cost 77", self.west.config())
        return person

    def test_the_undo_brings_back_what_was_removed_or_replaced(self):
        self.given("ip prefix-list OURS seq 10 permit 192.0.2.0/24", "route-map TAG permit 5", "set community 1:10",
                   "set local-preference 90", undo=["no route-map TAG", "no ip prefix-list OURS"])
        lines = ("no ip prefix-list OURS seq 10 permit 192.0.2.0/24\nroute-map TAG permit 5\nset community 1:20\n"
                 "set local-preference 110\nrouter bgp 64500\nno neighbor CORE peer-group")
        project = self.project(change_files("west", lines))
        project.must(RUN)
        self.assertNotIn("CORE", self.west.config())
        project.must("plan undo last --apply")
        self.assert_as_it_was()

    def test_a_line_that_frr_refuses_quietly_stops_the_block(self):
        self.given("router bgp 64500", "bgp graceful-shutdown", undo=["router bgp 64500", "no bgp graceful-shutdown"])
        lines = f"{COST}\nexit\nbgp graceful-shutdown\nip route 10.9.0.0/16 reject"
        project = self.project(change_files("west", lines))
        self.assert_fails(project, RUN, "bgp graceful-shutdown: ")
        sent = json.loads(next((project / "results").glob("*/test-cases/*/result.json")).read_text())["sent"]
        fates = {line["text"].strip(): line["state"] for line in sent}
        self.assertEqual(fates["ip ospf cost 77"], "confirmed")
        self.assertEqual(fates["bgp graceful-shutdown"], "rejected")
        self.assertNotIn("ip route 10.9.0.0/16 reject", fates)
        self.assert_as_it_was()

    def test_settings_without_a_plain_no_form_are_undone(self):
        lines = "enable password made-up-1\nline vty\n exec-timeout 5 0\ninterface eth2\n link-params\n  metric 5"
        self.project(change_files("west", lines, then="undo")).must(RUN)
        self.assert_as_it_was()

    def test_an_entry_that_frr_drops_is_a_refusal(self):
        self.given("ip prefix-list L seq 5 deny 10.0.0.0/8 le 32", "ip prefix-list L seq 10 permit 10.2.0.0/16",
                   undo=["no ip prefix-list L"])
        moved = "ip prefix-list L seq 1 permit 10.2.0.0/16"
        self.assert_fails(self.project(change_files("west", moved)), RUN, "under another number")
        self.project(change_files("west", f"no ip prefix-list L seq 10\n{moved}", then="undo")).must(RUN)
        self.assert_as_it_was()

    def test_an_edit_elsewhere_during_the_change_is_not_undone_with_it(self):
        project = self.project(change_files("west", COST, then="undo"))
        colleague = "/usr/bin/vtysh -c configure -c 'router bgp 64500' -c 'neighbor 10.255.0.3 shutdown'"
        with self.west.vtysh_replaced(f'case "$*" in *"cost 77"*) {colleague};; esac; exec /usr/bin/vtysh "$@"'):
            self.assert_fails(project, RUN, "Somebody else may have changed")
        self.assertRegex(project.must("plan undo --list"), r"west may still be changed.\n +Perhaps changed")
        self.assertIn("neighbor 10.255.0.3 shutdown", self.west.config())
        self.west.configure("router bgp 64500", "no neighbor 10.255.0.3 shutdown")
        self.assert_as_it_was()

    def test_a_change_that_is_hidden_with_its_daemon_is_not_restored(self):
        project = self.project(change_files("west", "router bgp 64500\n neighbor 10.255.0.2 shutdown"))
        project.must(RUN)
        with self.west.without_daemon("bgpd"):
            for verb in ("undo", "save"):
                self.assert_fails(project, f"plan {verb} last --apply", "do not answer: bgpd")
        project.must("plan undo last --apply")
        self.assert_as_it_was()

    def test_a_change_of_any_length_ships(self):
        lines = [f"ip prefix-list LONG seq {i + 1} permit 10.{i // 256}.{i % 256}.0/24" for i in range(1500)]
        files = change_files("west", "\n".join(lines + [f"! {'padding ' * 20}"] * 1000))
        # On busy cores FRR takes longer for so many entries than a command may by default.
        project = self.project(files | {"testbed.yaml": testbed(", timeout_ops: 200")})
        project.must(RUN)
        self.assertEqual(self.west.config().count("prefix-list LONG"), len(lines))
        project.must("plan undo last --apply")
        self.assert_as_it_was()

    def test_the_router_takes_back_a_change_that_shuts_its_management_port(self):
        text = self.assert_rolled_back(f"{COST}\n do write memory\ninterface mgmt\n shutdown")
        self.assertIn("The connection to west uses mgmt", text)
        self.assertNotIn("cost 77", self.west.saved_config())

    def given_a_route_to_labgate(self):
        routes = ["ip route 192.168.77.1/32 mgmt", "ip route 192.168.77.0/28 blackhole"]
        self.given(*routes, undo=["no " + route for route in reversed(routes)])

    def test_the_router_brings_back_a_route_however_its_removal_was_spelt(self):
        self.given_a_route_to_labgate()
        for line in ("no ip route 192.168.77.1 255.255.255.255 mgmt", "no ip ro 192.168.77.1 255.255.255.255 mgmt"):
            self.assert_rolled_back(line)

    def test_the_timer_outlasts_the_delay_of_a_route_map(self):
        self.given_a_route_to_labgate()
        self.given("ip prefix-list OFFICE seq 5 permit 192.168.77.1/32", "route-map STATIC permit 10", "exit",
                   "ip protocol static route-map STATIC",
                   undo=["no ip protocol static route-map STATIC", "no route-map STATIC", "no ip prefix-list OFFICE"])
        self.assert_rolled_back("route-map STATIC deny 5\n match ip address prefix-list OFFICE")

    def test_the_router_takes_back_a_change_when_labgate_dies_before_it_logs_in_again(self):
        project = self.project(change_files("west", COST, rollback_after=2))
        with self.west.vtysh_replaced('/usr/bin/vtysh "$@"; case "$*" in *"cost 77"*) sleep 1;; esac'):
            process = project.start(RUN)
            rig.wait_for(lambda: "cost 77" in self.west.config(), "the change")
            process.kill()
            project.finish(process)
            self.assert_fails(project, "plan undo --keep", "A rollback timer may still")
            rig.wait_for(lambda: not self.west.has_timer(), "the rollback")
        self.assert_as_it_was()
        self.assertIn("Every device is as it was", project.must("plan undo"))

    def test_a_late_command_stays_open_until_a_reading_shows_it(self):
        files = change_files("west", COST, then="undo", rollback_after=0)
        project = self.project(files | {"hasty.yaml": routers.testbed(", timeout_ops: 3")})
        with self.west.vtysh_replaced('case "$*" in *"cost 77"*) sleep 5; exit;; esac; exec /usr/bin/vtysh "$@"'):
            self.assert_fails(project, RUN + " -t hasty.yaml", "may still take effect")
        self.assert_fails(project, "plan undo --apply", "may still take effect")
        self.west.configure(*COST.split("\n"))
        project.must("plan undo --apply")
        self.assert_as_it_was()

    def test_a_change_that_stays_can_be_saved_and_undone(self):
        project = self.project(change_files("west", COST))
        self.assertIn("The change is not saved", project.must(RUN))
        self.assertIn("meant to stay", project.must("plan undo --apply"))
        self.assertIn("cost 77", self.west.config())
        self.assert_fails(project, "plan save", "Nothing was saved")
        self.assertNotIn("cost 77", self.west.saved_config())
        project.must("plan save --apply")
        self.assertIn("cost 77", self.west.saved_config())
        self.assertIn("The undo on west is not saved", project.must("plan undo last --apply"))
        self.assert_as_it_was()
        project.must("plan save --apply")
        self.assertNotIn("cost 77", self.west.saved_config())
        self.assertIn("No run has left", project.must("plan undo --list"))

    def test_a_plan_or_a_person_saves(self):
        project = self.project(change_files("west", COST, then="save"))
        self.assertIn("The change is saved", project.must(RUN))
        self.assertIn("cost 77", self.west.saved_config())
        project.must("plan undo last --apply")

        project.reset(change_files("west", "interface eth1\n ip ospf cost 78"))
        person = Person(project, RUN)
        person.answer("Save the running configs of these devices? [y/N]", "y")
        self.assertEqual(person.finish().code, 0)
        self.assertIn("cost 78", self.west.saved_config())
        project.must("plan undo last --apply")

        project.reset(change_files("west", "interface eth1\n ip ospf cost 79\nend\nwr"))
        self.assertIn("The change is saved", project.must(RUN))
        self.assertIn("cost 79", self.west.saved_config())
        project.must("plan undo last --apply")
        project.must("plan save --apply")

    def test_what_somebody_else_has_changed_since_is_left_unless_a_person_says_so(self):
        project = self.project(change_files("west", f"{COST}\n description ours"))
        project.must(RUN)
        self.west.configure("ip route 10.9.0.0/16 reject", "interface eth1", "ip ospf cost 55")
        self.assert_fails(project, "plan undo last --apply", "Somebody else may have changed")
        self.assertIn("cost 55", self.west.config())
        self.assertIn("description to east", self.west.config())
        self.assertNotIn("description", project.must("plan undo --list"))

        person = Person(project, "plan undo last")
        person.answer("Overwrite them with what was there before the run? [y/N]", "y")
        self.assertEqual(person.finish().code, 0)
        self.assertIn("10.9.0.0/16", self.west.config())
        self.west.configure("no ip route 10.9.0.0/16 reject")
        self.assert_as_it_was()

    def test_a_command_with_no_way_back_fails_the_undo_phase(self):
        files = change_files("west", COST, then="undo")
        steps = [{"config": COST}, {"exec": "touch /tmp/mark"}]
        files["change.yaml"] = json.dumps(json.loads(files["change.yaml"]) | {"apply": steps})
        text = self.assert_fails(self.project(files), RUN, "There is no way back from 'touch /tmp/mark'.")
        self.assertLess(text.index("no way back"), text.index("✔"))
        self.assert_as_it_was()

    def test_a_change_is_not_saved_after_a_failed_test(self):
        files = change_files("west", COST, then="save")
        plan = json.loads(files["test_plan/plan.yaml"])
        plan["test_cases"]["look"] = {"title": "Fails", "job": "frr/ospf/verify_neighbor_state"}
        plan["test_case_groups"]["look"] = {"tests": ["look"]}
        phases = plan["scenarios"]["s"]["phases"]
        phases["look"] = {"test_case_groups": ["look"], "depends_on": ["change"]}
        phases["then"] |= {"depends_on": ["look"], "always": True}
        project = self.project(files | {"test_plan/plan.yaml": json.dumps(plan)})
        self.assert_fails(project, RUN, "Not saved")
        self.assertNotIn("cost 77", self.west.saved_config())
        self.assert_fails(project, "plan save --apply", "did not end well")
        project.must("plan undo --apply")
        self.assert_as_it_was()

    def test_a_second_copy_of_a_project_is_kept_off_the_device_while_the_first_lives(self):
        one = self.project(with_hold(change_files("west", COST, then="undo")))
        files = change_files("west", "interface eth2\n ip ospf cost 88", then="undo")
        other = self.project({name: text.replace("west", "renamed") for name, text in files.items()})
        person = self.held(one)
        self.assert_fails(other, RUN, f"process {person.process.pid}, in {one.folder}")
        self.assert_fails(one, "plan undo --apply", "is still going")
        person.process.kill()
        person.finish()
        other.must(RUN)
        one.must("plan undo --apply")
        self.assert_as_it_was()

    def test_a_second_interrupt_says_what_is_still_changed(self):
        project = self.project(change_files("west", COST, then="undo"))
        with self.west.vtysh_replaced('case "$*" in *-E*"cost 10"*) : >/tmp/undoing; sleep 5; exit 1;; esac\n'
                                      'exec /usr/bin/vtysh "$@"') as notes:
            process = project.start(RUN)
            rig.wait_for((notes / "undoing").exists, "the undo")
            rig.wait_for(lambda: process.send_signal(signal.SIGINT) or process.poll() is not None, "the end")
        text = project.finish(process).text
        self.assertRegex(text, r"west is still changed(.*\n)+.*\+ +ip ospf cost 77(.*\n)+To take it back: labgate plan")
        project.must("plan undo --apply")
        self.assert_as_it_was()

    def test_a_journal_that_cannot_be_read_is_an_error(self):
        project = self.project(with_hold(change_files("west", COST, then="undo")))
        person = self.held(project)
        person.process.kill()
        person.finish()
        path = next((project / ".labgate/journal").glob("*.open.jsonl"))
        whole = path.read_text()
        for text, cause in ((whole.replace('"version":2', '"version":3'), "newer Labgate"), ("", "empty or cut short"),
                            (whole[:200], "cannot be read"), (whole.replace('"read_back"', '"x"'), "cannot be read")):
            path.write_text(text)
            for command in ("plan undo --dry-run", "plan undo --list", "plan undo --keep"):
                self.assert_fails(project, command, cause)
        path.write_text(whole)
        path.chmod(0)
        self.assert_fails(project, "plan undo --apply", "Permission denied")
        path.chmod(0o600)
        project.must("plan undo --apply")
        self.assert_as_it_was()

    def test_an_unfinished_journal_of_format_1_is_undone(self):
        journal = (rig.ROOT / "tests/fixtures/journal-1.jsonl").read_text()
        project = self.project({"testbed.yaml": routers.testbed(),
                                ".labgate/journal/20270102-120000-000-1a2b3c4d.open.jsonl": journal})
        for router in (self.west, Router("east")):
            router.configure("interface eth1", "ip ospf cost 65535")
        project.must("plan undo --apply")
        self.assert_as_it_was()
        self.assertNotIn("65535", Router("east").config())
        self.assertIn("No run has left", project.must("plan undo"))

    def test_a_python_change_starts_only_when_approved_and_is_undone(self):
        files = change_files("west", COST, then="undo")
        files["test_plan/plan.yaml"] = files["test_plan/plan.yaml"].replace("change.yaml", "change_cost.py")
        project = self.project(files | {"change_cost.py": PYTHON_JOB,
                                        "parameters/change.json": '{"devices": {"west": {"ports": {"eth1": {}}}}}'})
        self.assertEqual(project.run("plan run -m testing").code, 1)
        self.assertFalse((project / "started").exists())
        project.must(RUN + " --scenario s --phase change --skip-prechecks")
        self.assertIn("cost 77", self.west.config())
        project.must("plan undo last --apply")
        self.assert_as_it_was()
        project.must(RUN)
        self.assert_as_it_was()

    def test_plan_execute_is_a_transaction_too(self):
        project = self.project({"testbed.yaml": routers.testbed()})
        execute = "plan execute -t testbed.yaml --device west --allow-changes -c "
        for command in ('vtysh -c "configure terminal" -c "interface eth1" -c "ip ospf cost 77"', f"conf t\n{COST}"):
            self.assertIn("The change is not saved", project.must(execute + f"'{command}'"))
            project.must("plan undo last --apply")
            self.assert_as_it_was()
        self.assert_fails(project, execute + "'interface eth1\ntouch /tmp/reached'", "not found")
        self.assertFalse((self.west.folder / "tmp/reached").exists())


if __name__ == "__main__":
    routers.main()
