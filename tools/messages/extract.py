"""Every message that a player can meet: those of the markup, the manifest, the lessons and the Python."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from tools.messages import markup, python
from tools.messages.message import COMMENT_TAG, Found, Key, has_words
from tools.site import cache
from tools.site.packs import NOT_ON_THE_PAGE
from tools.site.paths import PWA, ROOT

TEXT_KEYS = {"title", "idea", "task", "done", "otherwise", "choices", "wrong", "hint", "text", "label"}
"""In a game's JSON, at any depth, the texts under these keys are messages."""
_NOT_TRANSLATED = (*NOT_ON_THE_PAGE, "diarygames/i18n/messages.py")
MANIFEST_KEYS = ["description"]


def everything() -> dict[Key, list[Found]]:
    """Each message with all its uses, in the order of the sources."""
    return grouped([*in_markup(), *in_manifest(), *in_package(ROOT / "py")])


def grouped(uses: Iterable[Found]) -> dict[Key, list[Found]]:
    messages: dict[Key, list[Found]] = {}
    for use in uses:
        messages.setdefault(use.key, []).append(use)
    return messages


def in_markup() -> Iterator[Found]:
    from tools.site.pages import render_with_sources

    for unit in markup.units_in(render_with_sources()):
        for found in unit.found():
            above = (ROOT / found.file).read_text(encoding="utf-8").split("\n")[max(found.line - 2, 0)]
            comment = re.search(rf"{{#-? *{COMMENT_TAG}(.*?)-?#}}", above)
            yield found._replace(comment=f"{found.comment} {comment[1].strip()}".strip()) if comment else found


def in_manifest() -> list[Found]:
    manifest = json.loads((PWA / "manifest.webmanifest").read_bytes())
    return [Found(manifest[key], "pwa/manifest.webmanifest") for key in MANIFEST_KEYS]


def in_package(source: Path) -> Iterator[Found]:
    """The messages that Python looks up while the page runs."""
    for path in sorted(source.glob("diarygames/games/*/content/*.json")):
        yield from in_json(json.loads(path.read_bytes()), f"py/{path.relative_to(source).as_posix()}")
    extractor = Path(python.__file__).read_bytes()
    for file, text in _modules(source):
        found = cache.remember(lambda: json.dumps(python.messages_in(file, text)).encode(), extractor, file, text)  # noqa: B023
        yield from (Found(*each) for each in json.loads(found))


def in_json(value: object, file: str, key: str = "", about: str = "") -> Iterator[Found]:
    if isinstance(value, str) and key in TEXT_KEYS and has_words(value):
        yield Found(value, file, comment=f'Under "{key}" in the lesson {about}'.strip())
    elif isinstance(value, list):
        for item in value:
            yield from in_json(item, file, key, about)
    elif isinstance(value, dict):
        about = " ".join(filter(None, [f"{value['id']}." if "id" in value else about, value.get("translators")]))
        for name, item in value.items():
            yield from in_json(item, file, key if key in TEXT_KEYS else name, about)


def faults_in_sources() -> list[str]:
    faults = [fault for file, text in _modules(ROOT / "py") for fault in python.faults_in(file, text)]
    for first, *others in grouped(in_package(ROOT / "py")).values():
        faults += [
            f"{other.file}:{other.line}: This message has another plural, or none, in {first.file}."
            for other in others
            if other.plural != first.plural
        ]
    return faults


def _modules(source: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted((source / "diarygames").rglob("*.py")):
        name = path.relative_to(source).as_posix()
        if not name.startswith(_NOT_TRANSLATED) and b"diarygames.i18n" in (text := path.read_bytes()):
            yield f"py/{name}", text
