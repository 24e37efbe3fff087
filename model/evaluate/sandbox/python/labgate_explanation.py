"""Records the steps of an evaluation, and words them afterwards. Recording only keeps references."""
from __future__ import annotations

import ast
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

import labgate_native as native

HIDDEN = -1  # The group whose steps are not shown.
LOOP_STEPS = 12
DIFFERENCES = 20
VALUE_LENGTH = 500
LOOP_VALUE_LENGTH = 200
SOURCE_LENGTH = 500
CONTAINERS: tuple[type, ...] = (list, tuple, set, frozenset, dict, type({}.keys()))


class Comparison(NamedTuple):
    """One that was false: the operands that it got to, of which the last two differ."""
    result: object
    operands: list[Any]


class Culprit(NamedTuple):
    names: tuple[str, ...]
    values: tuple[Any, ...]

    def __str__(self) -> str:
        return ", ".join(f"{name} = {native.show(value, LOOP_VALUE_LENGTH)}"
                         for name, value in zip(self.names, self.values))


# Each step outside a loop is a group of its own, and the steps of a loop are one group, of which the last are kept.
groups: defaultdict[int, deque[tuple[int, Any]]] = defaultdict(lambda: deque(maxlen=LOOP_STEPS + 1))
operands: dict[int, list[Any]] = {}
suspects: dict[int, tuple[Culprit, int, deque[tuple[int, Any]]]] = {}
notes: dict[str, None] = {}


def reset() -> None:
    groups.clear()
    operands.clear()
    suspects.clear()
    notes.clear()


def step(group: int, node: int, value: Any) -> Any:
    groups[group].append((node, value))
    return value


def operand(node: int, position: int, value: Any) -> Any:
    if position:
        operands[node].append(value)
    else:
        operands[node] = [value]
    return value


def compared(group: int, node: int, result: Any) -> Any:
    groups[group].append((node, Comparison(result, operands[node]) if result is False else result))
    return result


def suspect(loop: int, node: int, names: tuple[str, ...], values: tuple[Any, ...], result: bool) -> bool:
    """Stands in for an item that decides an all() or any(). A list goes on after it, so only the first counts."""
    if node not in suspects:
        suspects[node] = (Culprit(names, values), loop, groups[loop].copy())
    return result


def quantified(group: int, node: int, result: Any) -> Any:
    if node in suspects:
        culprit, loop, steps = suspects.pop(node)
        if loop != group:
            groups[loop] = steps
        groups[group].append((node, culprit))
    return step(group, node, result)


def quantify(group: int, node: int, deciding: bool, items: Iterable[Any]) -> bool:
    """all() or any() of something that is not a comprehension."""
    for index, item in enumerate(items):
        if bool(item) is deciding:
            is_view = isinstance(items, type({}.values()))
            place = next(islice(getattr(items, "mapping"), index, None)) if is_view else index
            groups[group].append((node, Culprit((f"item {native.show(place, 80)}",), (item,))))
            return bool(step(group, node, deciding))
    return bool(step(group, node, not deciding))


def brief(value: Any) -> Any:
    shown = native.show(value, LOOP_VALUE_LENGTH)
    return shown if shown.endswith(("…", ">")) else value


def differences(old: Any, new: Any, path: str) -> Iterator[tuple[str, str, Any]]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key not in new:
                yield "dictionary_item_removed", f"{path}[{native.show(key, 80)}]", brief(value)
            elif value != new[key]:
                yield from differences(value, new[key], f"{path}[{native.show(key, 80)}]")
        for key, value in new.items():
            if key not in old:
                yield "dictionary_item_added", f"{path}[{native.show(key, 80)}]", brief(value)
    elif all(isinstance(side, (set, frozenset, type({}.keys()))) for side in (old, new)):
        for kind, members, others in (("set_item_removed", old, new), ("set_item_added", new, old)):
            yield from ((kind, f"{path}[{native.show(one, 80)}]", None) for one in members if one not in others)
    elif isinstance(old, (list, tuple)) and type(old) is type(new):
        # Leaving out the common end keeps one inserted item from showing as a change of all that follow it.
        old_end, new_end = len(old), len(new)
        while old_end and new_end and old[old_end - 1] == new[new_end - 1]:
            old_end, new_end = old_end - 1, new_end - 1
        for index in range(max(old_end, new_end)):
            if index >= new_end:
                yield "iterable_item_removed", f"{path}[{index}]", brief(old[index])
            elif index >= old_end:
                yield "iterable_item_added", f"{path}[{index}]", brief(new[index])
            elif old[index] != new[index]:
                yield from differences(old[index], new[index], f"{path}[{index}]")
    else:
        kind = "values_changed" if type(old) is type(new) else "type_changes"
        yield kind, path, {"old_value": brief(old), "new_value": brief(new)}


def diff_rows(comparison: Comparison, node: ast.Compare) -> Iterator[list[Any]]:
    old, new = comparison.operands[-2:]
    position = len(comparison.operands) - 1
    is_membership = isinstance(node.ops[position - 1], (ast.In, ast.NotIn, ast.Is, ast.IsNot))
    if is_membership or not isinstance(old, CONTAINERS) or not isinstance(new, CONTAINERS):
        return
    found = list(islice(differences(old, new, "root"), DIFFERENCES + 1))
    diff: dict[str, Any] = {}
    for kind, path, value in found[:DIFFERENCES]:
        if kind.startswith("set_"):
            diff.setdefault(kind, []).append(path)
        else:
            diff.setdefault(kind, {})[path] = value
    if diff:
        yield ["diff", position if len(node.ops) > 1 else 0, diff]
    if len(found) > DIFFERENCES:
        yield ["more differences"]


class Sources:
    """The nodes of an expression that have steps, by number, and their normalised text."""

    def __init__(self) -> None:
        self.nodes: list[Any] = []
        self.loops: set[int] = set()
        self._texts: dict[int, str] = {}

    def text(self, node: int) -> str:
        if node not in self._texts:
            text = ast.unparse(self.nodes[node])
            self._texts[node] = text if len(text) <= SOURCE_LENGTH else text[:SOURCE_LENGTH] + "…"
        return self._texts[node]


def rows(sources: Sources) -> Iterator[list[Any]]:
    """Each row begins with its kind; the client adds the words."""
    groups.pop(HIDDEN, None)
    for group, steps in sorted(groups.items()):
        in_loop = group in sources.loops
        if len(steps) > LOOP_STEPS:
            steps.popleft()
            yield ["earlier steps"]
        for node, value in steps:
            kind = type(value)
            if kind is Culprit:
                yield ["culprit", sources.nodes[node].func.id, str(value), in_loop]
            elif kind is Comparison:
                yield ["value", sources.text(node), "False"]
                yield from diff_rows(value, sources.nodes[node])
            elif not hasattr(kind, "__next__"):
                shown = native.show(value, LOOP_VALUE_LENGTH if in_loop else VALUE_LENGTH)
                if shown != sources.text(node):
                    yield ["value", sources.text(node), shown]
