"""The messages in the rendered page, and the changes that translate it.

An element that has text of its own is one message, with its inline elements as bare tags: `Read <a>the rules</a>.`
Two elements of one tag with different attributes are `<a>` and `<a2>`. One with no text to translate is `<span/>`.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import Any, NamedTuple

from tools.messages.message import POINT_OR_MOVE, Found, Key, has_words

ATTRIBUTES = {
    "aria-label": "Read out by a screen reader.",
    "aria-description": "Read out by a screen reader.",
    "aria-roledescription": "What a screen reader calls this kind of control.",
    "aria-valuetext": "Read out by a screen reader.",
    "alt": "Describes a picture.",
    "title": "A tooltip.",
    "placeholder": "Shown in an empty box.",
    "label": "A label.",
    "data-label": "A label.",
    "data-title": "The title of the browser's tab.",
}
_ROLES = {"button": "A button.", "a": "A link or a button.", "th": "A heading in a table.", "kbd": "A key."}
_ROLES |= dict.fromkeys(("h1", "h2", "h3", "legend"), "A heading.") | {"figcaption": "A diagram's caption."}
_INLINE = {"a", "abbr", "b", "bdi", "br", "cite", "code", "em", "i", "kbd", "output", "q", "span", "strong", "sup"}
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_TAG = re.compile(r"<(/?)([a-z]+[0-9]*)(/?)>")
SOURCE = "data-source"
"""In a page that is rendered for extraction, each element has its file and line in this attribute."""


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict[str, str]
    source: str = ""
    name_end: int = 0
    """The offset in the page of the end of the start tag's name."""
    children: list["Element | str"] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(child if isinstance(child, str) else child.text for child in self.children)

    @property
    def is_verbatim(self) -> bool:
        # The build marks keys and a diagram's labels only to keep a browser's translation off them.
        is_marked = self.attributes.get("translate") == "no" and self.tag not in ("kbd", "text")
        return is_marked or self.tag in ("script", "style")

    @property
    def is_point(self) -> bool:
        return self.attributes == {"translate": "no"} and self.tag == "span" and _is_point(self.text)


class Tag(NamedTuple):
    """An inline element in a message. A tag that closes itself has None inside."""

    name: str
    inside: "list[Tag | str] | None"


class Unit(NamedTuple):
    """What there is to translate in one element."""

    element: Element
    message: str
    """The message that is its content, if it has one."""
    attributes: Mapping[str, str]

    def key(self, text: str) -> Key:
        return self.element.attributes.get("data-context", "key" if self.element.tag == "kbd" else ""), text

    def found(self) -> Iterator[Found]:
        file, _, line = self.element.source.partition(":")
        texts = [(text, ATTRIBUTES.get(name, "")) for name, text in self.attributes.items()]
        for text, comment in [(self.message, _ROLES.get(self.element.tag, "")), *texts]:
            if text:
                yield Found(text, file, int(line or 0), self.key(text)[0], comment=comment)


def units_in(page: str) -> list[Unit]:
    parser = _Parser(page)
    parser.feed(page)
    return list(_units(parser.open[0], is_covered=False))


def mark(page: str) -> tuple[str, list[Unit]]:
    """The page, in which `data-text` gives each element's place in the list. Equal elements share a place."""
    parts, at = [], 0
    distinct: dict[object, tuple[int, Unit]] = {}
    for unit in units_in(page):
        identity = unit.key(unit.message), *unit.attributes.items(), unit.message and repr(_content(unit, unit.message))
        number, _ = distinct.setdefault(identity, (len(distinct), unit))
        parts += [page[at : unit.element.name_end], f" data-text={number}"]
        at = unit.element.name_end
    return "".join([*parts, page[at:]]), [unit for _, unit in distinct.values()]


def translated(unit: Unit, translate: Callable[[Key], str]) -> list[Any]:
    """What pwa/loader/language.js does to the element: its new content, and then its new attributes."""
    content = _content(unit, translate(unit.key(unit.message))) if unit.message else None
    attributes = {name: translate(unit.key(text)) for name, text in unit.attributes.items()}
    return [content, attributes] if attributes else [content]


def parse(message: str) -> list[Tag | str]:
    """Raises ValueError if a tag has no partner."""
    whole: list[Tag | str] = []
    opened, at = [("", whole)], 0
    for found in _TAG.finditer(message):
        closes, name, is_empty = found.groups()
        opened[-1][1].append(message[at : found.start()])
        at = found.end()
        if closes and opened.pop()[0] != name:
            raise ValueError(f"{found[0]} closes nothing")
        if not closes:
            inside: list[Tag | str] = []
            opened[-1][1].append(Tag(name, None if is_empty else inside))
            opened += [] if is_empty else [(name, inside)]
    if len(opened) > 1:
        raise ValueError(f"<{opened[-1][0]}> is not closed")
    return [*whole, message[at:]]


