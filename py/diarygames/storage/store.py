"""The one object between the app and the browser's storage.

A stored thing has a name, such as `game:k3f9a` or `progress`, and one or more copies. Each copy has a key of its own:
the name, `@`, and a checksum of its text. A change never writes over a copy. It adds a new one and removes those that
it was made from. So two tabs that write at the same instant leave two copies, and reading merges them. A copy that
cannot be read is never among those that a change was made from, so it stays.
"""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from typing import Any, Generic, NamedTuple, TypeVar

from diarygames.core import RecordError
from diarygames.records.bounded_json import checksum
from diarygames.records.replica import Author
from diarygames.storage.backend import Backend, Done, StagingBackend, Trouble

T = TypeVar("T")
S = TypeVar("S")
VALUES_KEPT = 50
LAST_STAMP = 10**13 - 1
"""In the year 2286. A later stamp is damaged."""


@dataclass(frozen=True, eq=False)
class Kind(Generic[T, S]):
    """All that a kind of stored thing supplies: its format and its merge."""

    name: str
    decode: Callable[[str, str], T]
    """From a thing's id and a copy's text. Raises RecordError."""
    encode: Callable[[T], str]
    merge: Callable[[T, T], T]
    """It must give the same result in any order, and any number of times."""
    summarize: Callable[[str, str], S] | None = None
    """What a list needs, read more quickly than by `decode`: a tuple that begins with a stamp and the id."""


class Unreadable(NamedTuple):
    key: str
    reason: str


def name_of(kind: Kind[Any, Any], thing_id: str) -> str:
    return f"{kind.name}:{thing_id}" if thing_id else kind.name


def name_in(key: str) -> str:
    return key.rpartition("@")[0] or key


