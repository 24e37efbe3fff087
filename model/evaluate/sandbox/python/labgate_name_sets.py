"""Name sets are checked and compiled in the supervisor, and run only in a worker that ends with the test."""
from __future__ import annotations

import ast
import contextlib
import importlib
import sys
from types import CodeType, ModuleType
from typing import Any

from labgate_language import PREDEFINED, refuse

IRREPLACEABLE = frozenset(["device", "list", "tuple", "dict", "set"])


def exported_names(tree: ast.Module) -> list[str]:
    """Raises SyntaxError unless the top level keeps to the rules."""
    names = None
    for node in tree.body:
        if isinstance(node, ast.Assign) and [ast.unparse(target) for target in node.targets] == ["__all__"]:
            items = node.value.elts if isinstance(node.value, (ast.List, ast.Tuple, ast.Set)) else [ast.expr()]
            names = [item.value for item in items if isinstance(item, ast.Constant) and isinstance(item.value, str)]
            if len(names) != len(items):
                refuse(node, "__all__ must be a plain list of names in quotes")
        elif not isinstance(node, (ast.ImportFrom, ast.FunctionDef, ast.ClassDef)):
            refuse(node, "the top level may hold only `from x import y`, `def`, `class` and `__all__ = [...]`")
    if names is None:
        raise SyntaxError("a name set must list what it exports in __all__")
    return [name for name in names if name not in IRREPLACEABLE]


class NameSet:
    """Raises SyntaxError if the source is refused."""

    def __init__(self, name: str, source: str) -> None:
        self.name = name
        self._tree = ast.parse(source.removeprefix("\ufeff"))
        self.exports = exported_names(self._tree)
        self._code: CodeType = compile(self._tree, f"<name set {name}>", "exec", dont_inherit=True)

    def import_modules(self) -> None:
        """Spares each worker the imports. Only installed modules can be reached, and no code of the set runs."""
        for node in ast.walk(self._tree):
            modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            for module in [node.module or ""] if isinstance(node, ast.ImportFrom) else modules:
                with contextlib.suppress(Exception, SystemExit):
                    if "__main__" not in module:
                        importlib.import_module(module)

    def load(self) -> dict[str, Any]:
        module = ModuleType(f"name set {self.name}")
        sys.modules[module.__name__] = module  # dataclasses looks a class's module up.
        names = vars(module)
        names.update(PREDEFINED)
        exec(self._code, names)
        return {name: names[name] for name in self.exports if callable(names.get(name))}
