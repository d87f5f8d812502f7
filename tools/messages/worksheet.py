"""A plain list of the messages that still need translating, for filling many at once without a PO editor.

A line is a message's name, a space and its text, with ` || ` between plural forms. Type `~` for a no-break space.
"""

from base64 import b32encode
from collections.abc import Iterator
from hashlib import sha256

from babel.messages import Catalog

from tools.messages import catalogs
from tools.messages.message import Key

BETWEEN_FORMS = " || "


def name_of(key: Key) -> str:
    return b32encode(sha256("\x04".join(key).encode()).digest()).decode().lower()[:6]


def lines_to_do(catalog: Catalog, everything: bool = False) -> Iterator[str]:
    file = ""
    for key, entry in catalogs.entries(catalog).items():
        if everything or catalogs.fault_of(entry, catalog):
            if entry.locations and entry.locations[0][0] != file:
                yield f"\n## {(file := entry.locations[0][0])}"
            others = [f"Also in {', '.join(file for file, _ in entry.locations[1:4])}."] if entry.locations[1:] else []
            if notes := [*([f"Context: {key[0]}."] if key[0] else []), *entry.auto_comments, *others]:
                yield f"# {' '.join(notes)}"
            if any(forms := catalogs.forms_of(entry)):
                yield f"# Now: {_as_line(forms)}"
            yield f"{name_of(key)} {_as_line(catalogs.english_of(entry))}"


def _as_line(forms: list[str]) -> str:
    return BETWEEN_FORMS.join(forms).replace("\n", "\\n")


def fill(catalog: Catalog, answers: str) -> list[str]:
    """Take every answer that is sound, and return what is wrong with the others."""
    named = {name_of(key): entry for key, entry in catalogs.entries(catalog).items()}
    faults = []
    for line in answers.split("\n"):
        name, _, text = line.strip().partition(" ")
        if not name or name.startswith("#"):
            continue
        if (entry := named.get(name)) is None:
            faults.append(f"{name}: No message has this name.")
            continue
        forms = text.replace("~", "\xa0").replace("\\n", "\n").split(BETWEEN_FORMS)
        answered = entry.clone()
        answered.string = tuple(forms) if entry.pluralizable else forms[0]
        answered.flags.discard("fuzzy")
        is_plural_for_nothing = len(forms) > 1 and not entry.pluralizable
        if fault := "It has no plural." if is_plural_for_nothing else catalogs.fault_of(answered, catalog):
            faults.append(f"{name}: {fault} The English is: {_as_line(catalogs.english_of(entry))}")
        else:
            entry.string, entry.flags, entry.previous_id = answered.string, answered.flags, []
    return faults
