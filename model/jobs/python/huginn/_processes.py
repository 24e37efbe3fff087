"""The processes of one run.

guard             runs nobody's code, and ends all below it when Labgate hangs up or dies
  template        has imported the libraries that jobs turned out to use
    test
    host          has imported one job module, for its further tests
      test

Labgate has a socket to the template, to each host and to each test. It asks for a child by sending the child's end.
The parent keeps a copy of that end: it kills the child when Labgate hangs up, and writes there how the child ended.
"""
from __future__ import annotations

import contextlib
import gc
import importlib
import json
import os
import select
import signal
import socket
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ._loading import job_class, read_only, testbed_from
from ._test import Run, run_test
from ._texts import warm_up

PR_SET_CHILD_SUBREAPER = 36
HUNG_UP = select.POLLRDHUP
LONGEST_REQUEST = 1 << 17
SECONDS_TO_PRELOAD = 30


def _fork(work: Callable[[], None]) -> int:
    """The child leads a process group, and ends with its work."""
    gc.freeze()  # Or a collection in the child would copy every page.
    child = os.fork()
    if child:
        with contextlib.suppress(OSError):
            os.setpgid(child, child)
        return child
    try:
        os.setpgid(0, 0)
        work()
        os._exit(0)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def _kill_group(leader: int) -> None:
    with contextlib.suppress(OSError):
        os.killpg(leader, signal.SIGKILL)


class Children:
    """Makes the end of a child something that poll() sees."""

    def __init__(self) -> None:
        self.alarm, self._bell = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.signal(signal.SIGCHLD, lambda number, frame: None)
        signal.set_wakeup_fd(self._bell, warn_on_full_buffer=False)

    def disown(self) -> None:
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        os.close(self.alarm)
        os.close(self._bell)

    def ended(self) -> Iterator[tuple[int, int]]:
        with contextlib.suppress(BlockingIOError):
            os.read(self.alarm, 4096)
        with contextlib.suppress(ChildProcessError):
            while (child := os.waitpid(-1, os.WNOHANG))[0]:
                yield child[0], os.waitstatus_to_exitcode(child[1])


class Forker:
    """The template, or a host."""

    def __init__(self, control: socket.socket, run: Run) -> None:
        self.control = control
        self.run = run
        self.children = Children()
        self.lines: dict[int, socket.socket] = {}
        self.owners: dict[int, int] = {}
        self.events = select.poll()
        for descriptor in (control.fileno(), self.children.alarm):
            self.events.register(descriptor, select.POLLIN)

    def serve(self) -> None:
        while True:
            ready = {descriptor for descriptor, _ in self.events.poll()}
            for descriptor in ready.intersection(self.owners):
                _kill_group(self.owners[descriptor])
                self._unwatch(descriptor)
            if self.children.alarm in ready:
                for child, code in self.children.ended():
                    self._bury(child, code)
            if self.control.fileno() in ready and not self._take_request():
                return

    def _unwatch(self, descriptor: int) -> None:
        if self.owners.pop(descriptor, None):
            self.events.unregister(descriptor)

    def _bury(self, child: int, code: int) -> None:
        if line := self.lines.pop(child, None):
            _kill_group(child)
            self._unwatch(line.fileno())
            with line, contextlib.suppress(OSError):
                line.send(b'\n{"op": "ended", "code": %d}\n' % code, socket.MSG_DONTWAIT)
                line.shutdown(socket.SHUT_RDWR)

    def _take_request(self) -> bool:
        message, descriptors, _, _ = socket.recv_fds(self.control, LONGEST_REQUEST, 2)
        if not message:
            return False
        request = json.loads(message)
        if "libraries" in request:
            self._preload(request["libraries"])
        elif descriptors:
            line = socket.socket(fileno=descriptors[0])
            line.set_inheritable(False)
            child = _fork(lambda: self._become(request, line, descriptors[1:]))
            for output in descriptors[1:]:
                os.close(output)
            self.lines[child] = line
            self.owners[line.fileno()] = child
            self.events.register(line, HUNG_UP)
        return True

    @staticmethod
    def _preload(libraries: list[str]) -> None:
        # They have been imported once without trouble. If one hangs now, the guard starts a new template.
        signal.alarm(SECONDS_TO_PRELOAD)
        for name in libraries:
            with contextlib.suppress(BaseException):
                importlib.import_module(name)
        warm_up()
        signal.alarm(0)

    def _become(self, request: dict[str, Any], line: socket.socket, output: list[int]) -> None:
        self.children.disown()
        for other in (self.control, *self.lines.values()):
            other.close()
        if "job" not in request:
            return run_test(line, output[0], self.run)
        # After a failure each test tries again, and reports it.
        with contextlib.suppress(BaseException):
            job_class(self.run.project, **request["job"])
        Forker(line, self.run).serve()


def _own_children() -> Iterator[int]:
    for entry in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError), open(f"/proc/{entry}/stat", "rb") as status:
            if status.read().rpartition(b")")[2].split()[1:2] == [b"%d" % os.getpid()]:
                yield int(entry)


def _end_descendants() -> None:
    """Orphans become ours, so this goes on until there are none."""
    with contextlib.suppress(ChildProcessError):
        while True:
            children = list(_own_children())
            for child in children:
                _kill_group(child)
                with contextlib.suppress(OSError):
                    os.kill(child, signal.SIGKILL)
            for child in children or [-1]:
                os.waitpid(child, 0)


def guard(given: dict[str, Any]) -> None:
    run = Run(Path.cwd(), testbed_from(given["testbed"]), read_only(given["data_model"]))
    control = socket.socket(fileno=os.dup(0))
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    os.close(nowhere)
    sys.stdout, sys.stderr = (open(stream, "w", 1, "utf-8", "backslashreplace", closefd=False) for stream in (1, 2))
    with contextlib.suppress(ImportError):
        import ctypes
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    children = Children()

    def be_template() -> None:
        children.disown()
        Forker(control, run).serve()

    events = select.poll()
    events.register(control, HUNG_UP)
    events.register(children.alarm, select.POLLIN)
    template = _fork(be_template)
    while control.fileno() not in dict(events.poll()):
        if template in dict(children.ended()):
            template = _fork(be_template)
    _end_descendants()
    os._exit(0)
