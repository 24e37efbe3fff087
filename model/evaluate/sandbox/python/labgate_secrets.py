"""Finds the secrets that only their place in structured data gives away. The client masks them, and all others."""
from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

TOPICS = {"snmp": "snmp", "routing": "bgp|route|polic|path|prefix|neighbor|peer", "login": "tacacs|radius|ntp|auth"}
BGP_COMMUNITY = re.compile(r"(\w+:)?[\d.]+(:\d+)+|no-[a-z-]+|local-as|internet|blackhole|graceful-shutdown", re.I)
NAMING_KEYS = ("name", "string", "community", "value", "#text", "@name", "values")


@lru_cache(maxsize=4096)
def meaning(key: object, topic: str) -> tuple[bool, str]:
    """Whether what stands under this key is secret, and the topic below it."""
    name = str(key).lower()
    topic = next((one for one, words in TOPICS.items() if re.search(words, name)), topic)
    if name.endswith(("community", "communities")):
        return topic == "snmp" or (topic != "routing" and name == "communities"), topic
    return name.endswith(("password", "secret")) or (topic == "login" and name in ("key", "keys")), topic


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


def secrets_in(data: Any, topic: str = "") -> list[str]:
    found: list[str] = []
    if isinstance(data, dict):
        for key, value in data.items():
            is_secret, below = meaning(key, topic)
            if is_secret:
                found += words_in(value)
            if isinstance(value, (dict, list)):
                found += secrets_in(value, below)
    elif isinstance(data, list):
        for item in data:
            found += secrets_in(item, topic)
    return found
