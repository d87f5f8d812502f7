"""What a game's folder holds for the teacher."""

import json
from importlib import import_module
from pkgutil import get_data
from typing import Any, Protocol

from diarygames.core import Move, Point
from diarygames.games.game_type import GameType


class Advice(Protocol):
    """A game's `advice.py`. Whatever it says is worked out from the position."""

    def where_to_look(self, state: Any, move: Move) -> tuple[str, list[Point]]:
        """A sentence and some points that lead towards a move without giving it away."""

    def reasons(self, state: Any, move: Move) -> list[str]:
        """At least one thing that a move does, as phrases such as "cuts off Red's last end". The best comes first."""


def advice_for(kind: GameType) -> Advice:
    advice: Advice = import_module(f"{kind.package}.content.advice")
    return advice


def read_json(kind: GameType, name: str) -> Any:
    return json.loads(get_data(kind.package, f"content/{name}") or b"")
