"""Stops a job when Labgate signals, which it does four times a second until the job cleans up."""
from __future__ import annotations

import asyncio
import importlib
import itertools
import signal
import traceback
from collections.abc import Iterable, Iterator
from types import FrameType
from typing import Any

from ._engine import engine

# After this many, a job that has swallowed its cancellation is left behind.
SIGNALS_OF_PATIENCE = 40


def is_of_the_job(file: str) -> bool:
    return not file.startswith(("<huginn/", "<frozen ", "<string>", asyncio.__path__[0], importlib.__path__[0]))


def _awaiting(task: asyncio.Task[Any]) -> Iterator[FrameType]:
    step: Any = task.get_coro()
    while getattr(step, "cr_frame", None):
        yield step.cr_frame
        step = step.cr_await


def _stack_text(frames: Iterable[FrameType]) -> str:
    places = [(frame, frame.f_lineno or 1) for frame in frames if is_of_the_job(frame.f_code.co_filename)]
    return "".join(traceback.StackSummary.extract(iter(places)).format())


class Stopper:
    def __init__(self) -> None:
        self.task: asyncio.Task[None] | None = None
        self._signals = itertools.count(1)
        signal.signal(signal.SIGUSR1, self._on_signal)

    def _cancel(self, task: asyncio.Task[None]) -> None:
        if not engine.is_stopped and not engine.is_cleaning_up:
            engine.is_stopped = True
            task.cancel()

    def _position(self, frame: FrameType | None) -> str:
        if self.task and not asyncio.current_task(self.task.get_loop()):
            return _stack_text(_awaiting(self.task))
        return _stack_text(reversed([each for each, _ in traceback.walk_stack(frame)]))

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        if engine.writing.locked():
            return
        count = next(self._signals)
        if count == 1 or engine.is_cleaning_up:
            engine.tell("position", stack=self._position(frame))
        if engine.is_cleaning_up:
            return
        if self.task is None:
            raise asyncio.CancelledError
        loop = self.task.get_loop()
        is_overdue = count >= SIGNALS_OF_PATIENCE
        if count == 1:
            loop.call_soon_threadsafe(self._cancel, self.task)
        elif (running := asyncio.current_task(loop)) and (is_overdue or not engine.is_stopped):
            # The loop is blocked, as by time.sleep(), so cancelling has not reached the job.
            engine.is_stopped |= running is self.task
            raise asyncio.CancelledError
        elif is_overdue:
            loop.call_soon_threadsafe(lambda: engine.is_cleaning_up or loop.stop())
