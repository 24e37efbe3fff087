"""What Interpreter.cpp gives to the modules here. Offsets and sizes refer to the inventory file."""
from typing import Any


class Problem(Exception):
    ...


def jq(program: str, data: object, first_only: bool, is_constant: bool, /) -> list[Any]:
    """`is_constant` promises that the data will never change, so that it need be converted only once."""


def compile_jq(programs: list[str], /) -> None:
    """Only saves time later."""


def show(value: object, limit: int, /) -> str:
    """repr(), cut short. It never raises."""


def as_json(value: object, /) -> Any:
    """A copy in which what JSON has no form for is text."""


def plain_yaml(text: str, scalars: dict[str, Any], /) -> Any:
    """Raises unless the text is one document without tags or anchors. Unquoted scalars are looked up."""


def read_text(offset: int, size: int, /) -> str:
    ...


def read_json(offset: int, size: int, /) -> Any:
    ...


def read_serialized(offset: int, size: int, serializer: dict[str, Any], /) -> Any:
    ...
