"""Puts index.html together from screens/ and each game's folder.

A comment in the HTML can ask for:

    <!-- include GLOB -->                    those files
    <!-- each game GLOB -->                  those files once a game, with $key, $name and the like filled in
    <!-- blank GAME -->                      the game's empty board
    <!-- picture MODULE:FUNCTION WORD -->    the picture that the function returns for the word

Other comments are dropped, but for the two that the build fills. See diagrams.py for <x-diagram>.
"""

import re
from html import escape, unescape
from importlib import import_module
from string import Template

from diarygames import new_game
from diarygames.display.svg import as_svg
from diarygames.games.catalog import GAMES
from diarygames.games.game_type import GameType
from tools.site.diagrams import diagram
from tools.site.paths import ROOT

_COMMENT = re.compile(r"<!--\s*(.*?)\s*-->", re.DOTALL)
_DIAGRAM = re.compile(r"<x-diagram\s([^>]*)></x-diagram>")
_ATTRIBUTE = re.compile(r'(\w+)="([^"]*)"')


def render_page() -> str:
    page = _expand((ROOT / "index.html").read_text(encoding="utf-8"))
    page = _DIAGRAM.sub(lambda tag: diagram({key: unescape(text) for key, text in _ATTRIBUTE.findall(tag[1])}), page)
    return re.sub(r"\n\s+", "\n", page)


def _expand(html: str) -> str:
    return _COMMENT.sub(_obey, html)


def _obey(comment: re.Match[str]) -> str:
    match comment[1].split():
        case ["head"] | ["loader"]:
            return comment[0]
        case ["include", pattern]:
            return _expand(_read(pattern))
        case ["each", "game", pattern]:
            return "".join(_expand(Template(_read(pattern)).substitute(_facts(kind))) for kind in GAMES)
        case ["blank", key]:
            game = new_game(key, 0)
            return as_svg(game.kind.board.blank(game.state.size))
        case ["picture", source, word]:
            module, _, function = source.partition(":")
            return as_svg(getattr(import_module(module), function)(word))
    return ""


def _read(pattern: str) -> str:
    paths = sorted(ROOT.glob(pattern)) if "*" in pattern else [ROOT / pattern]
    return "".join(path.read_text(encoding="utf-8") for path in paths)


def _facts(kind: GameType) -> dict[str, str]:
    has_panel = bool(kind.board.readings(new_game(kind.key, 0).state))
    return {
        "key": kind.key,
        "name": escape(kind.name),
        "year": str(kind.year),
        "summary": escape(kind.summary),
        "folder": "py/" + kind.package.replace(".", "/"),
        "panel_class": " has-panel" * has_panel,
    }
