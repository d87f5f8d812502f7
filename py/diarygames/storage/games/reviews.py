"""The stored form of a review: a text for each move that was judged. findings.py reads and writes those texts."""

import re
from collections.abc import Mapping

from diarygames.records.bounded_json import as_json, fields_in
from diarygames.storage.store import Kind, Store

VERSION = 1
_LOOKS = ("glance", "close", "proof")
"""A finding begins with one of these, and a later one is better."""

StoredReview = tuple[int, dict[str, str]]
"""Its stamp, and the findings by their names."""


def _decode(review_id: str, text: str) -> StoredReview:
    """A damaged review is an empty one, since it can be made again."""
    fields = fields_in(text) or {}
    findings = fields.items() if fields.get("version") == VERSION else ()
    return _summarize(review_id, text)[0], {name: each for name, each in findings if isinstance(each, str)}


def _encode(review: StoredReview) -> str:
    return as_json({"version": VERSION, "updated": review[0], **dict(sorted(review[1].items()))})


def _merge(one: StoredReview, other: StoredReview) -> StoredReview:
    def worth(finding: str) -> tuple[list[bool], str]:
        return [finding.startswith(look) for look in reversed(_LOOKS)], finding

    best = {name: max(one[1].get(name, ""), other[1].get(name, ""), key=worth) for name in one[1] | other[1]}
    return max(one[0], other[0]), best


def _summarize(review_id: str, text: str) -> tuple[int, str]:
    found = re.search(r'"updated":([0-9]{1,13}),', text[:50])
    return int(found[1]) if found else 0, review_id


REVIEWS = Kind("review", _decode, _encode, _merge, _summarize)


def texts(store: Store, review_id: str) -> dict[str, str]:
    return (store.get(REVIEWS, review_id) or (0, {}))[1]


def add(store: Store, review_id: str, added: Mapping[str, str]) -> None:
    """Findings about other lines stay, since a study's main line may come back."""
    if not added.items() <= texts(store, review_id).items():
        store.update(REVIEWS, review_id, lambda old: (store.stamp(), (old[1] if old else {}) | dict(added)))
