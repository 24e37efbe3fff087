"""client.py asyncssh|netmiko|netmiko-tuned FOLDER: the work, as an engineer would script it with that library."""
import json
import sys
from pathlib import Path

FOLDER = Path(sys.argv[2])
WORK = json.loads((FOLDER / "work.json").read_text())
LOGIN = {key: WORK[key] for key in ("port", "username", "password")}
KNOWN_HOSTS = str(FOLDER / "known_hosts")


def with_asyncssh():
    import asyncio
    import asyncssh

    known_hosts = asyncssh.read_known_hosts(KNOWN_HOSTS)

    async def poll(host):
        async with asyncssh.connect(host, known_hosts=known_hosts, client_keys=None, **LOGIN) as connection:
            shell = await connection.create_process(term_type="vt100")
            await shell.stdout.readuntil("r1#")
            answers = []
            for command in ["terminal length 0", *WORK["commands"]]:
                shell.stdin.write(command + "\n")
                answers.append(await shell.stdout.readuntil("r1#"))
            return "".join(answers)

    async def poll_all():
        return await asyncio.gather(*map(poll, WORK["hosts"]))

    return asyncio.run(poll_all())


def with_netmiko(tuned):
    import concurrent.futures
    import netmiko

    def poll(host):
        with netmiko.ConnectHandler(device_type="cisco_ios", host=host, fast_cli=tuned, ssh_strict=True,
                                    alt_host_keys=True, alt_key_file=KNOWN_HOSTS, **LOGIN) as connection:
            prompt = "r1#" if tuned else None
            return "\n".join(connection.send_command(command, expect_string=prompt) for command in WORK["commands"])

    with concurrent.futures.ThreadPoolExecutor(len(WORK["hosts"])) as pool:
        return list(pool.map(poll, WORK["hosts"]))


print("\n".join(with_asyncssh() if sys.argv[1] == "asyncssh" else with_netmiko(sys.argv[1] == "netmiko-tuned")))
