"""Installs the build under an odd prefix, moves it, and uses it from there."""
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import jsonschema
import yaml

ROOT = Path(__file__).resolve().parents[2]
CORPUS = Path(os.environ.get("LABGATE_CORPUS", ROOT.parent / "shared" / "corpus"))
AS_USER = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] if os.geteuid() == 0 else []


class Loader(yaml.SafeLoader):
    """Editors read dates as text."""


Loader.add_constructor("tag:yaml.org,2002:timestamp", yaml.SafeLoader.construct_yaml_str)


class InstalledTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.folder.chmod(0o755)
        subprocess.run(["cmake", "--install", os.environ["LABGATE_BUILD"], "--prefix", cls.folder / "first"],
                       check=True, stdout=subprocess.DEVNULL)
        cls.prefix = (cls.folder / "first").rename(cls.folder / "my tööls")
        cls.share = cls.prefix / "share"

    def output(self, *command, cwd=None):
        cwd = cwd or self.folder
        environment = {**os.environ, "PATH": f"{self.prefix}/bin:{os.environ['PATH']}", "HOME": str(cwd)}
        run = subprocess.run(command, cwd=cwd, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                             stdin=subprocess.DEVNULL, text=True)
        self.assertEqual(run.returncode, 0, run.stdout)
        return run.stdout

    def test_the_examples_run_with_their_helpers(self):
        project = shutil.copytree(self.share / "labgate/examples/link-drain", self.folder / "project")
        project.chmod(0o777)
        shown = self.output(*AS_USER, "labgate", "plan", "run", "-m", "testing", "--lab", "topology.yaml", cwd=project)
        self.assertIn("failed=0", shown)
        self.assertIn("labgate-workbench", self.output("xvfb-run", "-a", "labgate-workbench", "--version"))

    def test_the_desktop_files_validate(self):
        self.assertEqual(self.output("desktop-file-validate", *self.share.glob("applications/*.desktop")), "")
        self.output("appstreamcli", "validate", "--no-net", *self.share.glob("metainfo/*.xml"))

    def test_the_man_page_has_every_verb(self):
        page = self.output("zcat", self.share / "man/man1/labgate.1.gz").replace("\\", "")
        verbs = [line.split()[0] for line in self.output("labgate", "--help").splitlines() if line.startswith("  ")]
        self.assertGreater(len(verbs), 20)
        self.assertEqual([verb for verb in verbs if f".SS &{verb}" not in page], [])

    def assert_completes(self, offers):
        self.assertEqual(offers("doc"), ["doctor"])
        self.assertEqual(offers("plan", "re"), ["reconcile", "relearn"])
        self.assertEqual(offers("test", "x.yaml", "--jun"), ["--junit"])

    def test_bash_completes_verbs_and_options(self):
        def offers(*words):
            script = 'source "$0"; COMP_WORDS=(labgate "$@"); COMP_CWORD=$#; _labgate; echo "${COMPREPLY[*]}"'
            return self.output("bash", "-c", script, self.share / "bash-completion/completions/labgate", *words).split()

        self.assert_completes(offers)
        self.assertEqual(offers("test", ""), [])

    def test_fish_completes_verbs_and_options(self):
        script = 'source $argv[1]; complete --do-complete "labgate $argv[2..]"'
        file = self.share / "fish/vendor_completions.d/labgate.fish"
        self.assert_completes(lambda *words: self.output("fish", "--no-config", "-c", script, "--", file,
                                                         *words).split())

    def test_zsh_completes_verbs_options_and_files(self):
        # Only an interactive zsh completes. In this one, ^X saves the line with all matches and exits.
        (self.folder / ".zshrc").write_text(f"""
            fpath=('{self.share}/zsh/vendor-completions' $fpath); autoload compinit; compinit -u -D
            all() {{ _main_complete; compstate[insert]=all }}; zle -C all complete-word all
            show() {{ zle all; print -r -- $BUFFER >~/completed; exit }}; zle -N show; bindkey ^X show""")
        (self.folder / "my-lab.yaml").touch()

        def offers(*words):
            script = 'zmodload zsh/zpty; zpty shell zsh -i; zpty -wn shell "labgate $*"$\'\\C-X\'; zpty -r shell'
            self.output("zsh", "-fc", script + " || true", "zsh", *words)
            return (self.folder / "completed").read_text().split()[len(words):]

        self.assert_completes(offers)
        self.assertEqual(offers("test", "my-"), ["my-lab.yaml"])

    def validator(self, kind):
        schema = json.loads((self.share / f"labgate/schemas/{kind}.schema.json").read_text())
        jsonschema.Draft7Validator.check_schema(schema)
        return jsonschema.Draft7Validator(schema)

    def test_schemas_accept_what_labgate_accepts(self):
        patterns = {"topology": ["examples/*/topology.yaml", "cassian/**/*.yaml"],
                    "testbed": ["huginn/**/testbed*.yaml"],
                    "plan": ["examples/*/test_plan/*.yaml", "huginn/**/plan*.yaml"],
                    "job": ["jobs/**/*.yaml"],
                    "compliance": ["examples/*/compliance/*.yaml"]}
        for kind, globs in patterns.items():
            validator = self.validator(kind)
            for file in (file for base in (ROOT / "resources", CORPUS) for glob in globs for file in base.glob(glob)):
                command = [self.prefix / "bin/labgate", "validate", "--kind", kind, file]
                if kind == "job" or subprocess.run(command, capture_output=True).returncode == 0:
                    with self.subTest(file=file.name):
                        validator.validate(yaml.load(file.read_text(), Loader))

    def test_schemas_refuse_mistakes(self):
        mistakes = {"topology": "{name: x, nodes: [{name: r1, type: router}]}",
                    "testbed": "{devices: {r1: {os: frr, connections: {cli: {protocol: ssh}}}}}",
                    "plan": "{test_cases: {A: {title: a}}}",
                    "job": "{archetype: gate, gather: {command: x}, apply: {exec: y}}",
                    "compliance": "{tests: [{name: a, severity: dire}]}"}
        for kind, text in mistakes.items():
            self.assertFalse(self.validator(kind).is_valid(yaml.load(text, Loader)), kind)


unittest.main()
