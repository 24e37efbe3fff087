from dataclasses import dataclass
from typing import Any

from .._engine import BrokerError

__all__ = ["BrokerError", "CommandResult"]


@dataclass
class CommandResult:
    output: str
    structured: Any = None
    elapsed_ms: float = 0.0
    cached: bool = False
