"""Turns what Labgate sends into a job class and a testbed."""
from __future__ import annotations

import functools
import importlib
import importlib.util
import inspect
import os
import sys
import threading
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from ._texts import compile_texts
from .enums import ConnectionProtocol
from .models import ConnectionDefinition, Device, Testbed
from .testcase import TestCase


def _refuse(*arguments: object, **named: object) -> NoReturn:
    raise TypeError("the data model and a device's metadata are read-only")


class ReadOnlyDict(dict[str, Any]):
    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


class ReadOnlyList(list[Any]):
    __setitem__ = __delitem__ = __iadd__ = append = clear = extend = insert = pop = remove = reverse = sort = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


def read_only(value: Any) -> Any:
    if isinstance(value, dict):
        return ReadOnlyDict({key: read_only(member) for key, member in value.items()})
    return ReadOnlyList(map(read_only, value)) if isinstance(value, list) else value


def testbed_from(given: dict[str, Any]) -> Testbed:
    def device(name: str, entry: dict[str, Any]) -> Device:
        connections = {key: ConnectionDefinition(key, ConnectionProtocol(way.pop("protocol")), way.pop("host"),
                                                 way.pop("port"), way.pop("credential"), options=way)
                       for key, way in entry.get("connections", {}).items()}
        credentials = {**given["credentials"], **entry.get("credentials", {})}
        return Device(name, entry["os"], entry["groups"], read_only(entry.get("metadata") or {}), credentials,
                      connections)

    return Testbed({name: device(name, entry) for name, entry in given["devices"].items()}, given["credentials"],
                   given["name"] or None)


@functools.lru_cache(maxsize=None)
def extend_path(project: Path, file: str) -> None:
    """A job may import from the project, from its `src`, and from its own folder."""
    if str(project) not in sys.path:
        sys.path.insert(0, str(project))
    for folder in (project / "src", Path(file).parent if file else project):
        if str(folder) not in sys.path and folder.is_dir():
            sys.path.append(str(folder))


@functools.lru_cache(maxsize=None)
def _module_at(file: Path, project: Path) -> ModuleType:
    if b"\0" in file.read_bytes():
        raise ValueError(f"{file.name} is not UTF-8 text. Save the file as UTF-8.")
    # Under its dotted name, so that relative imports work.
    parts = file.relative_to(project).with_suffix("").parts if file.is_relative_to(project) else (file.stem,)
    name = ".".join(part.replace(".", "_") for part in parts)
    if len(parts) == 1 or name in sys.modules:
        name = "job_" + name
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def _is_job(member: object) -> bool:
    return isinstance(member, type) and issubclass(member, TestCase)


@functools.lru_cache(maxsize=None)
def job_class(project: Path, file: str, module_name: str, class_name: str) -> type[TestCase]:
    extend_path(project, file)
    module = importlib.import_module(module_name) if module_name else _module_at(Path(file), project)
    place = module_name or file
    job: type[TestCase]
    if class_name:
        job = getattr(module, class_name)
        if not _is_job(job):
            raise TypeError(f"{class_name} in {place} is not a huginn.TestCase")
    else:
        jobs = [each for each in vars(module).values() if _is_job(each)]
        own = [each for each in jobs if each.__module__ == module.__name__]
        # If the module's own are all abstract, making one tells what it lacks.
        choices = [each for each in own or jobs if not inspect.isabstract(each)] or own
        if not choices:
            raise TypeError(f"{place} has no subclass of huginn.TestCase")
        job = choices[0]
    compile_texts(job)
    return job


class ImportWatch:
    """Notes what an import leaves behind, which decides whether other tests can share it."""

    def __init__(self, project: Path, file: str) -> None:
        extend_path(project, file)
        self.own_folders = (f"{project}/", f"{Path(file).parent if file else project}/")
        self.modules = len(sys.modules)
        self.resources = self._resources()
        self.surroundings = self._surroundings()

    def report(self) -> dict[str, Any]:
        # A thread would be lost in a fork, and an open file or connection shared.
        can_fork = self._resources() == self.resources
        # A library may need what the job has set before importing it.
        are_independent = can_fork and self._surroundings() == self.surroundings
        return {"can_fork": can_fork, "libraries": self._libraries() if are_independent else []}

    def _libraries(self) -> list[str]:
        files = {name: str(getattr(sys.modules[name], "__file__", None) or "")
                 for name in list(sys.modules)[self.modules:] if type(sys.modules[name]) is ModuleType}
        return [name for name, file in files.items()
                if file and ("/site-packages/" in file or not file.startswith(self.own_folders))]

    @staticmethod
    def _resources() -> tuple[int, int]:
        return threading.active_count(), len(os.listdir("/proc/self/fd"))

    @staticmethod
    def _surroundings() -> tuple[object, ...]:
        return dict(os.environb), list(sys.path)
