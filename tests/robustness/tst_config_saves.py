"""Saving the config of a real FRR router while one of its daemons does not answer."""
import contextlib
import json
import os
import shlex
import signal
import subprocess
import unittest
from collections.abc import Iterator

import rig
import routers
from routers import RUN, Router, change_files

COST = "interface eth1\n ip ospf cost 77"
ERASES = "Nothing was saved, because that (would|could) erase the saved config of daemons that do not answer: "
PYTHON_JOB = '''
from huginn import LearningTestCase, ResultStatus

class Save(LearningTestCase[dict]):
    async def gather_state(self, context):
        return {"devices": {"west": {"values": {"it": {}, "other": {}}}}}

    async def compare_state(self, *, expected, current, context):
        await context.broker.%s(context.testbed.devices["west"], "write memory")
        context.results.add_result(ResultStatus.PASSED, "sent")
'''


def testbed(user: str) -> str:
    """ops has a Unix shell, cli has vtysh as its shell, and sshd forces vtysh on forced."""
    return routers.testbed().replace("username: ops", f"username: {user}")


def with_job(files: dict[str, str], **keys: object) -> dict[str, str]:
    return files | {"change.yaml": json.dumps(json.loads(files["change.yaml"]) | keys)}


class ConfigSavesTest(unittest.TestCase):
    """The router starts with all its config in frr.conf, which everybody may read and write, and without watchfrr."""

    def setUp(self) -> None:
        self.west = Router("west")
        self.etc = self.west.folder / "etc"
        self.file = self.etc / "frr.conf"
        self.etc.chmod(0o777)
        self.addCleanup(self.west.configure, "interface eth1", "ip ospf cost 10")
        self.addCleanup(self.forget_saves)
        self.given_saved(self.west.config().split("Current configuration:")[1])
        self.project = self.enterContext(rig.Project({"testbed.yaml": testbed("ops")}))

    def forget_saves(self) -> None:
        for path in self.etc.iterdir():
            path.unlink()
        (self.etc / "vtysh.conf").touch()

    def given_saved(self, text: str) -> None:
        self.saved = text
        self.file.write_text(text)
        self.file.chmod(0o666)

    @contextlib.contextmanager
    def daemon(self, name: str, *arguments: str, stem: str = "") -> Iterator[None]:
        """Runs one more daemon on the router."""
        run = self.west.folder / "run"
        zebra = (run / "zebra.pid").read_text().strip()
        subprocess.run(["nsenter", "-t", zebra, "-m", "-n", f"/usr/lib/frr/{name}", "--daemon", *arguments],
                       check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        pid_file = run / f"{stem or name}.pid"
        rig.wait_for(pid_file.with_suffix(".vty").exists, name)
        try:
            yield
        finally:
            os.kill(int(pid_file.read_text()), signal.SIGKILL)
            pid_file.unlink()
            pid_file.with_suffix(".vty").unlink()

    @contextlib.contextmanager
    def watchfrr(self) -> Iterator[None]:
        with self.daemon("watchfrr", "--dry", "zebra", "staticd", "ospfd", "bgpd"):
            rig.wait_for(lambda: self.west.vtysh("show watchfrr").count(" Up") == 4, "watchfrr")
            yield

    def execute(self, command: str, user: str = "ops") -> rig.Finished:
        self.project.put("testbed.yaml", testbed(user))
        return self.project.run(f"plan execute -t testbed.yaml --device west --allow-changes -c {shlex.quote(command)}")

    def run_plan(self, files: dict[str, str]) -> rig.Finished:
        self.project.reset(files)
        return self.project.run(RUN)

    def assert_refused(self, finished: rig.Finished, words: str) -> None:
        saved = self.file.read_text()
        self.given_saved(self.saved)
        self.assertEqual(saved, self.saved, finished.text)
        self.assertEqual(finished.code, 1, finished.text)
        self.assertRegex(" ".join(finished.text.split()), words)

    def assert_saves(self, command: str, user: str = "ops") -> None:
        self.west.configure("interface eth1", "ip ospf cost 77")
        finished = self.execute(command, user)
        self.assertNotIn("Nothing was saved", finished.text)
        self.assertIn("cost 77", self.west.saved_config(), finished.text)

    def test_no_spelling_of_a_save_erases_a_daemon(self) -> None:
        with self.west.without_daemon("bgpd"):
            for command in ("write memory", "vtysh -w", "vtysh -c 'copy running-config startup-config'",
                            "true && vtysh -c 'show version' -c wr", "echo write file | vtysh", "conf t\ndo write"):
                with self.subTest(command):
                    self.assert_refused(self.execute(command), ERASES + r"bgpd\.")

    def test_no_kind_of_job_erases_a_daemon_that_was_down_before_it(self) -> None:
        files = change_files("west", COST)
        python = files | {"test_plan/plan.yaml": files["test_plan/plan.yaml"].replace("change.yaml", "change_it.py")}
        jobs = {"block": change_files("west", f"{COST}\n do write memory"),
                "exec": with_job(files, apply=[{"config": COST}, {"exec": "write memory"}]),
                "python edit": python | {"change_it.py": PYTHON_JOB % "edit"},
                "python execute": python | {"change_it.py": PYTHON_JOB % "execute"},
                "save": change_files("west", COST, then="save")}
        with self.west.without_daemon("bgpd"):
            for name, job in jobs.items():
                with self.subTest(name):
                    self.assert_refused(self.run_plan(job), ERASES + r"bgpd\.")
                    self.assertEqual("cost 77" in self.west.config(), name == "save")

    def test_a_job_saves_while_every_daemon_answers(self) -> None:
        with self.watchfrr():
            self.assertIn("The change is saved", self.run_plan(change_files("west", f"{COST}\n do wr m")).text)
        self.assertRegex(self.file.read_text(), r"(?s)cost 77.*router bgp")

    def test_plan_save_waits_for_the_daemon(self) -> None:
        with self.watchfrr():
            with self.west.without_daemon("bgpd"):
                self.assertEqual(self.run_plan(change_files("west", COST)).code, 0)
                self.assert_refused(self.project.run("plan save --apply"), ERASES + r"bgpd\.")
            self.project.must("plan save --apply")
        self.assertRegex(self.file.read_text(), r"(?s)cost 77.*router bgp")

    def test_a_jobs_own_undo_goes_on_without_its_save_and_says_so(self) -> None:
        files = with_job(change_files("west", COST, then="undo"), apply={"exec": "touch /etc/frr/mark"},
                         gather={"command": "ls /etc/frr", "parse": "text", "objects": "{it: {a: .}, other: {a: 2}}"},
                         undo=[{"config": "interface eth1\n ip ospf cost 55\n do write"},
                               {"exec": "rm /etc/frr/mark"}], restored=".after == .before")
        files["parameters/change.json"] = json.dumps({"devices": {"west": {"values": {"it": {}}}}})
        with self.west.without_daemon("bgpd"):
            self.assert_refused(self.run_plan(files), ERASES + r"bgpd\.")
        self.assertIn("cost 55", self.west.config())
        self.assertFalse((self.etc / "mark").exists())

    def test_a_daemon_that_was_killed_keeps_its_saved_lines(self) -> None:
        with self.daemon("ripd", "--vty_port", "0"):
            self.west.configure("router rip", "network 10.9.0.0/16")
            self.assert_saves("write memory")
        self.given_saved(self.file.read_text())
        self.assertIn("router rip", self.saved)
        self.assert_refused(self.execute("write memory"), ERASES + r"ripd\.")

    def test_a_daemon_that_stops_after_the_change_stops_the_save_only_if_it_has_lines(self) -> None:
        self.file.unlink()
        self.assertEqual(self.run_plan(change_files("west", COST)).code, 0)
        with self.west.without_daemon("ospfd"):
            finished = self.project.run("plan save --apply")
        self.assertIn("the change is in daemons that do not answer: ospfd", finished.text)
        with self.west.without_daemon("staticd"):
            self.project.must("plan save --apply")
        self.assertIn("cost 77", self.west.saved_config())

    def test_a_version_that_has_mgmtd_needs_it(self) -> None:
        self.given_saved(self.saved.replace("\nend", "\nip route 10.9.0.0/16 reject"))
        with self.west.vtysh_replaced('/usr/bin/vtysh "$@" | sed "s/^frr version .*/frr version 10.2/"'):
            self.assert_refused(self.execute("write memory"), ERASES + r"mgmtd\.")

    def test_each_daemon_with_saved_lines_is_named(self) -> None:
        self.given_saved(self.saved.replace("\nend", "\nip route 10.9.0.0/16 reject\ninterface eth2\n vrrp 5\nexit"))
        with self.west.without_daemon("staticd"), self.west.without_daemon("zebra"):
            self.assert_refused(self.execute("write memory"), ERASES + r"staticd, vrrpd, zebra\.")

    def test_an_ospf_instance_is_a_daemon_of_its_own(self) -> None:
        self.given_saved(self.saved.replace("\nend", "\nrouter ospf 2\nexit"))
        self.assert_refused(self.execute("write memory"), ERASES + r"ospfd-2\.")
        with self.daemon("ospfd", "--vty_port", "0", "--instance", "2", stem="ospfd-2"):
            self.assert_saves("write memory")

    def test_a_daemon_without_saved_lines_and_lines_removed_on_purpose_stop_no_save(self) -> None:
        removed = "route-map OLD permit 5\n set metric 5\n set community 1:1\nexit\ninterface eth2\n ip ospf bfd\nexit"
        self.given_saved(self.saved.replace("\nend", "\n" + removed))
        with self.west.without_daemon("staticd"):
            self.assert_saves("write memory")
        self.assertNotIn("OLD", self.file.read_text())

    def test_a_file_for_each_daemon_is_saved_but_not_replaced_by_a_partial_frr_conf(self) -> None:
        self.file.unlink()
        self.assertEqual(self.execute("write memory").code, 0)
        with self.west.without_daemon("bgpd"):
            self.assert_saves("write memory")
            for path in self.etc.iterdir():
                path.chmod(0o644)
            self.assertRegex(self.execute("vtysh -w").text, ERASES + r"bgpd\.")
            self.assertFalse(self.file.exists())
            (self.etc / "vtysh.conf").write_text("no service integrated-vtysh-config\n")
            self.assertEqual(self.execute("write memory", "cli").code, 0)
        self.assertIn("router bgp", (self.etc / "bgpd.conf").read_text())

    def test_a_login_that_cannot_read_the_file_goes_by_watchfrr(self) -> None:
        for user in ("cli", "forced", "ops"):
            with self.subTest(user):
                self.given_saved(self.saved)
                self.file.chmod(0o600)
                self.assert_refused(self.execute("write memory", user), "Nothing was saved.*watchfrr must run")
                with self.watchfrr():
                    self.file.chmod(0o600)
                    with self.west.without_daemon("bgpd"):
                        self.assert_refused(self.execute("write memory", user), ERASES + r"bgpd\.")
                    self.file.chmod(0o600)
                    self.assert_saves("write memory", user)


if __name__ == "__main__":
    routers.main()
