"""One project with a small file for every reader, and a command whose result shows what was read."""
import contextlib
import dataclasses
import re
import shutil

from rig import Project, refusing_port


@dataclasses.dataclass
class Reader:
    path: str
    text: str
    command: str
    # Something from the file that the result must hold, or the comparison would prove nothing.
    shows: str
    # A folder that the command writes, and that counts as part of the result.
    writes: str = ""
    # Sections with nothing in them, to append.
    empty_sections: str = ""
    # What refuses the empty file, where that is not its own name. None if it means "nothing here".
    when_empty: str | None = ""
    # Here "1" and 1 are different data.
    is_typed: bool = False
    # It is copied into the result as it stands.
    is_copied: bool = False
    megabytes: int = 32

    @property
    def syntax(self):
        return self.path.rpartition(".")[2].replace("yml", "yaml")

    def result(self, project, **how):
        """The exit code and the text, without what differs from run to run."""
        if self.writes:
            shutil.rmtree(project / self.writes, ignore_errors=True)
        finished = project.run(self.command, **how)
        if self.writes:
            for path in sorted((project / self.writes).rglob("*")):
                if path.is_file() and not (self.is_copied and path.suffix == "." + self.syntax):
                    finished.text += path.read_text()
        finished.text = re.sub(r"[\d.]+ m?s\b|\d{4}-\w+-\d\d[-T ][\w:.+-]+", "", finished.text)
        return finished


ROUTER = """\
hostname r1
interface lo
 description Zürich
 ip address 192.0.2.1/32
exit
router bgp 65001
 bgp router-id 192.0.2.1
exit
"""


def loads(node, command, line, lab="one"):
    """A topology of one node, whose only test is that it has taken the line."""
    return (f"name: {lab}\nnodes: [{node}]\nlinks: []\n"
            f"tests: [{{name: loaded, kind: exec, src: r1, command: '{command}', assertion: {{matches: '{line}'}}}}]\n")


def plan_of(job, test="T"):
    return (f"test_cases:\n  {test}:\n    title: Prüfung\n    job: {job}\n"
            f"test_case_groups:\n  g:\n    tests: [{test}]\n"
            "scenarios:\n  s:\n    phases:\n      p:\n        test_case_groups: [g]\n")


RUNNING_CONFIG = 'vtysh -c "show running-config"'
PLAIN_ROUTER = "{name: r1, type: frr, asn: 65001, router_id: 192.0.2.1}"
OTHER_FILES = {
    "live.yaml": loads("{name: r1, type: frr, config: live.conf}", RUNNING_CONFIG, "bgp", "live"),
    "live.conf": ROUTER,
    "frr/r2.conf": "hostname r2\ninterface eth1\n ip address 10.9.0.1/31\n",
    "router.yaml": loads("{name: r1, type: frr, config: Zürich.conf}", RUNNING_CONFIG, r"description Zürich\n"),
    "firewall.yaml": loads("{name: r1, type: nft-fw, ruleset: fw.nft}", "nft list ruleset", "dport 8443"),
    "changed.yaml": loads(PLAIN_ROUTER, RUNNING_CONFIG, r"description Zürich\n"),
    "review/lab.yaml": f"name: reviewed\nnodes: [{PLAIN_ROUTER}]\nlinks: []\n",
    "review/change/frr/r1.conf": "ip prefix-list UNUSED seq 5 permit 10.0.0.0/8\n",
    "review/saved/r1/show_ip_route.json": '{"192.0.2.1/32": [{"prefix": "192.0.2.1/32", "protocol": "connected", '
                                          '"selected": true, "nexthops": [{"active": true, "interfaceName": "lo"}]}]}',
    "stub.yaml": """\
name: stub
nodes:
  - {name: r1, type: frr, asn: 65001, router_id: 192.0.2.1, bgp: {neighbors: [{peer: isp, remote_as: 64500}]}}
  - {name: isp, type: stub, asn: 64500, table: table.json}
links: [{endpoints: ["r1:eth1", "isp:eth1"]}]
""",
    "own-os.yaml": "credentials: {default: {username: u, password: p}}\n"
                   "devices: {r1: {os: own, connections: {c: {protocol: ssh, host: 127.0.0.1, port: 2222}}}}\n",
    "own-commands.yaml": "[{device: r1, command: display this}, {device: r1, command: show that}]\n",
    "python.yaml": plan_of("jobs/own.py", "P"),
    "run.yaml": plan_of("jobs/own.yaml") + "data_model: {path: model}\n",
    ".labgate/compliance/state/r1/config.txt": ROUTER,
}