def outline(parts: Sequence[Tag | str]) -> list[str]:
    """The tags and how they nest, in no order. A translation may move a tag, but not into or out of another."""
    tags = [part for part in parts if isinstance(part, Tag)]
    return sorted(
        f"<{name}/>" if inside is None else f"<{name}>{''.join(outline(inside))}</{name}>" for name, inside in tags
    )


class _Parser(HTMLParser):
    def __init__(self, page: str) -> None:
        super().__init__()
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", page))]
        self.open = [Element("", {})]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        (line, column), attributes = self.getpos(), {name: value or "" for name, value in attrs}
        source = attributes.pop(SOURCE, self.open[-1].source)
        element = Element(tag, attributes, source, self._line_starts[line - 1] + column + 1 + len(tag))
        self.open[-1].children.append(element)
        if tag not in _VOID:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if any(element.tag == tag for element in self.open):
            while self.open.pop().tag != tag:
                pass

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)


def _units(element: Element, is_covered: bool, is_verbatim: bool = False) -> Iterator[Unit]:
    """`is_covered` says that the element's text is a part of a message round it."""
    is_verbatim = is_verbatim or element.is_verbatim
    message = "" if is_covered or is_verbatim else _message_of(element)
    names = ["content"] if element.attributes.get("name") == "description" and element.tag == "meta" else ATTRIBUTES
    attributes = {name: _tidy(text) for name in names if has_words(text := element.attributes.get(name, ""))}
    if message or attributes:
        yield Unit(element, message, attributes)
    for child in element.children:
        if isinstance(child, Element):
            yield from _units(child, (is_covered or bool(message)) and _shows_text(child), is_verbatim)


def _tidy(text: str) -> str:
    return re.sub(r"[ \t\n]+", " ", text).strip(" ")


def _is_point(text: str) -> bool:
    return bool(re.fullmatch(POINT_OR_MOVE, text))


def _shows_text(element: Element) -> bool:
    """A message gives this element's text between two tags."""
    return element.tag in _INLINE and not element.is_verbatim and bool(element.text.strip())


def _run_of(element: Element) -> slice:
    """The children that make the sentence. A field, a picture or small print before or after it is left out."""
    is_part = [bool(child.strip()) if isinstance(child, str) else child.tag in _INLINE for child in element.children]
    return slice(is_part.index(True), len(is_part) - is_part[::-1].index(True))


def _message_of(element: Element) -> str:
    own = "".join(child for child in element.children if isinstance(child, str))
    if not re.search(r"[^\W\d_]|[.,?!]", own):
        return ""
    message = _tidy(_written(element.children[_run_of(element)]))
    return message if has_words(_TAG.sub(" ", message)) else ""


def _named(children: Sequence[Element | str]) -> Iterator[tuple[str, Element]]:
    kinds: dict[str, list[dict[str, str]]] = {}
    for child in children:
        if isinstance(child, Element) and not child.is_point:
            seen = kinds.setdefault(child.tag, [])
            if child.attributes not in seen:
                seen.append(child.attributes)
            number = seen.index(child.attributes) + 1
            yield child.tag + (str(number) if number > 1 else ""), child


def _written(children: Sequence[Element | str]) -> str:
    names = {child: name for name, child in _named(children)}

    def write(child: Element | str) -> str:
        if isinstance(child, str) or child.is_point:
            return child if isinstance(child, str) else child.text
        name = names[child]
        return f"<{name}>{_written(child.children)}</{name}>" if _shows_text(child) else f"<{name}/>"

    return "".join(map(write, children))


def _content(unit: Unit, message: str) -> list[Any]:
    """A part is a text, `[n]` for the nth child, `[n, parts]` for that child refilled, or `[None, [move]]`."""
    element, run = unit.element, _run_of(unit.element)
    before, inside, after = element.children[: run.start], element.children[run], element.children[run.stop :]

    def kept(children: Sequence[Element | str]) -> list[Any]:
        return [" " if isinstance(child, str) else [_position(child, element)] for child in children]

    def space(child: Element | str, end: int, neighbours: Sequence[object]) -> list[str]:
        return [" "] if neighbours and isinstance(child, str) and child[end].isspace() else []

    middle = _parts(parse(message), inside, element)
    return [*kept(before), *space(inside[0], 0, before), *middle, *space(inside[-1], -1, after), *kept(after)]


def _parts(parts: Sequence[Tag | str], children: Sequence[Element | str], parent: Element) -> list[Any]:
    named, used = list(_named(children)), Counter[str]()
    result: list[Any] = []
    for part in parts:
        if isinstance(part, str):
            # An option or a title can hold no elements.
            pieces = [part] if parent.tag in ("option", "title", "text") else re.split(f"({POINT_OR_MOVE})", part)
            result += [[None, [piece]] if at % 2 else piece for at, piece in enumerate(pieces) if piece]
        else:
            child = [child for name, child in named if name == part.name][used[part.name]]
            used[part.name] += 1
            refilled = [] if part.inside is None else [_parts(part.inside, child.children, child)]
            result.append([_position(child, parent), *refilled])
    return result


def _position(child: Element, parent: Element) -> int:
    return [each for each in parent.children if isinstance(each, Element)].index(child)
