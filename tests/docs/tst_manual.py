"""Runs the manual's examples, among real routers, and checks its links."""
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ["LABGATE_BUILD"]) / "bin"
EXAMPLES = ROOT / "resources/examples"
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
# These pages' examples need a project that only their own tests build.
TESTED_ELSEWHERE = {"tutorial.md": "widgets/shell/tst_tutorial.cpp"}

TESTBED = """
credentials: {default: {username: ops, password: open-sesame-42}}
devices:
  sim: {os: sim, connections: {api: {protocol: http, scheme: http, host: 127.0.0.1, port: 8080}}}
""" + "".join(
    f"  {name}: {{os: frr, connections: {{cli: {{protocol: ssh, host: 192.168.77.{host}, auth_strict_key: false}}}}}}\n"
    for name, host in [("west", 11), ("east", 12), ("north", 13), ("r1", 11), ("r2", 12)])

FRAME = """
name: frame
nodes:
  - {name: r1, type: frr}
""" + "".join(f"  - {{name: {name}, type: host}}\n" for name in ["office", "server", "admin"]) + """\
  - {name: fw1, type: nft-fw}
  - {name: backup, type: frr}
links:
""" + "".join(f"  - endpoints: ['r1:eth{i}', '{name}:eth1']\n"
              for i, name in enumerate(["office", "server", "admin", "fw1", "backup"], 1))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class ManualTest(unittest.TestCase):
    def shell(self, command, codes=(0,)):
        environment = {**os.environ, "PATH": f"{BIN}:{os.environ['PATH']}", "HOME": str(self.folder), "EDITOR": "true"}
        run = subprocess.run(command, shell=True, cwd=self.folder, env=environment, stdin=subprocess.DEVNULL,
                             stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.assertIn(run.returncode, codes, f"{command}\n{run.stdout}")
        return run.stdout

    def put(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)
        return name

    def enter_project(self, page):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        example = "twin-core" if page.name in ("compliance.md", "expressions.md") else "link-drain"
        shutil.copytree(EXAMPLES / example, self.folder, dirs_exist_ok=True)
        shutil.copytree(self.folder / "configs", self.folder / "backups")
        self.put("testbed.yaml", TESTBED)
        self.put("commands.yaml", "- {device: r1, command: show version}\n")
        self.put("candidate/frr/west.conf", (EXAMPLES / "link-drain/configs/west.conf").read_text() + "! reviewed\n")
        if page.name == "README.md":
            self.shell("labgate compliance init")
        if page.name == "devices.md":
            self.put("topology.yaml", BLOCK.search((ROOT / "docs/topology.md").read_text())[2])

    def run_command(self, line):
        words = shlex.split(line, comments=True)
        if words[0] == "labgate" and re.search(r"https://|changes/|\.clab\.|pyats", line):
            # It needs something of the reader's. The parser refuses an unknown option before it prints its help.
            self.shell(shlex.join([*words, "--help"]))
        elif words[0] in ("labgate", "echo", "$EDITOR"):
            # A verdict may be either; 2 means that the example is not understood.
            self.shell(line, codes=(0, 1))
        else:
            for word in words:
                if re.match(r"(packaging|tests|translations|\.ci)/", word):
                    self.assertTrue((ROOT / word).exists(), word)

    def run_data(self, text):
        data = yaml.safe_load(text)
        keys = set(data) if isinstance(data, dict) else set()
        if data is None:
            return
        if isinstance(data, list) and "device" in data[0]:
            self.shell(f"labgate plan execute -t testbed.yaml --commands {self.put('example.yaml', text)}")
        elif isinstance(data, list):
            self.shell("labgate validate " + self.put("example.yaml", f"{FRAME}tests:\n{text}"))
        elif "nodes" in keys and "name" in keys:
            self.shell("labgate validate " + self.put("example.yaml", text))
        elif "devices" in keys:
            self.shell("SIM_TOKEN=x labgate validate --kind testbed " + self.put("example.yaml", text))
        elif "scenarios" in keys:
            self.shell("labgate validate --kind plan " + self.put("example.yaml", text))
        elif "archetype" in keys:
            self.put("example.yaml", text)
            self.run_test_cases({"T": {"title": "t", "job": "example.yaml"}}, "learning")
        elif "test_cases" in keys:
            self.shell("labgate compliance init")
            self.run_test_cases(data["test_cases"], None)
        elif keys & {"selectors", "serializers"}:
            if "TTP" in text and "LABGATE_PYTHON_PATH" not in os.environ:
                self.skipTest("It needs TTP.")
            self.put("own/compliance/ios.ttp", "hostname {{ name }}\n")
            self.put("own/compliance/rules.yaml", yaml.safe_dump({"version": 1, **data}))
            self.shell("labgate validate --kind compliance own")
        elif "topics" in keys:
            self.put(".config/labgate/readers/vrp.yaml", text)
            output = self.put("output.txt", "S 192.0.2.0/24 via 198.51.100.1\n")
            said = self.shell(f"labgate state --parse {output} --platform vrp --command 'show ip route'")
            self.assertIn("static", said)
        elif "extends" in keys:
            self.put(".config/labgate/profiles/own.yaml", text)
            self.put("example.yaml", TESTBED.replace("os: frr", "os: own"))
            said = self.shell("labgate plan execute -t example.yaml --device r1 -c reboot --no-prompt", codes=(1,))
            self.assertIn("not on the list of read-only commands for own", said)
        elif "marks" in keys:
            self.shell("labgate review topology.yaml --marks " + self.put("example.yaml", text), codes=(0, 1))
        elif keys & {"jobs", "gate"}:
            for line in re.findall(r"labgate test .*", text):
                self.shell(line)
        else:
            # A part of a topology: its keys must be known, whatever else it lacks.
            whole = yaml.safe_dump({**yaml.safe_load(FRAME), **data})
            self.assertNotIn("Unknown", self.shell("labgate validate " + self.put("example.yaml", whole), codes=(0, 2)))

    def run_test_cases(self, cases, mode):
        self.put("plan.yaml", yaml.safe_dump({"test_cases": cases, "test_case_groups": {"g": {"tests": list(cases)}},
                                              "scenarios": {"s": {"phases": {"p": {"test_case_groups": ["g"]}}}}}))
        self.shell(f"labgate plan {'run -m ' + mode if mode else 'validate'} -p plan.yaml --lab topology.yaml")

    def run_python(self, text):
        if "huginn" in text:
            self.put("jobs/example.py", text)
            self.run_test_cases({"T": {"title": "t", "job": "jobs/example.py"}}, "learning")
            return
        self.put("devices.json", '{"r1": {"state": {"config": {}}}}')
        evaluate = "labgate compliance eval --devices devices.json --device r1 "
        if "__all__" in text:
            self.shell(evaluate + f"--name-set {self.put('set.py', text)} -- 'inside(\"10.0.0.1\", \"10.0.0.0/8\")'")
        else:
            self.shell(evaluate + "-- " + shlex.quote(text))

    def test_examples(self):
        for page in PAGES:
            if page.name in TESTED_ELSEWHERE:
                self.assertIn(page.name, (ROOT / "tests" / TESTED_ELSEWHERE[page.name]).read_text())
                continue
            self.enter_project(page)
            for language, text in BLOCK.findall(page.read_text()):
                with self.subTest(page=page.name, example=text[:60]):
                    if language == "sh":
                        for line in filter(str.strip, text.replace("\\\n", " ").splitlines()):
                            self.run_command(line)
                    elif text.startswith("$ "):
                        self.run_command(text[2:].splitlines()[0])
                    elif language == "python":
                        self.run_python(text)
                    elif language == "yaml" or re.match(r"- |\w+:( |\n)", text):
                        self.run_data(text)

    def test_links(self):
        for page in PAGES:
            for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", page.read_text())):
                with self.subTest(page=page.name, link=f"{target}#{anchor}"):
                    linked = page.parent / target if target else page
                    self.assertTrue(linked.exists())
                    self.assertTrue(not anchor or anchor in anchors(linked))

    def test_every_page_is_in_the_index_and_every_verb_on_a_page(self):
        self.assertEqual([page.name for page in PAGES[1:] if f"docs/{page.name}" not in PAGES[0].read_text()], [])
        overview = subprocess.check_output([BIN / "labgate", "--help"], text=True)
        verbs = re.findall(r"^  ([a-z]+(?: [a-z]+)?)\b", overview, re.MULTILINE)
        reference = (ROOT / "docs/cli.md").read_text()
        patterns = {verb: "`(labgate )?" + verb.replace(" ", r" (\S*\|)?") + r"\b" for verb in verbs}
        self.assertEqual([verb for verb, pattern in patterns.items() if not re.search(pattern, reference)], [])


if os.geteuid() != 0:
    sys.exit(print("SKIP: real routers need root."))
if "LABGATE_ROUTERS" not in os.environ:
    rigs = [ROOT / "tests/support/devices/with-servers", ROOT / "tests/support/plans/with-routers"]
    os.execv(rigs[0], [*rigs, sys.executable, "-B", *sys.argv])
unittest.main()
