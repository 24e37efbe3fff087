# Reads BGP peers from a config that the INDENTED serializer has parsed.
from typing import Any, Iterator

__all__ = ["ebgp_peers"]


class Peer:
    def __init__(self, name: str, settings: list[list[str]]) -> None:
        self.name = name
        self._settings = settings

    def __repr__(self) -> str:
        return self.name

    def value(self, keyword: str) -> str:
        """The word after the keyword; the peer's own setting comes before its group's."""
        return next((words[1] for words in self._settings if words[0] == keyword and len(words) > 1), "")

    def has(self, *keywords: str) -> bool:
        return any(words[0] in keywords for words in self._settings)

    def filters(self, direction: str) -> bool:
        kinds = ("route-map", "prefix-list", "filter-list", "distribute-list", "rcf")
        return any(words[0] in kinds and direction in (words[-1], words[1]) for words in self._settings if words[1:])

    def limits_prefixes(self) -> bool:
        # To EOS, 0 means no limit.
        return any(self.value(keyword) not in ("", "0") for keyword in ("maximum-prefix", "maximum-routes"))


def lines_by_vrf(block: Any, vrf: str = "") -> Iterator[tuple[str, list[str]]]:
    """Every line below `router bgp`, as words. The lines of an IOS template read like those of a peer group."""
    for line, below in block.items():
        words = line.split()
        if below is True:
            yield vrf, words
        elif words[0] == "template":
            yield from (("", ["template", words[-1], *setting.split()]) for setting in below)
        else:
            yield from lines_by_vrf(below, words[words.index("vrf") + 1] if "vrf" in words[:-1] else vrf)


def peers_in(block: Any) -> Iterator[Peer]:
    settings: dict[tuple[str, str], list[list[str]]] = {}
    groups = set()
    listening = set()
    for vrf, words in lines_by_vrf(block):
        words = " ".join(words).replace(" peer group", " peer-group").split()
        if words[:3] == ["bgp", "listen", "range"] and "peer-group" in words[:-1]:
            at = words.index("peer-group")
            listening.add((vrf, words[at + 1]))
            settings.setdefault((vrf, words[at + 1]), []).append(words[at + 2:] or ["listen"])
        elif words[0] in ("neighbor", "template") and len(words) > 2:
            if words[1] == "interface":
                del words[1]
            own = [word for word in words[2:] if word not in ("interface", "v6only")]
            settings.setdefault((vrf, words[1]), []).append(own or ["interface"])
            if words[0] == "template" or own == ["peer-group"]:
                groups.add((vrf, words[1]))

    def inherited(vrf: str, name: str, seen: tuple[str, ...]) -> list[list[str]]:
        own = settings.get((vrf, name), []) + (settings.get(("", name), []) if vrf and ("", name) in groups else [])
        parents = [words[2 if words[0] == "inherit" else 1] for words in own
                   if (words[0] == "peer-group" and words[1:]) or (words[0] == "inherit" and words[2:])]
        return own + [words for parent in parents if parent not in seen
                      for words in inherited(vrf, parent, (*seen, parent))]

    for vrf, name in settings:
        is_group = (vrf, name) in groups or ("", name) in groups
        if not is_group or (vrf, name) in listening:
            yield Peer(f"{name} in VRF {vrf}" if vrf else name, inherited(vrf, name, (name,)))


def as_number(text: str) -> str:
    high, dot, low = text.partition(".")
    return str(int(high) * 65536 + int(low)) if dot else text


def ebgp_peers(device: Any) -> list[Peer]:
    return [peer for line, block in device.config.items() if line.startswith("router bgp ")
            for peer in peers_in(block)
            if as_number(peer.value("remote-as")) not in ("internal", as_number(line.split()[2]))]
