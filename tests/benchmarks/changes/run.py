#!/usr/bin/python3
"""Times a change and its undo on a real FRR router over SSH, against Netmiko and against `vtysh -f`.

It needs root. The baselines only send: they read no config, keep no journal and start no timer.
"""
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import netmiko
from measuring import LABGATE, ROOT, project, seconds

sys.path.append(str(ROOT / "tests/robustness"))
import routers  # noqa: E402

ROUNDS = 3


def by_labgate(lines):
    with project():
        for name, text in routers.change_files("west", "\n".join(lines)).items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(text)
        return seconds([LABGATE, *routers.RUN.split()]), seconds([LABGATE, "plan", "undo", "last", "--apply"])


def by_netmiko(lines):
    with netmiko.ConnectHandler(device_type="cisco_ios", host=routers.HOSTS["west"], username="cli",
                                password="open-sesame-42") as connection:
        connection.send_config_set(lines)


def by_file(lines):
    ssh = ["ssh", "-i", os.environ["LABGATE_SERVERS"] + "/key", "-o", "StrictHostKeyChecking=no", "-o",
           "UserKnownHostsFile=/dev/null", "ops@" + routers.HOSTS["west"]]
    subprocess.run([*ssh, "cat >/tmp/lines; vtysh -f /tmp/lines"], input="\n".join(lines) + "\n", text=True,
                   capture_output=True, check=True)


def baseline(send, lines):
    start = time.monotonic()
    send(lines)
    took = time.monotonic() - start
    west = routers.Router("west")
    assert west.config().count("prefix-list NEW") == len(lines)
    west.configure("no ip prefix-list NEW")
    return took


def main():
    if "LABGATE_ROUTERS" not in os.environ:
        servers = ROOT / "tests/support/devices/with-servers"
        os.execv(servers, [servers, ROOT / "tests/support/plans/with-routers", *sys.orig_argv])
    print("lines   change     undo  Netmiko  vtysh -f")
    for count in (1, 100, 500):
        lines = [f"ip prefix-list NEW seq {i + 1} permit 10.{i // 256}.{i % 256}.0/24" for i in range(count)]
        rounds = [(*by_labgate(lines), baseline(by_netmiko, lines), baseline(by_file, lines)) for _ in range(ROUNDS)]
        print(f"{count:5}", *(f"{statistics.median(times):8.2f}" for times in zip(*rounds)), flush=True)


main()
