"""A link controller for with-routers: it takes real links down and up."""
import json
import subprocess
from http.server import BaseHTTPRequestHandler, HTTPServer

LINKS = {"west-north": ("north", "eth1"), "east-north": ("north", "eth2")}


def state_of(router, interface):
    shown = json.loads(subprocess.check_output(["ip", "-j", "-n", router, "link", "show", "dev", interface]))
    return "up" if "UP" in shown[0]["flags"] else "down"


class Handler(BaseHTTPRequestHandler):
    def answer(self, status, body):
        content = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def do_GET(self):
        self.answer(200, [{"id": name, "state": state_of(*port)} for name, port in LINKS.items()])

    def do_PUT(self):
        state = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["state"]
        if self.headers["Authorization"] != "Bearer controller-token-9" or state not in ("up", "down"):
            return self.answer(400, {"error": "refused"})
        router, interface = LINKS[self.path.removeprefix("/links/")]
        subprocess.check_call(["ip", "-n", router, "link", "set", "dev", interface, state])
        self.answer(200, {})


HTTPServer(("127.0.0.1", 8080), Handler).serve_forever()
