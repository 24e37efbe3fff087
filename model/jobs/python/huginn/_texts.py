"""A job's four descriptive texts."""
from __future__ import annotations

import contextlib
import functools
import sys
from collections.abc import Callable
from typing import Any

from ._engine import engine

NAMES = ("DESCRIPTION", "SETUP", "PROCEDURE", "PASS_FAIL_CRITERIA")


@functools.lru_cache(maxsize=None)
def _renderer(text: str) -> Callable[..., str]:
    if not any(opening in text for opening in ("{{", "{%", "{#")):
        return lambda parameters: text
    import jinja2
    return jinja2.Template(text, trim_blocks=True, lstrip_blocks=True).render


def warm_up() -> None:
    """Jinja2 builds its lexer for the first template, which is best done once for all tests."""
    if "jinja2" in sys.modules:
        with contextlib.suppress(Exception):
            _renderer("{% for name in parameters %}{{ name | upper }}{% endfor %}")(parameters="a")


def compile_texts(job: type) -> None:
    """Ahead of a fork, so that the tests of one job share the work."""
    for name in NAMES:
        with contextlib.suppress(Exception):
            _renderer(getattr(job, name))


def describe(job: object, parameters: Any) -> None:
    for name in NAMES:
        text = str(getattr(job, name) or "")
        try:
            text = _renderer(text)(parameters=parameters)
        except Exception as error:
            engine.tell("finding", kind="unrendered", values=[name, f"{type(error).__name__}: {error}"])
        if text.strip():
            engine.tell("section", text=name, content=text.strip())
