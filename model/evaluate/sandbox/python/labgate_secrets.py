"""Finds the secrets that only their place in structured data gives away. The client masks them, and all others."""
from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

TOPICS = {"snmp": "snmp", "routing": "bgp|route|polic|path|prefix|neighbor|peer", "login": "tacacs|radius|ntp|auth"}
BGP_COMMUNITY = re.compile(r"(\w+:)?[\d.]+(:\d+)+|no-[a-z-]+|local-as|internet|blackhole|graceful-shutdown", re.I)
ENDINGS = ("community", "communities", "password", "secret", "key", "keys")
NAMING_KEYS = ("name", "string", "community", "value", "#text", "@name", "values")


def is_secret(path: tuple[object, ...]) -> bool:
    """For a path whose last key has one of the ENDINGS. The nearest key that names a topic decides."""
    names = [str(key).lower() for key in reversed(path)]
    topic = next((one for name in names for one, words in TOPICS.items() if re.search(words, name)), "")
    if names[0].endswith(("community", "communities")):
        return topic == "snmp" or (topic != "routing" and names[0] == "communities")
    return names[0].endswith(("password", "secret")) or (topic == "login" and names[0] in ("key", "keys"))


def words_in(value: Any) -> Iterator[str]:
    """One secret, a list of them, records that name one each, or records under their secrets."""
    if isinstance(value, list):
        for item in value:
            yield from words_in(item)
    elif isinstance(value, dict):
        named = [value[key] for key in NAMING_KEYS if key in value]
        yield from words_in(named or [key for key, record in value.items() if isinstance(record, dict)])
    elif type(value) in (str, int) and not BGP_COMMUNITY.fullmatch(str(value)):
        yield str(value)


def secrets_in(data: Any, path: tuple[object, ...] = ()) -> list[str]:
    found: list[str] = []
    if type(data) is dict:
        for key, value in data.items():
            kind = type(value)
            if kind is bool:
                continue
            if str(key).lower().endswith(ENDINGS) and is_secret((*path, key)):
                found += words_in(value)
            if kind is dict or kind is list:
                found += secrets_in(value, (*path, key))
    elif type(data) is list:
        for item in data:
            found += secrets_in(item, path)
    return found
