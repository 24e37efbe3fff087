"""Records, and collections of them that are searched as Django's are. No public member changes anything."""
from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any

import labgate_native as native

Facts = dict[str, Any]
# For each kind of record, the fields that hold other records, and their kinds.
RELATIONS: dict[type, dict[str, type]] = {}


class FieldError(Exception):
    pass


class DoesNotExist(Exception):
    pass


class MultipleObjectsReturned(Exception):
    pass


class Record:
    """Equal to another that is the same record. The class attributes are the fields, with their defaults."""
    _key: object = None

    def __init__(self, facts: Facts) -> None:
        if not isinstance(facts, dict):
            raise TypeError(f"the inventory gives a {type(self).__name__} as {native.show(facts, 80)}, not as a map")
        vars(self).update((key, value) for key, value in facts.items() if value is not None)
        for field, kind in RELATIONS.get(type(self), {}).items():
            value = vars(self).pop(field, None)
            if isinstance(getattr(type(self), field), cached_property):
                vars(self)["_" + field] = value
            elif isinstance(getattr(type(self), field), Query):
                vars(self)[field] = Query(kind, map(kind, value or ()))
            elif value is not None:
                vars(self)[field] = kind(value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and type(self) is type(other) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __str__(self) -> str:
        return str(getattr(self, "name"))

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self}>"


def text_test(test: Callable[[str, str], object], fold: bool = False) -> Callable[[Any, Any], object]:
    if fold:
        return lambda value, wanted: test(str(value).casefold(), str(wanted).casefold())
    return lambda value, wanted: test(str(value), str(wanted))


def like(value: Any, wanted: Any) -> Any:
    """As a database would, reads what is wanted as the field's own type."""
    if type(value) is int and isinstance(wanted, str):
        return int(wanted)
    return str(wanted) if isinstance(value, str) and type(wanted) is int else wanted


LOOKUPS: dict[str, Callable[[Any, Any], object]] = {
    "exact": lambda value, wanted: value == like(value, wanted),
    "in": lambda value, wanted: any(value == like(value, one) for one in wanted),
    "gt": lambda value, wanted: value > like(value, wanted),
    "gte": lambda value, wanted: value >= like(value, wanted),
    "lt": lambda value, wanted: value < like(value, wanted),
    "lte": lambda value, wanted: value <= like(value, wanted),
    "iexact": text_test(operator.eq, fold=True),
    "contains": text_test(operator.contains),
    "icontains": text_test(operator.contains, fold=True),
    "startswith": text_test(str.startswith),
    "istartswith": text_test(str.startswith, fold=True),
    "endswith": text_test(str.endswith),
    "iendswith": text_test(str.endswith, fold=True),
    "regex": text_test(lambda value, wanted: re.search(wanted, value)),
    "iregex": text_test(lambda value, wanted: re.search(wanted, value, re.IGNORECASE)),
}


def values_at(record: Any, path: list[str]) -> list[Any]:
    """Several where the path crosses a collection, and [None] where it leads nowhere."""
    if record is None or not path:
        return [record]
    value = getattr(record, path[0], None)
    if isinstance(value, Query):
        return [found for item in value for found in values_at(item, path[1:])] or [None]
    return values_at(value, path[1:])


class Query:
    def __init__(self, kind: type, records: Iterable[Any] = (), view: Callable[[Any], Any] | None = None) -> None:
        self._kind = kind
        self._records = tuple(records)
        self._view = view
        self._items = tuple(map(view, self._records)) if view else self._records

    def _with(self, records: Iterable[Any]) -> Query:
        return Query(self._kind, records, self._view)

    def _path(self, words: list[str]) -> list[str]:
        """A misspelt field is an error even if there is nothing to filter."""
        kind: type | None = self._kind
        for word in words:
            is_extra = kind is self._kind and any(word in vars(record) for record in self._records)
            if word.startswith("_") or not kind or not (is_extra or hasattr(kind, word)):
                raise FieldError(f"{self._kind.__name__} has no field {'__'.join(words)!r}")
            kind = RELATIONS.get(kind, {}).get(word)
        return words

    def _condition(self, keyword: str, wanted: Any) -> Callable[[Any], bool]:
        words = keyword.split("__")
        lookup = words.pop() if len(words) > 1 and (words[-1] in LOOKUPS or words[-1] == "isnull") else "exact"
        path = self._path(words)
        if lookup == "isnull" or (wanted is None and lookup in ("exact", "iexact")):
            is_null = lookup != "isnull" or bool(wanted)
            return lambda record: any((value is None) == is_null for value in values_at(record, path))
        test = LOOKUPS[lookup]
        wanted = list(wanted) if lookup == "in" else wanted
        return lambda record: any(value is not None and test(value, wanted) for value in values_at(record, path))

    def _select(self, keywords: Facts, matching: bool) -> Query:
        conditions = [self._condition(keyword, wanted) for keyword, wanted in keywords.items()]
        return self._with(one for one in self._records if all(holds(one) for holds in conditions) == matching)

    def all(self) -> Query:
        return self

    def filter(self, /, **keywords: Any) -> Query:
        return self._select(keywords, True)

    def exclude(self, /, **keywords: Any) -> Query:
        return self._select(keywords, False) if keywords else self

    def get(self, /, **keywords: Any) -> Any:
        found = self.filter(**keywords)
        if len(found) == 1:
            return found[0]
        problem = MultipleObjectsReturned if found else DoesNotExist
        raise problem(f"{len(found) or 'no'} {self._kind.__name__} objects match {keywords}")

    def order_by(self, *fields: str) -> Query:
        def rank(record: Any) -> tuple[bool, Any]:
            value = values_at(record, path)[0]
            return value is None, str(value) if isinstance(value, Record) else value

        records = list(self._records)
        for field in reversed(fields):
            path = self._path(field.removeprefix("-").split("__"))
            records.sort(key=rank, reverse=field.startswith("-"))
        return self._with(records)

    def values_list(self, *fields: str, flat: bool = False) -> Query:
        if not fields or (flat and len(fields) > 1):
            raise TypeError("values_list() takes field names, and only one with flat=True")
        paths = [self._path(field.split("__")) for field in fields]
        if flat:
            records = [(one, value) for one in self._records for value in values_at(one, paths[0])]
            if len(records) > len(self._records):
                return Query(object, (value for _, value in records))
            return Query(self._kind, self._records, lambda one: values_at(one, paths[0])[0])
        if any(len(values_at(one, path)) > 1 for one in self._records for path in paths):
            raise FieldError("values_list() follows a collection only with flat=True")
        return Query(self._kind, self._records, lambda one: tuple(values_at(one, path)[0] for path in paths))

    def names(self) -> Query:
        return self.values_list("name", flat=True)

    def slugs(self) -> Query:
        return self.values_list("slug", flat=True)

    def first(self) -> Any:
        return self._items[0] if self._items else None

    def last(self) -> Any:
        return self._items[-1] if self._items else None

    def count(self) -> int:
        return len(self._items)

    def exists(self) -> bool:
        return bool(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __getitem__(self, index: int | slice) -> Any:
        return self._with(self._records[index]) if isinstance(index, slice) else self._items[index]

    def __repr__(self) -> str:
        return f"<Query {native.show(list(self._items), 1000)}>"
