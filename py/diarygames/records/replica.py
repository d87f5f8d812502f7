"""A set that can be edited on several devices at once, and merged in any order and any number of times.

It is the "observed-remove set" of the literature on CRDTs. Each edit has a name of its own, a dot. An item remembers
the dots of the edits that added it, and the set remembers every edit that it has seen. So when one copy has an item
and the other lacks it, a merge can tell "not heard of yet" from "seen, and removed". No clock is involved.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Generic, TypeVar

from diarygames.records.bounded_json import checksum

Item = TypeVar("Item", bound=Hashable)
Dot = tuple[str, int]
"""An author's name, and which of that author's edits this is, from 1."""
Dots = frozenset[Dot]


@dataclass(frozen=True)
class Replica(Generic[Item]):
    seen: Mapping[str, int] = field(default_factory=dict)
    """The version vector: for each author, how many of its edits this copy has seen."""
    items: Mapping[Item, Dots] = field(default_factory=dict)

    @classmethod
    def from_text(cls, items: Iterable[Item], text: str) -> Replica[Item]:
        """The items of a text that came with no history. The text itself is their author, wherever it is read."""
        dots = frozenset({(checksum(text), 1)})
        return cls(dict(dots), dict.fromkeys(items, dots))

    def merged(self, other: Replica[Item]) -> Replica[Item]:
        items, none = {}, Dots()
        for item in {**self.items, **other.items}:
            own, theirs = self.items.get(item, none), other.items.get(item, none)
            if dots := own if own == theirs else (own & theirs) | other._unseen(own) | self._unseen(theirs):
                items[item] = dots
        seen = {name: max(self.seen.get(name, 0), other.seen.get(name, 0)) for name in {**self.seen, **other.seen}}
        return Replica(seen, items)

    def includes(self, other: Replica[Item]) -> bool:
        """This copy has seen every edit of the other, so a merge would change nothing here."""
        return not self._unseen(Dots(other.seen.items()))

    def has_seen_items_of(self, other: Replica[Item]) -> bool:
        return not any(map(self._unseen, other.items.values()))

    def _unseen(self, dots: Dots) -> Dots:
        return Dots(dot for dot in dots if dot[1] > self.seen.get(dot[0], 0))


class Author:
    """One tab, as the editor of one replica."""

    def __init__(self) -> None:
        self._name, self._edits = "", -1

    def edit(self, replica: Replica[Item], added: Iterable[Item] = (), removed: Iterable[Item] = ()) -> Replica[Item]:
        # Edit 5 claims to have seen edits 1 to 4. Where the replica has not, the author starts afresh.
        if replica.seen.get(self._name) != self._edits:
            self._name, self._edits = f"{Random().getrandbits(32):08x}", 0
        self._edits += 1
        items = dict(replica.items)
        for item in removed:
            items.pop(item, None)
        items |= dict.fromkeys(added, Dots({(self._name, self._edits)}))
        return Replica({**replica.seen, self._name: self._edits}, items)


def write_dots(dots: Iterable[Dot]) -> str:
    """Dots, or the pairs of a version vector, as text.

    >>> write_dots({("b", 1), ("a", 12)})
    'a:12 b:1'
    """
    return " ".join(f"{name}:{number}" for name, number in sorted(dots))


def read_dots(text: object) -> Dots:
    """Raises ValueError."""
    if not isinstance(text, str):
        raise ValueError("Dots are written as text.")
    return Dots((name, int(number)) for name, number in (dot.split(":") for dot in text.split()))


def read_replica(seen: object, items: Iterable[tuple[Item, object]]) -> Replica[Item]:
    """A replica, from its version vector and each item's dots as `write_dots` gives them. Raises ValueError."""
    known: dict[str, Dots] = {}
    for_each = {item: known.get(str(dots)) or known.setdefault(str(dots), read_dots(dots)) for item, dots in items}
    replica = Replica(dict(sorted(read_dots(seen))), for_each)
    if not all(dots and not replica._unseen(dots) for dots in known.values()):
        raise ValueError("An item was added by an edit that the replica has not seen.")
    return replica
