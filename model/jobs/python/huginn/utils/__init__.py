from .commands import is_command_unsupported
from .durations import parse_duration_seconds

__all__ = ["is_command_unsupported", "parse_duration_seconds"]
