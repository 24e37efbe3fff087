"""The first code that the user's interpreter runs. It makes `huginn` importable from memory."""
from __future__ import annotations

import json
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

SYSTEM_MODULES = "/usr/lib/python3/dist-packages"


class EmbeddedPackage:
    def __init__(self, sources: dict[str, str]) -> None:
        self.sources = sources

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file in (stem + "/__init__.py", stem + ".py"):
            if file in self.sources:
                return ModuleSpec(name, self, origin=file, is_package=file != stem + ".py")  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        pass

    def exec_module(self, module: ModuleType) -> None:
        file = getattr(module.__spec__, "origin")
        exec(compile(self.sources[file], f"<{file}>", "exec", dont_inherit=True), vars(module))


class SystemJinja:
    """Lends Labgate's own Jinja2 to an interpreter that has none."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [SYSTEM_MODULES]) if name in ("jinja2", "markupsafe") else None


def main(given: bytes) -> None:
    if sys.version_info < (3, 9):
        sys.exit("Python jobs need Python 3.9 or later, and this is " + sys.version.split()[0])
    run = json.loads(given)
    sys.meta_path.insert(0, EmbeddedPackage(run.pop("sources")))
    sys.meta_path.append(SystemJinja())
    from huginn._processes import guard
    guard(run)
