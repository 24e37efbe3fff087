"""No name, in any format, makes Labgate write outside its folders or adds a line to a config."""
import json
import re
import unittest

import rig
from readers import plan_of

# From the deepest folder that a name ends up in, one of these would land beside the project.
LEAVING = ["..", *("../" * levels + "out" for levels in (1, 2, 3, 5)), "x/../../../../out", "{base}/out"]
ADDING = ["x\nip route 203.0.113.0/24 blackhole", "x\rip route 203.0.113.0/24 blackhole"]
ADDED = re.compile(rb"(\A|[\r\n])ip route 203\.0\.113\.0/24")

ROUTER = {"name": "r1", "type": "frr", "asn": 1, "router_id": "192.0.2.1"}
RULES = {"version": 1, "selectors": [{"name": "all", "name_filter": "."}],
         "tests": [{"name": "t", "description": "d", "selectors": "all", "must_contain": "hostname"}]}
CHECK = {"name": "t", "kind": "exec", "src": "r1", "command": "ip address", "assertion": {"contains": "lo"}}
READING = {"version": 1, "archetype": "static", "gather": {"command": "ip -j address", "objects": "{n: length}"}}
LEARN = "plan run -m learning -p plan.yaml --lab live"


def topology(**keys):
    return {"name": "lab", "nodes": [ROUTER, ROUTER | {"name": "r2"}], "links": [], **keys}


def clab(name="lab", node="a", interface="eth1"):
    return {"name": name, "topology": {"nodes": {node: {"kind": "linux", "image": "frrouting/frr"},
                                                 "b": {"kind": "linux"}},
                                       "links": [{"endpoints": [f"{node}:{interface}", "b:eth1"]}]}}


def cases(name):
    """Where the name stands, the files, and the commands that would write it somewhere."""
    quoted = json.dumps(name)
    writing = ["gen t.yaml", "export containerlab t.yaml --out made"]
    policy = {"route_maps": [{"name": name, "entries": [{"seq": 1, "action": "permit"}]}]}
    host = {"name": "r1", "type": "linux"}
    yield "a lab", {"t.yaml": topology(name=name)}, [*writing, "test t.yaml"]
    yield "a node", {"t.yaml": topology(nodes=[ROUTER | {"name": name}])}, writing
    yield "an interface", {"t.yaml": topology(links=[{"endpoints": [f"r1:{name}", "r2:eth1"]}])}, writing
    yield "a segment", {"t.yaml": topology(links=[{"segment": name, "endpoints": ["r1:a", "r2:a"]}])}, writing
    yield "a route map", {"t.yaml": topology(nodes=[ROUTER | {"bgp": policy}])}, writing
    yield "a test", {"t.yaml": topology(nodes=[host], tests=[CHECK | {"name": name}])}, ["test t.yaml"]
    pair = {"nodes": [host, host | {"name": "r2"}], "links": [{"endpoints": ["r1:eth1", "r2:eth1"]}]}
    capture = [{"pcap_start": {"target": {"node": "r1", "iface": "eth1"}, "label": name}}, {"pcap_stop": {}}]
    yield "a scenario and its capture", {"t.yaml": topology(**pair, tests=[CHECK], scenarios=[
        {"id": name, "steps": [*capture, {"run": "t"}]}])}, ["test t.yaml --all-scenarios"]
    yield "a test case", {"plan.yaml": plan_of("job.yaml", quoted), "job.yaml": READING}, [LEARN]
    phased = plan_of("job.yaml").replace("  s:", f"  {quoted}:").replace("  p:", f"  {quoted}:")
    yield "a phase", {"plan.yaml": phased, "job.yaml": READING}, [LEARN]
    yield "a phase to reconcile", {"plans/plan.yaml": phased, "job.yaml": READING,
                                   "parameters/T.json": {"devices": {"r1": {"values": {"n": 0}}}}}, [
        "plan run -m testing -p plans --lab live", f"plan reconcile -p plans --phase '{name}'"]
    yield "a series", {"plan.yaml": plan_of("job.yaml"), "job.yaml": READING | {"archetype": "volatile", "series": name}
                       }, [LEARN, LEARN.replace("learning", "testing")]
    change = {"archetype": "change", "eligible": "true", "confirm": "true", "apply": {"config": "hostname {saved.to}"}}
    yield "a parameter", {"plan.yaml": plan_of("job.yaml"), "parameters/T.json": {
        "devices": {"r1": {"values": {"n": {"to": name}}}}}, "job.yaml": READING | change | {
        "gather": {"command": "ip -j address", "objects": "{n: {to: 1}}"}}}, [
        LEARN.replace("learning", "testing --apply"), "collect live"]
    connection = {"protocol": "ssh", "host": "127.0.0.1", "port": 2222}
    yield "a device", {"compliance/rules.yaml": RULES, "testbed.yaml": {
        "credentials": {"default": {"username": "u", "password": "p"}},
        "devices": {name: {"os": "frr", "connections": {"c": connection}}}}}, [
        "compliance poll -t testbed.yaml", "compliance run --saved", "import configs testbed.yaml --out made"]
    yield "a command's label", {"compliance/rules.yaml": RULES | {"commands": [
        {"name": "c", "label": name, "serializer": "text", "parameters": {"cli_command": "show version"}}]}}, [
        "compliance poll --lab live"]
    yield "a saved poll's folder", {"compliance/rules.yaml": RULES, ".labgate/compliance/state/polling_info.yaml": {
        "version": 1, "devices": {"r1": {"folder": name}}}}, ["compliance poll --lab live"]
    for part in ("name", "node", "interface"):
        yield f"containerlab's {part}", {"l.clab.yml": clab(**{part: name})}, [
            "import containerlab l.clab.yml --out made", "gen made/topology.yaml"]
    if name not in ADDING:
        yield "a hostname", {"frr/r1.conf": f"hostname {name}\nrouter bgp 1\n"}, ["import configs frr --out made"]


class NamesTest(unittest.TestCase):
    def test_names_stay_names(self):
        project = self.enterContext(rig.Project({"live.yaml": json.dumps(topology(name="live", nodes=[ROUTER]))}))
        rig.Project.hand_over(project.base)
        self.enterContext(rig.refusing_port(2222))
        project.must("up live.yaml")
        for name in ["harmless", *LEAVING, *ADDING]:
            name = name.format(base=project.base)
            for place, files, commands in cases(name):
                with self.subTest(place, name=name):
                    project.reset({path: each if isinstance(each, str) else json.dumps(each)
                                   for path, each in files.items()})
                    given = project.files()
                    runs = [project.run(command) for command in commands]
                    self.assertLessEqual({run.code for run in runs}, {0, 1, 2, 3}, runs)
                    written = {path: content for path, content in project.files().items() if path not in given}
                    # With a harmless name, the files must be good enough to get as far as writing.
                    self.assertTrue(name != "harmless" or (written and runs[0].code < 2), runs)
                    self.assertEqual({path.name for path in project.base.iterdir()},
                                     {project.folder.name, "home", "tmp"})
                    self.assertEqual([path for path in written if re.match(r"out\b|r\d/", path)], [])
                    self.assertEqual([path for path, content in written.items()
                                      if ADDED.search(content) and not path.endswith((".html", "notes.txt"))], [])


if __name__ == "__main__":
    rig.enter_namespaces()
    unittest.main()
