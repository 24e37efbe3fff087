"""The translation catalogues are complete, and no result depends on the language."""
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
LABGATE = Path(os.environ["LABGATE_BUILD"]) / "bin" / "labgate"


def placeholders(text):
    return set(re.findall(r"%L?[0-9n]", text))


class CataloguesTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def german(self, *words):
        environment = {**os.environ, "LANGUAGE": "de", "LC_ALL": "de_DE.UTF-8"}
        run = subprocess.run([LABGATE, *words], cwd=self.folder, env=environment, capture_output=True, text=True)
        return run.stdout + run.stderr

    def test_every_string_of_the_source_is_translated(self):
        catalogues = [shutil.copy(path, self.folder) for path in ROOT.glob("translations/*.ts")]
        subprocess.run([ROOT / "translations/update", *catalogues], check=True)
        for catalogue in catalogues:
            messages = list(ElementTree.parse(catalogue).iter("message"))
            self.assertGreater(len(messages), 1000)
            wrong = []
            for message in messages:
                source, translation = message.findtext("source"), message.find("translation")
                texts = [form.text for form in translation] or [translation.text]
                if translation.get("type") or any(not t or placeholders(t) != placeholders(source) for t in texts):
                    wrong.append(source)
            self.assertEqual(wrong, [], "Run translations/update, and translate these.")

    def test_help_and_problems_are_translated(self):
        self.assertIn("Aufruf: labgate", self.german("--help"))
        (self.folder / "t.yaml").write_text("name: x\nnodes: [{name: r1}]\nlinks: []\n")
        self.assertIn("'type' fehlt", self.german("validate", "t.yaml"))

    def test_result_files_are_not(self):
        shutil.copytree(ROOT / "resources/examples/link-drain", self.folder, dirs_exist_ok=True)
        with (self.folder / "topology.yaml").open("a") as topology:
            topology.write("  - {name: wrong, kind: invariant, type: route_present, node: west, prefix: 9.0.0.0/8}\n")
        self.german("test", "topology.yaml")
        self.german("plan", "run", "-m", "testing", "--lab", "topology.yaml")
        self.assertIn("a route to 9.0.0.0/8", (self.folder / "labs/clab-link-drain/results.json").read_text())
        self.assertIn("Testing run", (self.folder / "reports/latest/index.html").read_text())


unittest.main()
