from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from .enums import ConnectionProtocol


@dataclass
class ConnectionDefinition:
    name: str
    protocol: ConnectionProtocol
    host: str
    port: int
    credential: str
    options: dict[str, Any]


@dataclass
class Device:
    name: str
    os: str
    groups: list[str] = field(default_factory=list)
    metadata: dict[str, Any] = field(default_factory=dict)
    credentials: dict[str, dict[str, str]] = field(default_factory=dict, repr=False)
    connections: dict[str, ConnectionDefinition] = field(default_factory=dict, repr=False)

    def __hash__(self) -> int:
        return hash(self.name)


@dataclass
class Testbed:
    devices: dict[str, Device]
    credentials: dict[str, dict[str, str]] = field(default_factory=dict, repr=False)
    name: str | None = None
