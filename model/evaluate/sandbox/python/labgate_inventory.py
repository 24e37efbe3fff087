"""`device` and all that it leads to. Every public member is open to expressions, so none of them changes anything."""
from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

import labgate_native as native
import labgate_parsers as parsers
from labgate_secrets import secrets_in

Facts = dict[str, Any]


class StateError(Exception):
    """An item that exists but cannot be read. It is no KeyError, so that nothing takes it for an absent one."""


class MissingState(KeyError, AttributeError):
    def __str__(self) -> str:
        return f"State has no {self.args[0]!r} item"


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


class Named(Record):
    name = slug = ""

    def __init__(self, facts: Facts) -> None:
        super().__init__(facts)
        self._key = self.slug or self.name


Site, Location, Role, Tenant, Platform, Manufacturer, Tag = (
    type(name, (Named,), {}) for name in ("Site", "Location", "Role", "Tenant", "Platform", "Manufacturer", "Tag"))


class DeviceType(Record):
    model = slug = ""
    manufacturer = None

    def __init__(self, facts: Facts) -> None:
        super().__init__(facts)
        self._key = (self.manufacturer, self.slug or self.model)

    def __str__(self) -> str:
        return self.model


class VLAN(Record):
    name = ""
    vid = None

    def __init__(self, facts: Facts) -> None:
        super().__init__(facts)
        self._key = (self.vid, self.name)


class Address:
    """The part of netaddr's IPNetwork that NetBox's users know."""

    def __init__(self, text: str) -> None:
        import ipaddress
        self._interface = ipaddress.ip_interface(text)
        self.ip = self._interface.ip
        self.version = self._interface.version
        self.cidr = self._interface.network
        self.prefixlen = self.cidr.prefixlen
        self.netmask = self.cidr.netmask
        self.network = self.cidr.network_address

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) and isinstance(other, (Address, str))

    def __hash__(self) -> int:
        return hash(str(self))

    def __repr__(self) -> str:
        return str(self._interface)


class IPAddress(Record):
    def __init__(self, text: str) -> None:
        self._key = text

    @cached_property
    def address(self) -> Address:
        return Address(str(self._key))

    @property
    def family(self) -> int:
        return self.address.version

    def __str__(self) -> str:
        return str(self.address)


class Interface(Record):
    name = type = description = ""
    enabled = True
    mgmt_only = False
    mtu = mode = untagged_vlan = None
    tagged_vlans = Query(VLAN)
    ip_addresses = Query(IPAddress)
    _lag: str | None

    def __init__(self, facts: Facts, owner: str) -> None:
        super().__init__(facts)
        self._far_ends = vars(self).pop("connected_endpoints", ())
        self._owner = owner
        self._key = (owner, self.name)

    @cached_property
    def device(self) -> Device:
        return inventory.device(self._owner)

    @cached_property
    def lag(self) -> Interface | None:
        return self.device._interface(self._lag) if self._lag else None

    @property
    def connected_endpoints(self) -> list[Interface]:
        return [inventory.device(end["device"])._interface(end["name"]) for end in self._far_ends]


class State(Mapping[str, Any]):
    def __init__(self, owner: str, items: list[Facts]) -> None:
        self._owner = owner
        self._items = {item["label"]: item for item in items}
        self._parsed: Facts = {}
        self._secrets: dict[str, list[str]] = {}

    def _parse(self, label: str) -> Any:
        item = self._items[label]
        if "error" in item:
            return StateError(f"{label} of {self._owner}: {item['error']}")
        serializer = inventory.serializers[item["serializer"]]
        inventory.newly_parsed.append((self._owner, label))
        try:
            if serializer["method"] == "YAML" and not serializer["jq"]:
                return parsers.parse_yaml(native.read_text(*item["at"]))  # JSON would lose its dates and integer keys.
            return native.read_serialized(item["at"][0], item["at"][1], serializer)
        except MemoryError:
            raise
        except Exception as error:
            return StateError(f"{label} of {self._owner} cannot be parsed: {error}")

    def _own(self, label: str) -> Any:
        if label not in self._parsed:
            self._parsed[label] = self._parse(label)
            inventory.charge(self._owner, self._items[label])
        return self._parsed[label]

    def _secrets_read(self, may_be_changed: bool) -> Iterator[str]:
        for label, data in self._parsed.items():
            if label not in self._secrets:
                # The lines of a config give their secrets away by themselves.
                item = self._items[label]
                method = "" if "error" in item else inventory.serializers[item["serializer"]]["method"]
                self._secrets[label] = [] if method in ("", "INDENTED", "TEXT") else secrets_in(
                    {label: self._parse(label) if may_be_changed else data})
            yield from self._secrets[label]

    def __getitem__(self, label: str) -> Any:
        if label not in self._items:
            raise MissingState(label)
        inventory.read.add(self._owner)
        value = self._own(label)
        if not isinstance(value, StateError):
            return value
        fallback = self._items[label]["fallback"]
        if fallback not in self._items:
            raise StateError(*value.args)
        other = self._own(fallback)
        if isinstance(other, StateError):
            raise StateError(f"{value}; {other}")
        return other

    def __getattr__(self, label: str) -> Any:
        if label.startswith("_"):
            raise AttributeError(label)
        return self[label]

    def get(self, label: str, default: Any = None, ignore_errors: bool = False) -> Any:
        try:
            return self[label] if label in self._items else default
        except StateError:
            if ignore_errors:
                return default
            raise

    def __contains__(self, label: object) -> bool:
        return label in self._items

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __repr__(self) -> str:
        return f"<State of {self._owner}: {', '.join(self._items)}>"


