from __future__ import annotations

import re

_SECONDS = {"y": 31_536_000, "w": 604_800, "d": 86_400, "h": 3600, "m": 60, "s": 1}
_WITH_DAYS = (re.compile(r"(?P<d>\d+)[:+](?P<h>\d+):(?P<m>\d+):(?P<s>\d+)"),
              re.compile(r"(?P<d>\d+) +day(?:s|\(s\))?, *(?P<h>\d+):(?P<m>\d+)(?::(?P<s>\d+))?"))
_IN_WORDS = re.compile(r"(?<!\d)(\d+) +(year|week|day|hour|minute|second)")
_COMPACT = re.compile("".join(rf"(?:(?P<{unit}>\d+){unit})?" for unit in _SECONDS)
                      + r"(?:(?P<H>\d+):(?P<M>\d+):(?P<S>\d+))?")


def _whole(form: re.Pattern[str], text: str) -> int:
    match = form.fullmatch(text)
    return sum(int(count) * _SECONDS[unit.lower()] for unit, count in match.groupdict("0").items()) if match else 0


def parse_duration_seconds(duration: str) -> int:
    """The length of `00:02:10`, `3d04h`, `3 days, 4:10`, `1 year, 2 hours` and the like; 0 for anything else."""
    text = duration.strip().lower()
    return (sum(_whole(form, text) for form in _WITH_DAYS)
            or sum(int(count) * _SECONDS[word[0]] for count, word in _IN_WORDS.findall(text))
            or _whole(_COMPACT, text))