class Store:
    def __init__(self, backend: Backend, disposable: Iterable[Kind[Any, Any]] = ()) -> None:
        """Things of a `disposable` kind can be made again, so they make way for others, the oldest first."""
        self._backend, self._disposable = backend, [*disposable]
        self._keys: dict[str, dict[str, set[str]]] = defaultdict(dict)
        """By kind, and then by id."""
        self._unwritten: dict[str, str] = {}
        self._unremoved: set[str] = set()
        """These two are the changes that the backend has not confirmed."""
        self._values: dict[str, Any] = {}
        self._summaries: dict[str, _Summaries] = {}
        self._unreadable: dict[str, str] = {}
        self._authors: dict[str, Author] = defaultdict(Author)
        self._latest_stamp, self._is_held = 0, False
        self.trouble: Trouble | None = None
        """Why something that the player made is not saved."""
        self.on_trouble: Callable[[], None] = lambda: None
        """Called when that has changed, or a thing with no id has turned out to be unreadable."""
        self.on_heard: Callable[[], None] = lambda: None
        """Called when another tab has changed something."""
        self._note(backend.list_keys(), ())
        backend.listen(self._hear)

    # Reading

    def get(self, kind: Kind[T, Any], thing_id: str = "") -> T | None:
        """A thing, with all its copies merged. It is the same object until it changes."""
        name = name_of(kind, thing_id)
        if name not in self._values:
            copies, known = [], len(self._unreadable)
            for key, text in self._texts(sorted(self._keys[kind.name].get(thing_id, ()))).items():
                try:
                    copies.append(kind.decode(thing_id, text))
                except RecordError as error:
                    self._set_aside(key, error)
            self._remember(name, reduce(kind.merge, copies) if copies else None)
            if len(self._unreadable) > known and not thing_id:
                self.on_trouble()
        value: T | None = self._values[name]
        return value

    def ids(self, kind: Kind[Any, Any]) -> list[str]:
        return [*self._keys[kind.name]]

    def has(self, kind: Kind[Any, Any], thing_id: str) -> bool:
        return thing_id in self._keys[kind.name]

    def summaries(self, kind: Kind[Any, S]) -> Sequence[S]:
        """Of every thing of a kind, the latest first. It is the same list until one of them changes."""
        summaries = self._summarize(kind)
        if summaries.in_order is None:
            summaries.in_order = sorted(summaries.by_id.values(), reverse=True)
        return summaries.in_order

    def summary(self, kind: Kind[Any, S], thing_id: str) -> S | None:
        summary: S | None = self._summarize(kind).by_id.get(thing_id)
        return summary

    def why_missing(self, kind: Kind[Any, Any], thing_id: str) -> str | None:
        """If a thing has a copy that cannot be read, the reason."""
        keys = sorted(self._keys[kind.name].get(thing_id, ()))
        return next((self._unreadable[key] for key in keys if key in self._unreadable), None)

    def unreadable(self) -> list[Unreadable]:
        """The copies that have been found to be damaged, or from a newer version."""
        return [Unreadable(*each) for each in sorted(self._unreadable.items())]

    def text(self, key: str) -> str | None:
        return self._texts([key]).get(key)

    def copies_of(self, name: str) -> dict[str, str]:
        return self._texts(self._keys_of(name))

    def everything(self) -> dict[str, str]:
        """Every copy by its key, whether or not it can be read or could be stored."""
        return self._texts(self._all_keys())

    # Writing

    def update(self, kind: Kind[T, Any], thing_id: str, change: Callable[[T | None], T]) -> T:
        """Apply a change to the latest value of a thing. If that cannot be stored, it lasts and is tried again."""
        old = self.get(kind, thing_id)
        if (new := change(old)) == old and old is not None:
            return old
        name, text = name_of(kind, thing_id), kind.encode(new)
        key, replaced = _key_for(name, text), self._keys[kind.name].get(thing_id, set()) - self._unreadable.keys()
        if replaced == {key}:
            return new
        if kind in self._disposable:
            self.commit_or_drop({key: text}, [*replaced - {key}])
        else:
            self._change({key: text}, replaced - {key})
            self._remember(name, new)
            self.retry()
        return new

    def merge(self, kind: Kind[T, Any], thing_id: str, value: T) -> T:
        return self.update(kind, thing_id, lambda own: value if own is None else kind.merge(own, value))

    def add_copy(self, name: str, text: str) -> bool:
        """Store a text as it is. Returns whether it is new."""
        if is_new := text not in self.copies_of(name).values():
            self._change({_key_for(name, text): text}, ())
            self.retry()
        return is_new

    def forget(self, kind: Kind[Any, Any], thing_id: str) -> None:
        """Remove a thing without a trace. An import could bring it back."""
        self.remove_copies({*self._keys_of(name_of(kind, thing_id))} - self._unreadable.keys())

    def remove_copies(self, keys: Iterable[str]) -> None:
        self._change({}, [*keys])
        self.retry()

    @contextmanager
    def together(self) -> Iterator[None]:
        """The changes that are made inside reach the backend all at once or not at all."""
        was_held, self._is_held = self._is_held, True
        try:
            yield
        finally:
            self._is_held = was_held
            self.retry()

    def author(self, kind: Kind[Any, Any], thing_id: str) -> Author:
        """This tab, as the editor of a thing."""
        return self._authors[name_of(kind, thing_id)]

    def stamp(self, kind: Kind[Any, Any] | None = None) -> int:
        """Milliseconds since 1970, or more if the clock is behind the latest thing of a kind."""
        if kind:
            self._summarize(kind)
        self._latest_stamp = max(int(time.time() * 1000), self._latest_stamp + 1)
        return self._latest_stamp

    @property
    def is_whole(self) -> bool:
        """False while things that were stored earlier cannot be reached. What is made meanwhile is merged with them."""
        return self._backend.is_whole

    def unsaved_names(self) -> list[str]:
        return [*map(name_in, self._unwritten)]

    def retry(self) -> None:
        """Write whatever has not been written yet."""
        if self._is_held or not (self._unwritten or self._unremoved):
            return
        added, removed = dict(self._unwritten), [*self._unremoved]

        def finish(trouble: Trouble | None) -> None:
            if not trouble:
                self._unwritten = {key: text for key, text in self._unwritten.items() if key not in added}
                self._unremoved.difference_update(removed)
            if (trouble := trouble if self._unwritten else None) != self.trouble:
                self.trouble = trouble
                self.on_trouble()

        self._commit_making_room(added, removed, finish)

    def commit_or_drop(self, added: Mapping[str, str], removed: Sequence[str], on_done: Done | None = None) -> None:
        """Make a change only if it can be stored."""

        def finish(trouble: Trouble | None) -> None:
            if not trouble:
                self._note(added, removed)
            if on_done:
                on_done(trouble)

        # A copy that is still waiting has to stay with the changes that wait beside it.
        removed = [key for key in removed if key not in self._unwritten]
        self._commit_making_room(added, removed, finish)

    def draft(self) -> tuple[Store, StagingBackend]:
        """A store with the same things, whose changes are only collected, to be given to `commit_or_drop`."""
        draft = StagingBackend(self._all_keys(), self._texts)
        return Store(draft), draft

    def _commit_making_room(self, added: Mapping[str, str], removed: Sequence[str], on_done: Done) -> None:
        """Evictions are part of the commit that needs them, so nothing is evicted in vain."""

        def attempt(count: int) -> None:
            evicted = [key for key in self._disposable_keys() if key not in added][:count] if count else []

            def finish(trouble: Trouble | None) -> None:
                if trouble is Trouble.FULL and len(evicted) == count:
                    return attempt(2 * count or 1)
                if not trouble:
                    self._note((), evicted)
                return on_done(trouble)

            self._backend.commit(added, [*removed, *evicted], finish)

        attempt(0)

    def _disposable_keys(self) -> list[str]:
        """The oldest first."""
        return [
            key
            for kind in self._disposable
            for _, thing_id, *_ in reversed(self.summaries(kind))
            for key in self._keys[kind.name][thing_id]
        ]

    def _change(self, added: Mapping[str, str], removed: Iterable[str]) -> None:
        for key in (removed := [*removed]):
            self._unwritten.pop(key, None)
        self._unwritten |= added
        self._unremoved = {*self._unremoved, *removed} - added.keys()
        self._note(added, removed)

    # Knowing what is there

    def _hear(self, added: Sequence[str], removed: Sequence[str]) -> None:
        self._note([key for key in added if key not in self._unremoved], {*removed} - self._unwritten.keys())
        self.on_heard()
        self.on_trouble()

    def _note(self, added: Iterable[str], removed: Iterable[str]) -> None:
        for is_added, keys in ((False, removed), (True, added)):
            for key in keys:
                kind_name, _, thing_id = (name := name_in(key)).partition(":")
                things = self._keys[kind_name]
                copies = things.get(thing_id, set())
                things[thing_id] = copies | {key} if is_added else copies - {key}
                if not things[thing_id]:
                    del things[thing_id]
                self._values.pop(name, None)
                if not is_added:
                    self._unreadable.pop(key, None)
                if summaries := self._summaries.get(kind_name):
                    summaries.stale.add(thing_id)

    def _summarize(self, kind: Kind[Any, Any]) -> _Summaries:
        things, summarize = self._keys[kind.name], kind.summarize
        assert summarize, f"A {kind.name} has no summary."
        summaries = self._summaries.get(kind.name) or self._summaries.setdefault(kind.name, _Summaries(things))
        if summaries.stale:
            stale, summaries.stale, summaries.in_order = summaries.stale, set(), None
            texts = self._texts([key for thing_id in stale for key in things.get(thing_id, ())])
            for thing_id in stale:
                summaries.by_id.pop(thing_id, None)
                key, *others = [key for key in things.get(thing_id, ()) if key not in self._unreadable] or [""]
                text = texts.get(key)
                if others:
                    text = None if (value := self.get(kind, thing_id)) is None else kind.encode(value)
                if text is not None:
                    try:
                        summaries.by_id[thing_id] = summary = summarize(thing_id, text)
                        self._latest_stamp = max(self._latest_stamp, summary[0])
                    except RecordError as error:
                        self._set_aside(key, error)
        return summaries

    def _set_aside(self, key: str, error: RecordError) -> None:
        if key not in self._unreadable:
            self._unreadable[key] = str(error)
            kind_name, _, thing_id = name_in(key).partition(":")
            if summaries := self._summaries.get(kind_name):
                summaries.stale.add(thing_id)

    def _remember(self, name: str, value: object) -> None:
        self._values[name] = value
        # Things with no id, such as the settings, are read all the time.
        if len(self._values) > VALUES_KEPT:
            del self._values[next(each for each in self._values if ":" in each)]

    def _keys_of(self, name: str) -> list[str]:
        kind_name, _, thing_id = name.partition(":")
        return [*self._keys[kind_name].get(thing_id, ())]

    def _all_keys(self) -> list[str]:
        return [key for things in self._keys.values() for copies in things.values() for key in copies]

    def _texts(self, keys: Sequence[str]) -> dict[str, str]:
        stored = zip(keys, self._backend.read(keys), strict=True) if keys else ()
        return {key: text for key, found in stored if (text := self._unwritten.get(key, found)) is not None}


class _Summaries:
    def __init__(self, ids: Iterable[str]) -> None:
        self.by_id: dict[str, Any] = {}
        self.in_order: list[Any] | None = None
        self.stale = set(ids)


def _key_for(name: str, text: str) -> str:
    return f"{name}@{checksum(text)}"