class Device(Record):
    name = serial = description = ""
    status = "active"
    id = asset_tag = site = location = role = tenant = platform = device_type = None
    primary_ip4: IPAddress | None = None
    primary_ip6: IPAddress | None = None
    tags = Query(Tag)
    _interfaces: list[Facts] | None

    def __init__(self, facts: Facts, items: list[Facts]) -> None:
        self._context = facts.pop("config_context", None) or {}
        self._pair = facts.pop("dynamic_pair", None)
        self.cf = self.custom_field_data = facts.pop("custom_field_data", None) or {}
        self._secret_facts = secrets_in([self._context, self.cf])
        super().__init__(facts)
        self._key = self.name
        self.state = State(self.name, items)

    @cached_property
    def interfaces(self) -> Query:
        return Query(Interface, (Interface(facts, self.name) for facts in self._interfaces or ()))

    @cached_property
    def _interfaces_by_name(self) -> dict[str, Interface]:
        return {interface.name: interface for interface in self.interfaces}

    def _interface(self, name: str) -> Interface:
        return self._interfaces_by_name.get(name) or Interface({"name": name}, self.name)

    @property
    def pk(self) -> Any:
        return self.id

    @property
    def config(self) -> Any:
        return self.state["config"]

    @property
    def primary_ip(self) -> IPAddress | None:
        return self.primary_ip6 or self.primary_ip4

    @property
    def dynamic_pair(self) -> Device | None:
        name = inventory.pairs.get(self.name, self._pair)
        return inventory.device(name) if name else None

    def get_config_context(self) -> Any:
        inventory.read.add(self.name)
        return self._context

    def _secrets(self, may_be_changed: bool) -> list[str]:
        return [*self._secret_facts, *self.state._secrets_read(may_be_changed)]


RELATIONS: dict[type, dict[str, type]] = {
    DeviceType: {"manufacturer": Manufacturer},
    Interface: {"device": Device, "lag": Interface, "untagged_vlan": VLAN, "tagged_vlans": VLAN,
                "ip_addresses": IPAddress},
    Device: {"site": Site, "location": Location, "role": Role, "tenant": Tenant, "platform": Platform, "tags": Tag,
             "device_type": DeviceType, "primary_ip4": IPAddress, "primary_ip6": IPAddress, "interfaces": Interface},
}


class Inventory:
    """Reads devices as tests reach them, and forgets those that have not been reached for long."""
    KEPT_BYTES = 1_000_000
    BYTES_OF_ANY_DEVICE = 5000

    def __init__(self) -> None:
        self.places: dict[str, list[int]] = {}
        self.serializers: list[Facts] = []
        self.pairs: dict[str, str] = {}
        self.newly_parsed: list[tuple[str, str]] = []
        self.read: set[str] = set()  # Whose state the current test has read.
        self._devices: dict[str, Device] = {}
        self._sizes: dict[str, int] = {}
        self._visited = ""
        self._reached: set[str] = set()

    def device(self, name: str) -> Device:
        device = self._devices.pop(name, None)
        if device is None:
            place = self.places.get(name)
            facts, items = native.read_json(*place) if place else ({}, [])
            device = Device({**facts, "name": name}, items)
            self._sizes[name] = self.BYTES_OF_ANY_DEVICE + (place[1] if place else 0)
        self._devices[name] = device
        self._reached.add(name)
        return device

    def charge(self, name: str, item: Facts) -> None:
        self._sizes[name] += item["at"][1] if "at" in item else 0

    def visit(self, name: str, pair: str | None = None) -> Device:
        """Makes this the device under test. With no word on the pair, the facts decide."""
        self.pairs = {} if pair is None else {pair: name, name: pair}
        self.read.clear()
        if name != self._visited:
            excess = sum(self._sizes.values()) - self.KEPT_BYTES
            for old in [old for old in self._devices if old not in self._reached and old != name]:
                if excess > 0:
                    excess -= self._sizes.pop(old)
                    vars(self._devices.pop(old)).clear()  # Its interfaces refer back to it.
            self._visited = name
            self._reached.clear()
        return self.device(name)


inventory = Inventory()


def state(device: Device) -> State:
    if not isinstance(device, Device):
        raise TypeError(f"expected a device, not {native.show(device, 80)}")
    return device.state


def config(device: Device) -> Any:
    return state(device)["config"]
