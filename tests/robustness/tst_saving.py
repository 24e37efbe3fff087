"""Whatever interrupts a save, each file that was there is afterwards the old one or a whole new one."""
import contextlib
import dataclasses
import errno
import itertools
import os
import subprocess
import unittest

import rig
from readers import COMPLY, OTHER_FILES, READERS, RUN, SAVED, plan_of

PAGE = 4096
# A compliance run first replaces the last reports with short ones, which say that it did not finish.
REPORT_ENDS = {"reports/compliance/junit.xml": b"</testsuites>", "reports/compliance/report.html": b"</html>",
               "reports/compliance/report.json": b"\n}", "reports/compliance/results.csv": b'"'}


@dataclasses.dataclass
class Saver:
    command: str
    # Runs once beforehand. By default that is the command itself, so that there is something to lose.
    first: str = ""
    files: dict = dataclasses.field(default_factory=dict)
    # Must work after each interruption.
    afterwards: str = ""
    # It takes too long to be interrupted at every point.
    boots: bool = False


STALE = {"parameters/T.json": '{"note": "mine", "devices": {"r1": {"values": {"asn": 1}}}}'}
SAVERS = [
    Saver("test live --junit junit.xml"),
    Saver("collect live"),
    Saver("gen topology.yaml"),
    Saver("preflight topology.yaml --out gaps.txt"),
    Saver(RUN, afterwards=RUN),
    Saver("plan run -m learning --accept -p run.yaml --lab live", first=RUN, files=STALE,
          afterwards="validate --kind parameters parameters/T.json"),
    Saver("plan reconcile --phase p -p run.yaml", first=RUN, files=STALE, afterwards="validate --kind plan run.yaml"),
    Saver(COMPLY, afterwards=COMPLY + " --compare last"),
    Saver("compliance poll --lab live", afterwards=SAVED),
    Saver("compliance init", first="doctor"),
    Saver("review review/lab.yaml --sign-off ops", boots=True),
    Saver("compare review/lab.yaml --captures review/saved", boots=True),
    Saver("import configs frr --out imported", first="doctor"),
    Saver("import pyats pyats.yaml --secrets variables --out imported", first="doctor"),
    Saver("export containerlab stub.yaml --out exported", first="doctor"),
]


class SavingTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.clean = OTHER_FILES | {reader.path: reader.text for reader in READERS if "~" not in reader.path}
        cls.project = cls.enterClassContext(rig.Project(cls.clean, disk="4m"))
        cls.project.must("up live.yaml")

    def prepare(self, saver):
        """The files before the command, and after an undisturbed run of it."""
        self.project.reset(self.clean | saver.files)
        self.project.run(saver.first or saver.command)
        before = self.project.files()
        self.project.must(saver.command)
        return before, self.project.files()

    def assert_nothing_lost(self, saver, before, after):
        now = self.project.files()
        for name, old in before.items():
            if name != "huginn.log" and name in after and now.get(name) != old:
                self.assertIn(name, now.keys())
                if name in REPORT_ENDS:
                    self.assertTrue(now[name].rstrip().endswith(REPORT_ENDS[name]), name)
                    continue
                # Times differ from run to run, and with them the length.
                self.assertAlmostEqual(len(now[name]), len(after[name]), delta=len(after[name]) // 20, msg=name)
        if saver.afterwards:
            self.project.must(saver.afterwards)

    @contextlib.contextmanager
    def free_pages(self, count):
        filler = self.project / "filler"
        with open(filler, "wb", buffering=0) as file:
            try:
                while True:
                    file.write(bytes(64 * PAGE))
            except OSError as error:
                self.assertEqual(error.errno, errno.ENOSPC)
            file.truncate(file.tell() - count * PAGE)
        try:
            yield
        finally:
            filler.unlink()

    def test_a_disk_that_fills_up(self):
        for saver in SAVERS:
            with self.subTest(saver.command):
                before, after = self.prepare(saver)
                for pages in [0] if saver.boots else itertools.count():
                    self.project.reset(before)
                    with self.free_pages(pages):
                        finished = self.project.run(saver.command)
                    self.assert_nothing_lost(saver, before, after)
                    if finished.code == 0:
                        self.assertGreater(pages, 0, finished.text)
                        break
                    self.assertIn(finished.code, (1, 2), finished.text)
                    self.assertIn("No space left", finished.text)

    def test_a_folder_that_is_read_only(self):
        for saver in SAVERS:
            with self.subTest(saver.command):
                before, _ = self.prepare(saver)
                self.project.reset(before)
                subprocess.run(["chmod", "-R", "a-w", self.project.folder], check=True)
                finished = self.project.run(saver.command)
                subprocess.run(["chmod", "-R", "u+w", self.project.folder], check=True)
                self.assertIn(finished.code, (1, 2), finished.text)
                self.assertRegex(finished.text, "Permission denied|is not writable")
                self.assertTrue(self.project.files() == before)

    def test_being_killed_at_each_write_and_each_rename(self):
        for saver in SAVERS:
            if saver.boots:
                continue
            before, after = self.prepare(saver)
            for calls in ("write", "/^rename"):
                with self.subTest(saver.command, calls=calls):
                    for count in itertools.count(1):
                        self.project.reset(before)
                        # LeakSanitizer cannot work under a tracer.
                        tracer = ["strace", "-qq", "-o", os.devnull, "-E", "LSAN_OPTIONS=detect_leaks=0", "-e", calls,
                                  "-e", f"inject={calls}:signal=KILL:when={count}"]
                        finished = self.project.run(saver.command, under=tracer)
                        self.assert_nothing_lost(saver, before, after)
                        if finished.code != -9:
                            break
                    self.assertEqual(finished.code, 0, finished.text)
                    self.assertTrue(count > 1 or calls != "write")

    def test_no_change_is_sent_that_the_journal_cannot_hold(self):
        job = ("{version: 1, archetype: change, gather: {command: show running-config, parse: text, objects:"
               " '{lo: {text: .}}'}, eligible: 'true', apply: {config: 'ip prefix-list SENT seq 5 permit any'},"
               " confirm: '.after.text | contains(\"SENT\")'}")
        self.project.reset(self.clean | {"run.yaml": plan_of("send.yaml"), "send.yaml": job,
                                         "parameters/T.json": '{"devices": {"r1": {"values": {"lo": {}}}}}'})
        with self.free_pages(0):
            finished = self.project.run(RUN + " --apply")
        self.assertIn("No space left", finished.text)
        self.assertNotIn("SENT", self.project.must("vty live r1 show running-config"))
        self.project.must(RUN + " --apply")
        self.assertIn("SENT", self.project.must("vty live r1 show running-config"))

    def test_output_that_cannot_be_written_is_no_success(self):
        self.project.reset(self.clean)
        with open("/dev/full", "wb") as full:
            finished = self.project.run("test live --json", stdout=full)
        self.assertEqual(finished.code, 1)
        self.assertIn("disk full", finished.text)


if __name__ == "__main__":
    rig.enter_namespaces()
    unittest.main()
