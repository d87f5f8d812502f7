"""The PO files in locale/: bringing one up to date, and checking it."""

import difflib
import gettext
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from tools.messages import markup
from tools.messages.message import POINT, Found, Key
from tools.messages.python import places_in
from tools.site.paths import ROOT, BuildError

FOLDER = ROOT / "locale"
Messages = Mapping[Key, Sequence[Found]]


def files() -> dict[str, Path]:
    """The app's languages are English and these, by their gettext codes."""
    return {path.stem: path for path in sorted(FOLDER.glob("*.po"))}


def new(code: str) -> Catalog:
    header = "# Diary Games. docs/languages.md says how to correct a translation."
    nobody = dict.fromkeys(("msgid_bugs_address", "last_translator", "language_team"), "none")
    catalog = Catalog(code, header_comment=header, project="Diary Games", version="1", fuzzy=False, **nobody)
    if catalog.num_plurals == 3 and "1000000" in catalog.plural_expr:
        # French and Spanish have a third form for whole millions, which the app never counts.
        rule = "n > 1" if gettext.c2py(catalog.plural_expr)(0) == 0 else "n != 1"
        catalog.mime_headers = [("Plural-Forms", f"nplurals=2; plural=({rule});")]
    return catalog


def read(content: bytes, code: str) -> Catalog:
    try:
        return read_po(io.BytesIO(content), locale=code, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise BuildError(f"locale/{code}.po cannot be read: {error}") from None


def written(catalog: Catalog) -> bytes:
    for message in catalog:
        message.flags.discard("python-format")  # Babel takes any % for one.
    file = io.BytesIO()
    # Line numbers would change every catalog with every edit to the sources.
    write_po(file, catalog, width=120, include_previous=True, include_lineno=False, ignore_obsolete=True)
    return file.getvalue().rstrip() + b"\n"


def entries(catalog: Catalog) -> dict[Key, Message]:
    return {(entry.context or "", english_of(entry)[0]): entry for entry in catalog if entry.id}


def english_of(entry: Message) -> list[str]:
    return [entry.id] if isinstance(entry.id, str) else list(entry.id)


def forms_of(entry: Message) -> list[str]:
    return [entry.string] if isinstance(entry.string, str) else list(entry.string or [""])


def update(catalog: Catalog, messages: Messages) -> None:
    """Give a catalog today's messages in their order. A reworded one keeps its translation, marked as fuzzy."""
    old = entries(catalog)
    stale = {key[1]: entry for key, entry in old.items() if key not in messages and any(forms_of(entry))}
    for entry in old.values():
        catalog.delete(entry.id, entry.context)
    for (context, text), uses in messages.items():
        english = _english_in(uses)
        entry = catalog.add(
            tuple(english) if len(english) > 1 else text,
            ("",) * catalog.num_plurals if len(english) > 1 else "",
            locations=[(file, 0) for file in dict.fromkeys(use.file for use in uses)],
            auto_comments=[*dict.fromkeys(use.comment for use in uses if use.comment)][:3],
            context=context or None,
        )
        before = old.get((context, text)) or next(map(stale.get, difflib.get_close_matches(text, stale, 1, 0.7)), None)
        if before and any(forms := forms_of(before)):
            entry.string = tuple((forms * catalog.num_plurals)[: catalog.num_plurals]) if len(english) > 1 else forms[0]
            entry.user_comments = before.user_comments
            if before.fuzzy or english_of(before) != english:
                entry.flags.add("fuzzy")
                entry.previous_id = before.previous_id or english_of(before)


def _english_in(uses: Sequence[Found]) -> list[str]:
    return [uses[0].text, *[use.plural for use in uses if use.plural][:1]]


def faults(catalog: Catalog, messages: Messages) -> Iterator[tuple[Key, str]]:
    """All that keeps a catalog from being whole and right."""
    held = entries(catalog)
    for key, uses in messages.items():
        if key not in held or english_of(held[key]) != _english_in(uses):
            yield key, "It is not in the file."
        elif fault := fault_of(held[key], catalog):
            yield key, fault
    yield from ((key, "It is no longer used.") for key in held if key not in messages)


def fault_of(entry: Message, catalog: Catalog) -> str:
    """Why a translation cannot be shown, if it cannot."""
    english, forms = english_of(entry), forms_of(entry)
    if not any(form.strip() for form in forms):
        return "It is not translated."
    if entry.fuzzy:
        return "It is fuzzy."
    if len(english) > 1 and (len(forms) != catalog.num_plurals or not all(form.strip() for form in forms)):
        return f"It needs {catalog.num_plurals} plural forms."
    for number, form in enumerate(forms):
        is_for_one_number = len(english) > 1 and _is_for_one_number(catalog.plural_expr, number)
        try:
            if fault := _fault_of_places(english, form, is_for_one_number) or _fault_of_markup(english[-1], form):
                return fault
        except ValueError as error:
            return f"It is malformed: {error}."
    return ""


def _is_for_one_number(rule: str, form: int) -> bool:
    return [*map(gettext.c2py(rule), range(30))].count(form) == 1


def _fault_of_places(english: Sequence[str], form: str, is_for_one_number: bool) -> str:
    places, found = [places_in(text) for text in english], places_in(form)
    allowed = set().union(*places, ["count"] if len(english) > 1 else [])
    # A form that serves only one number may spell it out.
    needed = places[0] - {"count"} if is_for_one_number else places[-1]
    if unknown := found - allowed:
        return f"There is no place {{{min(unknown)}}}."
    if missing := needed - found:
        return f"It lacks the place {{{min(missing)}}}."
    return ""


def _fault_of_markup(english: str, form: str) -> str:
    if (tags := markup.outline(markup.parse(english))) != markup.outline(markup.parse(form)):
        return f"Its tags must be {' '.join(tags) or 'none'}."
    if (points := set(re.findall(POINT, english))) != set(re.findall(POINT, form)):
        return f"The points that it names must be {' '.join(sorted(points)) or 'none'}."
    return ""
