"""The records that describe a device or an interface, and lead to no other."""
from __future__ import annotations

from functools import cached_property

from labgate_query import RELATIONS, Facts, Record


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


RELATIONS[DeviceType] = {"manufacturer": Manufacturer}
