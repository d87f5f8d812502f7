"""A stored thing that is named lists which only grow, as the progress and the results are. Merging unites them."""

import json

from diarygames.core import RecordError
from diarygames.i18n import _
from diarygames.records.bounded_json import Fields, as_json, fields_in
from diarygames.storage.store import Kind, Store


def lists_kind(name: str, damaged: str) -> Kind[Fields, None]:
    """`damaged` is the message, marked with `N_`, for a copy that cannot be read."""

    def decode(thing_id: str, text: str) -> Fields:
        if (fields := fields_in(text)) is None:
            raise RecordError(_(damaged))
        return fields

    return Kind(name, decode, lambda fields: as_json(dict(sorted(fields.items()))), _merge)


def listed(store: Store, kind: Kind[Fields, None], name: str) -> list[object]:
    """It is the same object until the thing changes."""
    value = (store.get(kind) or {}).get(name)
    return value if isinstance(value, list) else _NOTHING


def add(store: Store, kind: Kind[Fields, None], version: int, name: str, *texts: str) -> None:
    store.merge(kind, "", {"version": version, name: sorted(texts)})


def _merge(one: Fields, other: Fields) -> Fields:
    """Fields that this release does not know are kept."""
    both = one | other
    for name in one.keys() & other.keys():
        if isinstance(one[name], list) and isinstance(other[name], list):
            united = {each if isinstance(each, str) else json.dumps([each]): each for each in one[name] + other[name]}
            both[name] = [united[text] for text in sorted(united)]
        else:
            both[name] = max(one[name], other[name], key=lambda value: (isinstance(value, list), json.dumps(value)))
    return both


_NOTHING: list[object] = []
