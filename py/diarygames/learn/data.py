"""What a game's folder holds for the teacher."""

import json
from pkgutil import get_data
from typing import Any

from diarygames.games.game_type import GameType


def read_json(kind: GameType, name: str) -> Any:
    return json.loads(get_data(kind.package, f"content/{name}") or b"")
