from __future__ import annotations

import operator
from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeVar

from ._engine import engine
from .context import Context
from .enums import ExecutionMode
from .testcase import LearningTestCase, devices_in, report

P = TypeVar("P")

_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "gte": operator.ge, "gt": operator.gt, "lt": operator.lt, "lte": operator.le, "any": lambda current, prior: True}


@dataclass
class Observation:
    device: str
    series_key: str
    value: int
    raw: str
    extra: dict[str, Any] = field(default_factory=dict)


class Record(dict[str, Any]):
    """An earlier observation as the log has it. Its fields are attributes too."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def _operator_of(device: str, parameters: object) -> str:
    entry = (devices_in(parameters) or {}).get(device)
    return str(entry.get("operator", "")).strip().lower() if isinstance(entry, Mapping) else ""


class VolatileLearningTestCase(LearningTestCase[P]):
    SERIES_PREFIX: ClassVar[str] = ""

    @abstractmethod
    async def gather_observations(self, context: Context) -> Iterable[Observation]:
        pass

    @abstractmethod
    def passes_comparison(self, *, parameters: P, observation: Observation, prior: Any, context: Context) -> bool:
        pass

    async def compare_state(self, *, expected: P, current: P, context: Context) -> None:
        engine.tell("read_afresh")
        readings: dict[str, list[Observation]] = {device.name: [] for device in context.targets}
        for observation in await self.gather_observations(context):
            found = readings.setdefault(observation.device, [])
            if observation.value is not None:
                found.append(observation)
        listed = devices_in(expected)
        for device, observations in readings.items():
            is_listed = listed is not None and device in listed
            earlier = await engine.ask("observe", prefix=self.SERIES_PREFIX, device=device, observations=[
                {"key": str(each.series_key), "record": {**each.extra, "value": each.value, "raw": each.raw}}
                for each in observations])
            if not observations:
                report("no_reading" if earlier or is_listed else "nothing_to_read", device)
            elif listed is not None and not is_listed:
                report("no_baseline", device)
            else:
                self.__compare(device, observations, earlier, expected, context)

    def __compare(self, device: str, observations: list[Observation], earlier: dict[str, Any], parameters: P,
                  context: Context) -> None:
        pairs = [(each, Record(earlier[str(each.series_key)])) for each in observations
                 if str(each.series_key) in earlier]
        broken = [(each, prior) for each, prior in pairs
                  if not self.passes_comparison(parameters=parameters, observation=each, prior=prior, context=context)]
        seen = {str(each.series_key) for each in observations}
        gone = [key for key in earlier if key not in seen and _operator_of(device, parameters) != "any"]
        for each, prior in broken:
            report("series_broken", device, each.series_key, prior["value"], each.value)
        for key in gone:
            report("series_gone", device, key)
        if pairs and not broken and not gone:
            report("series_hold", device, len(pairs))
        elif not pairs and not gone:
            report("first_reading", device)


class OperatorVolatileLearningTestCase(VolatileLearningTestCase[dict[str, Any]]):
    command: str = ""
    DEFAULT_OPERATOR: ClassVar[str] = "gte"

    async def gather_state(self, context: Context) -> dict[str, Any]:
        names = [device.name for device in context.targets]
        if context.mode == ExecutionMode.LEARNING:
            # A device that the file lists must give a reading, so list only those that do.
            read = {each.device for each in await self.gather_observations(context) if each.value is not None}
            names = [name for name in names if name in read]
        return {"devices": {name: {"operator": self.DEFAULT_OPERATOR} for name in names}}

    def passes_comparison(self, *, parameters: dict[str, Any], observation: Observation, prior: Any,
                          context: Context) -> bool:
        name = _operator_of(observation.device, parameters)
        if name not in _OPERATORS:
            raise ValueError(f"the operator '{name}' of {observation.device} is none of {', '.join(_OPERATORS)}")
        return _OPERATORS[name](observation.value, prior["value"])
