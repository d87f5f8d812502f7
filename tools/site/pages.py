"""Renders index.html, a Jinja template that includes the others by their paths from the project's root."""

import re
from collections.abc import Callable, Mapping
from html import unescape

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError, TemplateSyntaxError, meta
from markupsafe import Markup

from diarygames import new_game
from diarygames.drawing.picture import Picture
from diarygames.drawing.svg import as_svg
from diarygames.games.catalog import GAMES
from diarygames.games.game_type import GameType
from diarygames.play.player import COMPUTERS
from tools.messages.markup import SOURCE
from tools.site import demo
from tools.site.diagrams import diagram
from tools.site.paths import PWA, ROOT, BuildError

_DIAGRAM = re.compile(r"<x-diagram\s([^>]*)></x-diagram>")
_VERBATIM = re.compile(r"<(kbd|text)\b")
"""A browser's translation must leave a key's name and a diagram's labels alone."""
_START_TAG = re.compile(r"<(?!body)[a-z][a-z0-9-]*(?=[\s>{]|$)")
_ATTRIBUTE = re.compile(r'(\w+)="([^"]*)"')


def render_page(**head: object) -> str:
    """`head` has the values that pwa/head.html asks for."""
    return _render(_environment, head)


def render_with_sources() -> str:
    """The page from which messages are extracted. Each element names its template and line."""
    head = dict.fromkeys(meta.find_undeclared_variables(_environment.parse((PWA / "head.html").read_text())), "")
    others = {"retry_script": "", "languages": {"xx": ""}}
    return _render(_environment.overlay(loader=_LoaderWithSources(ROOT), cache_size=0), head | others)


class _LoaderWithSources(FileSystemLoader):
    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        source, *rest = super().get_source(environment, template)
        lines = enumerate(source.split("\n"), 1)
        return "\n".join(_START_TAG.sub(rf"\g<0> {SOURCE}={template}:{at} ", line) for at, line in lines), *rest  # type: ignore[return-value]


def _render(environment: Environment, values: Mapping[str, object]) -> str:
    try:
        page = environment.get_template("index.html").render(values)
    except TemplateSyntaxError as error:
        raise BuildError(f"{error.name}, line {error.lineno}: {error.message}") from None
    except TemplateError as error:
        raise BuildError(f"The page cannot be rendered. {type(error).__name__}: {error}") from None
    page = _DIAGRAM.sub(lambda tag: diagram({key: unescape(text) for key, text in _ATTRIBUTE.findall(tag[1])}), page)
    top, body = re.sub(r"\n\s+", "\n", page).split("<body>")
    return f"{top}<body>" + _VERBATIM.sub(r'<\1 translate="no"', body)


def svg(picture: Picture) -> Markup:
    return Markup(as_svg(picture))


def blank(kind: GameType) -> Markup:
    return svg(kind.board.blank(new_game(kind.key, 0).state.size))


def has_panel(kind: GameType) -> bool:
    return bool(kind.board.readings(new_game(kind.key, 0).state))


def folder(kind: GameType) -> str:
    return "py/" + kind.package.replace(".", "/")


_environment = Environment(loader=FileSystemLoader(ROOT), autoescape=True, undefined=StrictUndefined)
_environment.globals |= {"games": GAMES, "computers": COMPUTERS}
_environment.globals |= {"svg": svg, "blank": blank, "has_panel": has_panel, "folder": folder}
_environment.globals |= {"stills": demo.stills, "link_mark": demo.link_mark}
