"""Renders index.html, a Jinja template that includes the others by their paths from the project's root."""

import re
from html import unescape

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError, TemplateSyntaxError
from markupsafe import Markup

from diarygames import new_game
from diarygames.display.picture import Picture
from diarygames.display.svg import as_svg
from diarygames.games.catalog import GAMES
from diarygames.games.game_type import GameType
from diarygames.players.player import COMPUTERS
from tools.site.diagrams import diagram
from tools.site.paths import ROOT, BuildError

_DIAGRAM = re.compile(r"<x-diagram\s([^>]*)></x-diagram>")
_ATTRIBUTE = re.compile(r'(\w+)="([^"]*)"')


def render_page(**head: object) -> str:
    """`head` has the values that pwa/head.html asks for."""
    try:
        page = _environment.get_template("index.html").render(head)
    except TemplateSyntaxError as error:
        raise BuildError(f"{error.name}, line {error.lineno}: {error.message}") from None
    except TemplateError as error:
        raise BuildError(f"The page cannot be rendered. {type(error).__name__}: {error}") from None
    page = _DIAGRAM.sub(lambda tag: diagram({key: unescape(text) for key, text in _ATTRIBUTE.findall(tag[1])}), page)
    return re.sub(r"\n\s+", "\n", page)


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
