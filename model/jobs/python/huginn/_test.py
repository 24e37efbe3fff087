"""One test, in a process of its own."""
from __future__ import annotations

import asyncio
import contextlib
import faulthandler
import gc
import io
import os
import socket
import sys
import traceback
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ._engine import engine, in_cleanup
from ._loading import ImportWatch, extend_path, job_class
from ._stopping import Stopper, is_of_the_job
from .brokers import Broker
from .context import Context
from .enums import BrokerType, ExecutionMode
from .models import Testbed
from .testcase import LearningTestCase, TestCase

SECONDS_FOR_THREADS = 5


@dataclass
class Run:
    """What all tests inherit."""
    project: Path
    testbed: Testbed
    data_model: Any


def _without_our_frames(shown: traceback.TracebackException | None) -> None:
    if shown:
        shown.stack[:] = [frame for frame in shown.stack if is_of_the_job(frame.filename)]
        for inner in (shown.__cause__, shown.__context__, *(getattr(shown, "exceptions", None) or ())):
            _without_our_frames(inner)


def _report(error: BaseException, stage: str) -> None:
    shown = traceback.TracebackException.from_exception(error)
    _without_our_frames(shown)
    name = type(error).__name__
    engine.tell("raised", stage=stage, message=f"{name}: {shown}" if str(shown) else name,
                traceback="".join(shown.format()), is_cancellation=isinstance(error, asyncio.CancelledError),
                is_missing_module=isinstance(error, ModuleNotFoundError))


def _stop_at_own_connection(event: str, arguments: tuple[Any, ...]) -> None:
    """What a job sends by itself cannot be shown, so a dry run ends there."""
    if event in ("socket.connect", "socket.sendto", "subprocess.Popen", "os.system"):
        engine.tell("reached_out")
        raise asyncio.CancelledError


def _context_of(test: dict[str, Any], run: Run, job: TestCase) -> Context:
    brokers = list(job.required_brokers)
    return Context(**test["context"], mode=ExecutionMode(test["mode"]), testbed=run.testbed,
                   targets=[run.testbed.devices[name] for name in test["targets"]],
                   broker=Broker(BrokerType.HTTP if brokers == [BrokerType.HTTP] else None),
                   output_dir=Path(test["output_dir"]), data_model=run.data_model)


async def _work(job: TestCase, context: Context) -> None:
    await job.setup(context)
    await job.test(context)


async def _clean_up(job: TestCase, context: Context, threads: ThreadPoolExecutor) -> None:
    in_cleanup.set(True)
    if unwinding := {task for task in engine.unwinding if task and not task.done()}:
        await asyncio.wait(unwinding)
    if engine.is_stopped and type(job).cleanup is not TestCase.cleanup:
        # A request that a thread is still making must not overtake the one that takes it back.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor())
        await asyncio.wait([asyncio.create_task(asyncio.to_thread(threads.shutdown))], timeout=SECONDS_FOR_THREADS)
    await job.cleanup(context)


def _perform(job: TestCase, context: Context, stopper: Stopper) -> None:
    loop = asyncio.new_event_loop()
    asyncio.set_event_loop(loop)
    threads = ThreadPoolExecutor(max_workers=64)
    loop.set_default_executor(threads)

    async def guarded(step: Coroutine[Any, Any, None], stage: str) -> None:
        # In the task, since a cancelled one hands on no traceback, and SystemExit would end the loop.
        try:
            await step
        except BaseException as error:
            engine.is_stopped = True
            _report(error, stage)

    def drive(step: Coroutine[Any, Any, None], stage: str) -> None:
        stopper.task = loop.create_task(guarded(step, stage))
        try:
            loop.run_until_complete(stopper.task)
        except BaseException as error:
            engine.is_stopped = True
            _report(error, stage)

    drive(_work(job, context), "test")
    engine.begin_cleanup()
    drive(_clean_up(job, context, threads), "cleanup")


def _flush_files() -> None:
    """The process ends without finalizing, which would take longer than most tests do."""
    for each in (sys.stdout, sys.stderr, *gc.get_objects()):
        if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            with contextlib.suppress(Exception):
                each.flush()


def run_test(line: socket.socket, output: int, run: Run) -> None:
    for stream in (1, 2):
        os.dup2(output, stream)
    os.close(output)
    faulthandler.enable(2, all_threads=False)
    test = engine.connect(line)
    stopper = Stopper()
    try:
        engine.tell("began", process=os.getpid())
        extend_path(run.project, test["job"]["file"])
        watch = ImportWatch()
        kind = job_class(test["job"], run.project)
        engine.tell("imported", can_fork=watch.can_fork(), libraries=watch.libraries(run.project),
                    has_cleanup=kind.cleanup is not TestCase.cleanup)
        if test["is_dry_run"]:
            sys.addaudithook(_stop_at_own_connection)
        job = kind()
        context = _context_of(test, run, job)
    except BaseException as error:
        _report(error, "import")
    else:
        engine.listen()
        if context.mode == ExecutionMode.LEARNING and not isinstance(job, LearningTestCase):
            engine.tell("cannot_learn")
        else:
            _perform(job, context, stopper)
    _flush_files()
    engine.tell("done")
