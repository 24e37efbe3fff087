import re

_REFUSAL = re.compile(r"[\s^]*(% ?(invalid input|(ambiguous|incomplete) command)"
                      r"|(%|error:)? ?((unknown|invalid) command|syntax error))", re.IGNORECASE)
_LINES_BEFORE_DATA = 5


def is_command_unsupported(output: str) -> bool:
    """Whether one of the first lines begins with a refusal. The same words in a log or a description mean nothing."""
    lines = [line for line in output.lstrip()[:4000].splitlines() if line.strip()]
    return any(_REFUSAL.match(line) for line in lines[:_LINES_BEFORE_DATA])
