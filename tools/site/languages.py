"""The one file that a player downloads for a language: the page's translation, and the catalog for Python.

A message whose translation is missing, fuzzy or wrong stays English. `./build.sh messages check` names those.
"""

import datetime
import gettext
import json
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

import babel
from babel import Locale, dates, numbers

from diarygames.i18n.language import PLURAL_TABLE_END, Language, key_of
from tools.messages import catalogs, markup
from tools.messages.message import Key
from tools.site import cache
from tools.site.paths import BuildError

WITHOUT_SPACES = {"ja", "zh"}


class Translation(NamedTuple):
    locale: Locale
    plural_rule: str
    forms: Mapping[Key, str | list[str]]

    @property
    def tag(self) -> str:
        return str(self.locale).replace("_", "-")

    @property
    def name(self) -> str:
        """What the language calls itself."""
        name = self.locale.display_name or self.tag
        return name[0].upper() + name[1:]

    def text(self, key: Key) -> str:
        found = self.forms.get(key)
        return found if isinstance(found, str) else key[1]


def in_locale_folder() -> list[Translation]:
    return [read(path.read_bytes(), code) for code, path in catalogs.files().items()]


def read(content: bytes, code: str) -> Translation:
    def sound_entries() -> bytes:
        catalog = catalogs.read(content, code)
        sound = [each for each in catalogs.entries(catalog).items() if not catalogs.fault_of(each[1], catalog)]
        return json.dumps([catalog.plural_expr, [(key, entry.string) for key, entry in sound]]).encode()

    checks = [path.read_bytes() for path in sorted(Path(catalogs.__file__).parent.glob("*.py"))]
    rule, entries = json.loads(cache.remember(sound_entries, babel.__version__, *checks, code, content))
    return Translation(Locale.parse(code), rule, {(context, text): forms for (context, text), forms in entries})


def file_of(translation: Translation, units: Sequence[markup.Unit], looked_up: Iterable[Key]) -> bytes:
    """`looked_up` has the messages that Python asks for."""
    page = [markup.translated(unit, translation.text) for unit in units]
    content = {"page": page, "python": language_of(translation, looked_up)._asdict()}
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()


def language_of(translation: Translation, looked_up: Iterable[Key]) -> Language:
    locale, keys = translation.locale, dict[str, Key]()
    for context, text in looked_up:
        if (other := keys.setdefault(key_of(text, context), (context, text))) != (context, text):
            raise BuildError(f"{text!r} and {other[1]!r} have the same checksum. Reword one of them.")
    date_pattern, months = _date_pattern(locale, "yMMMd")
    return Language(
        translation.tag,
        {name: translation.forms[key] for name, key in keys.items() if key in translation.forms},
        _plural_table(locale, translation.plural_rule),
        numbers.get_decimal_symbol(locale),
        # The fonts have no narrow space.
        numbers.get_group_symbol(locale).replace("\u202f", "\xa0"),
        "" if locale.language in WITHOUT_SPACES else " ",
        months,
        date_pattern,
        _date_pattern(locale, "MMMd")[0],
    )


def _plural_table(locale: Locale, rule: str) -> str:
    """gettext knows only whole numbers. A half takes the form of the whole numbers that Unicode's CLDR puts it with."""
    form_of, wholes = gettext.c2py(rule), range(PLURAL_TABLE_END)
    by_category = {locale.plural_form(whole): form_of(whole) for whole in reversed(wholes)}
    halves = (by_category.get(locale.plural_form(whole + Decimal("0.5")), form_of(2)) for whole in wholes)
    return "".join(f"{form_of(whole)}{half}" for whole, half in zip(wholes, halves, strict=True))


def _date_pattern(locale: Locale, skeleton: str) -> tuple[str, list[str]]:
    """One of CLDR's patterns as a text with places, and the months as that pattern writes them."""
    pattern, months = "", []
    for kind, value in dates.tokenize_pattern(locale.datetime_skeletons[skeleton].pattern):
        if kind == "chars":
            pattern += str(value).replace("\u202f", "\xa0")
        elif value[0] in "ML":
            pattern += "{month}"
            field = str(value[0]) * int(value[1])
            months = [dates.format_date(datetime.date(2000, month, 1), field, locale) for month in range(1, 13)]
        else:
            pattern += {"d": "{day}", "y": "{year}"}.get(str(value[0]), "")
    return pattern, months
