from typing import Any

__all__ = ["lines", "setting"]


def lines(block: Any, start: str) -> set[str]:
    """The lines of a config, or of a block in it, that start with these words."""
    return {line for line in block if line.startswith(start + " ")}


def setting(config: Any, interface: str, keyword: str) -> str:
    """What follows the keyword in an interface's block. It is an error if the keyword is not there."""
    for line in lines(config["interface " + interface], keyword):
        return line.removeprefix(keyword + " ")
    raise LookupError(f"{interface} has no {keyword}")
