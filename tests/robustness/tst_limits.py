"""Input past a limit is refused, and ordinary work is done, under a memory cap of 1 GB."""
import itertools
import shutil
import socket
import unittest

import oversized
import rig
from readers import READERS, plan_of, sample_project


class LimitsTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.project = cls.enterClassContext(sample_project())

    def test_each_limit_is_named(self):
        cases = itertools.chain(oversized.file_cases(self.project), oversized.other_cases(self.project))
        for name, command, refusal in cases:
            with self.subTest(name):
                shutil.rmtree(self.project / "imported", ignore_errors=True)
                finished = self.project.run(command, under=rig.CAPPED)
                self.assertIn(finished.code, (1, 2, 3), finished.text[:2000])
                self.assertTrue(refusal in finished.text, finished.text[:2000])

    def test_ordinary_files_fit(self):
        for reader in {reader.command: reader for reader in READERS}.values():
            with self.subTest(reader.command):
                self.assertIn(reader.shows, reader.result(self.project, under=rig.CAPPED).text)

    def test_a_file_just_within_the_limits_fits(self):
        self.project.put("large.yaml", plan_of("j") + "x: [" + "1," * (oversized.VALUES - 100) + "1]\n")
        self.project.must("validate --kind plan large.yaml", under=rig.CAPPED)

    def test_hundreds_of_devices_at_once_fit(self):
        names = [f"d{number}" for number in range(150)]
        connection = "{protocol: ssh, host: 127.0.0.1, port: 2223, timeout_transport: 0.2}"
        self.project.put("many.yaml", "credentials: {default: {username: u, password: p}}\ndevices:\n" + "".join(
            f"  {name}: {{os: linux, connections: {{c: {connection}}}}}\n" for name in names))
        self.project.put("each.yaml", "".join(f"- {{device: {name}, command: ip address}}\n" for name in names))
        with socket.create_server(("127.0.0.1", 2223), backlog=len(names)):
            finished = self.project.run("plan execute -t many.yaml --commands each.yaml", under=rig.CAPPED)
        self.assertEqual((finished.code, finished.text.count("No complete answer")), (1, len(names)), finished.text)


if __name__ == "__main__":
    rig.enter_namespaces()
    unittest.main()
