"""The real FRR routers of tests/support/plans/with-routers, seen directly, and projects that change them."""
import contextlib
import json
import os
import select
import subprocess
import sys
import unittest
from pathlib import Path

import rig

HOSTS = {"west": "192.168.77.11", "east": "192.168.77.12", "north": "192.168.77.13"}
RUN = "plan run -m testing --apply"


def main():
    if os.geteuid() != 0:
        print("SKIP: real routers need root.")
    elif "LABGATE_ROUTERS" not in os.environ:
        servers = rig.ROOT / "tests/support/devices/with-servers"
        os.execv(servers, [servers, rig.ROOT / "tests/support/plans/with-routers", *sys.orig_argv])
    else:
        unittest.main()


def testbed(options=""):
    return "credentials: {default: {username: ops, password: open-sesame-42}}\ndevices:\n" + "".join(
        f"  {name}: {{os: frr, connections: {{c: {{protocol: ssh, host: {host}, auth_strict_key: false{options}}}}}}}\n"
        for name, host in HOSTS.items())


def change_files(device, config, then=None, **phase):
    """A project that sends the lines to the device. `then` is the job of a second phase, which always runs."""
    job = {"version": 1, "archetype": "change", "eligible": "true", "apply": {"config": config}, "confirm": "true",
           "gather": {"command": "show version", "parse": "text", "objects": "{it: {a: 1}, other: {a: 2}}"}}
    phases = {"change": {"test_case_groups": ["change"], **phase}}
    cases = {"change": {"title": "The change", "job": "change.yaml", "target": {"devices": [device]}}}
    if then:
        phases["then"] = {"test_case_groups": ["then"], "depends_on": ["change"], "always": then == "undo"}
        cases["then"] = {"title": "What follows", "job": then, "target": {"devices": [device]}}
    plan = {"test_cases": cases, "test_case_groups": {name: {"tests": [name]} for name in cases},
            "scenarios": {"s": {"phases": phases}}}
    return {"testbed.yaml": testbed(), "change.yaml": json.dumps(job), "test_plan/plan.yaml": json.dumps(plan),
            "parameters/change.json": json.dumps({"devices": {device: {"values": {"it": {"a": 1}}}}})}


def results(project):
    """The newest run.json."""
    return json.loads(max((project / "results").glob("*/run.json"), key=os.path.getmtime).read_text())


class Router:
    def __init__(self, name):
        self.name = name
        self.folder = Path(os.environ["LABGATE_SERVERS"]) / name

    def vtysh(self, *lines):
        arguments = [word for line in lines for word in ("-c", line)]
        return subprocess.run(["vtysh", "--vty_socket", self.folder / "run", *arguments], check=True, text=True,
                              capture_output=True).stdout

    def configure(self, *lines):
        self.vtysh("configure terminal", *lines)

    def config(self):
        return self.vtysh("show running-config")

    def saved_config(self):
        return "".join(path.read_text() for path in (self.folder / "etc").glob("*.conf"))

    def has_timer(self):
        return any((self.folder / "tmp").glob("labgate-rollback-*/undo"))

    @contextlib.contextmanager
    def without_daemon(self, name):
        """vtysh takes a daemon whose socket is gone for one that is down."""
        socket = self.folder / f"run/{name}.vty"
        hidden = socket.rename(socket.with_suffix(".hidden"))
        try:
            yield
        finally:
            hidden.rename(socket)

    @contextlib.contextmanager
    def vtysh_replaced(self, script):
        """Whoever logs in gets this shell script for vtysh. Its /tmp is the folder that this yields."""
        path = self.folder / "bin/vtysh"
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        try:
            yield self.folder / "tmp"
        finally:
            path.unlink()


class Person:
    """Runs a command at a terminal."""

    def __init__(self, project, command):
        self.project = project
        self.terminal, other_end = os.openpty()
        project.hand_over(os.ttyname(other_end))
        self.process = project.start(command, stdin=other_end, stdout=other_end)
        os.close(other_end)
        self.seen = ""
        self.position = 0

    def read(self):
        assert select.select([self.terminal], [], [], rig.PATIENCE)[0], f"It waits after:\n{self.seen}"
        try:
            more = os.read(self.terminal, 65536).decode(errors="replace")
        except OSError:
            return False
        self.seen += more
        return bool(more)

    def await_words(self, words):
        while words not in self.seen[self.position:]:
            assert self.read(), f"It ended without printing '{words}':\n{self.finish().text}"
        self.position = self.seen.index(words, self.position) + len(words)

    def answer(self, question, answer):
        self.await_words(question)
        os.write(self.terminal, f"{answer}\n".encode())

    def finish(self):
        while self.read():
            pass
        os.close(self.terminal)
        finished = self.project.finish(self.process)
        return rig.Finished(finished.code, self.seen + finished.text)