GENERATE = "gen topology.yaml"
RUN = "plan run -m testing -p run.yaml --lab live"
COMPLY = "compliance run --source saved"
SAVED = "compliance run --saved --test site --test described"
READERS = [
    Reader("topology.yaml", """\
name: two
intent: Prüfung
packs: [own]
nodes:
  - name: r1
    type: frr
    asn: 65001
    router_id: 192.0.2.1
    bgp:
      neighbors: [{peer: r2, remote_as: 65002}]
  - {name: r2, type: frr, asn: 65002, router_id: 192.0.2.2}
links:
  - endpoints: ["r1:eth1", "r2:eth1"]
""", GENERATE, "remote-as 65002", writes="labs/clab-two", empty_sections="tests:\nscenarios:\n"),
    Reader("packs/own.yaml", """\
tests:
  - name: größe
    kind: ping
    src: r1
    dst: r2
    count: 3
""", GENERATE, "größe", writes="labs/clab-two", empty_sections="purpose:\n"),
    Reader("Zürich.conf", ROUTER, "test router.yaml", "✔ loaded", when_empty=None),
    Reader("fw.nft", """\
table inet filter {
  chain forward {
    tcp dport 8443 accept
  }
}
""", "test firewall.yaml", "✔ loaded", when_empty=None),
    Reader("candidate/frr/r1.conf", ROUTER, "test changed.yaml --candidate-config candidate", "✔ loaded"),
    Reader("review/lab.review.yaml", """\
version: 1
change:
  candidate_config: change
""", "review review/lab.yaml", "UNUSED", empty_sections="marks:\nsign_off:\n", when_empty="Name the change"),
    Reader("testbed.yaml", """\
credentials:
  default: {username: jürgen}
devices:
  Zürich-1:
    os: frr
    connections:
      cli: {protocol: ssh, host: 127.0.0.1, port: 2222}
""", "plan validate --json -p plan.yaml", "Zürich-1", empty_sections="    groups:\n    metadata:\n"),
    Reader("~/.config/labgate/profiles/own.yaml", """\
version: 1
extends: ios
read_only:
  - display .+
""", "plan execute -t own-os.yaml --commands own-commands.yaml --no-prompt", "display this\nr1: Cannot connect",
           empty_sections="set_up:\n"),
    Reader("commands.yaml", """\
- device: r1
  command: show running-config
""", "plan execute --lab live --commands commands.yaml", "router bgp 65001"),
    Reader("plan.yaml", plan_of("frr/version/verify_hostname", "Größe") + """\
        strategy: {parallel: {maximum: 2}}
""", "plan validate --json -p plan.yaml", "Größe", empty_sections="        depends_on:\ndata_model:\n"),
    Reader("pyproject.toml", """\
[tool.huginn]
  test_plan = "plan.yaml"
""", "plan validate --json", "Größe", empty_sections="[tool.huginn.plugins]\n", when_empty=None),
    Reader("model/sites.yaml", """\
site:
  name: Zürich
  floors: 3
""", RUN, "passed=1", empty_sections="spare:\n", when_empty=None, is_typed=True),
    Reader("jobs/own.yaml", """\
version: 1
archetype: static
gather:
  command: show running-config
  template: own.textfsm
  objects: '{asn: .[0].ASN, site: $model.site}'
""", RUN, "passed=1", empty_sections="knobs:\n"),
    Reader("jobs/own.textfsm", """\
Value ASN (\\d+)

Start
  ^router bgp ${ASN} -> Record
""", RUN, "passed=1", when_empty="needs a template"),
    Reader("jobs/own.py", """\
from huginn import ResultStatus, TestCase

class Own(TestCase):
  async def setup(self, context): pass
  async def cleanup(self, context): pass
  async def test(self, context):
    context.results.add_result(ResultStatus.PASSED if len("Zürich") == 6 else ResultStatus.FAILED, "Read")
""", "plan run -m testing -p python.yaml --lab live", "passed=1"),
    Reader("parameters/T.json", """\
{
  "devices": {"r1": {"values": {"asn": 65001, "site": {"name": "Zürich", "floors": 3}}}}
}
""", RUN, "passed=1"),
    Reader("compliance/rules.yaml", """\
version: 1
devices: [{name: r1, site: Zürich}]
selectors: [{name: all, name_filter: .}]
name_sets: [{name: helpers, description: Helpers, global: true, file: helpers.py}]
serializers: [{name: asn, method: TEXTFSM, file: asn.textfsm}]
commands: [{name: bgp, label: bgp, serializer: asn, parameters: {cli_command: show bgp}}]
tests:
  - name: described
    description: Prüfung
    selectors: all
    within: interface lo
    must_contain: description Zürich
  - {name: site, description: d, selectors: all, expression: device.serial != 'x' and device.site.name == 'Zürich'}
  - {name: asn, description: d, selectors: all, file: asn.expression}
""", COMPLY, "3 passed", empty_sections="waivers:\ndata_sources:\n"),
    Reader("compliance/helpers.py", """\
__all__ = ["first"]

def first(records):
  return records[0]
""", COMPLY, "3 passed", when_empty="helpers did not load"),
    Reader("compliance/asn.expression", "(first(device.state.bgp).ASN\n  == '65001')\n", COMPLY, "3 passed",
           when_empty="expression is empty"),
    Reader("compliance/asn.textfsm", "Value ASN (\\d+)\n\nStart\n  ^local AS ${ASN} -> Record\n", COMPLY, "3 passed",
           when_empty="needs a template"),
    Reader("saved/r1/config.txt", ROUTER, COMPLY, "3 passed", when_empty="config is empty"),
    Reader("saved/r1/bgp.txt", "local AS 65001\n", COMPLY, "3 passed", when_empty=None),
    Reader("saved/polling_info.yaml", """\
polled_at: '2027-01-01T00:00:00Z'
errors:
  - {device: r9, error: Zürich does not answer}
""", COMPLY, "3 passed", when_empty=None),
    Reader(".labgate/compliance/state/polling_info.yaml", """\
version: 1
source: Zürich
devices:
  r1:
    folder: r1
    polled_at: '2027-01-01T00:00:00Z'
    outputs: {config: {command: show running-config}}
""", SAVED, "2 passed", empty_sections="errors:\n", when_empty="no finished poll"),
    Reader(".labgate/compliance/state/devices.json", '{\n  "r1": {"platform": "frr"}\n}\n', SAVED, "2 passed"),
    Reader("devices.json", '{\n  "r1": {"state": {"config": {"site": "Zürich", "mtu": 9000}}}\n}\n',
           "compliance eval --devices devices.json --device r1 -- 'device.config.mtu == 9000 and device.config.site'",
           "Zürich", is_typed=True),
    Reader("table.json", """\
{
  "routes": {"198.51.100.0/24": [{"path": "64500 64999", "metric": 77}]}
}
""", "export containerlab stub.yaml --out exported", "metric 77", writes="exported", megabytes=256),
    Reader("frr/r1.conf", ROUTER + "interface eth7\n ip address 10.9.0.0/31\n", "import configs frr --out imported",
           "r1:eth7", writes="imported", is_copied=True, when_empty=None),
    Reader("lab.clab.yml", """\
name: clab
topology:
  nodes:
    a: {kind: linux, image: alpine}
    b: {kind: linux, image: alpine}
  links:
    - {endpoints: ["a:eth1", "b:eth7"], mtu: 1400}
""", "import containerlab lab.clab.yml --out imported", "b:eth7", writes="imported",
           empty_sections="  kinds:\n"),
    Reader("pyats.yaml", """\
devices:
  r1:
    os: iosxe
    credentials: {default: {username: jürgen}}
    connections:
      cli: {protocol: ssh, ip: 192.0.2.1, port: 2222}
""", "import pyats pyats.yaml --secrets variables --out imported", "2222", writes="imported",
           empty_sections="testbed:\n"),
]


@contextlib.contextmanager
def sample_project():
    """Needs rig.enter_namespaces()."""
    files = OTHER_FILES | {reader.path: reader.text for reader in READERS}
    with Project(files) as project, refusing_port(2222):
        project.must("up live.yaml")
        yield project


@contextlib.contextmanager
def saved_as(project, reader, content):
    project.put(reader.path, content)
    try:
        yield
    finally:
        project.put(reader.path, reader.text)
