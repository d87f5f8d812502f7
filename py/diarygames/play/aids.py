"""The one rule for what help a game gives."""

from enum import Enum
from typing import NamedTuple

from diarygames.i18n import N_
from diarygames.play.player import COMPUTERS, DISTANT, HERE
from diarygames.play.table import Table


class Ban(Enum):
    """Why the computer may not advise on a game, with a hint or an analysis. Each value is a message."""

    PENCIL = N_("Pencil and paper: no analysis until the game is over.")
    FRIEND = N_("Hints are off, so no analysis until the game is over.")


class Aids(NamedTuple):
    shown: bool
    """The board shades, counts and previews."""
    coach: bool
    ban: Ban | None


def aids_for(table: Table, pencil: bool, coach: str, hints_allowed: bool) -> Aids:
    """`coach` is "always", "never", or else only against the beginner. A finished game hides nothing."""
    is_going, is_distant = table.next_player is not None, DISTANT in table.players
    if is_going and pencil:
        return Aids(shown=False, coach=False, ban=Ban.PENCIL)
    is_coached = {"always": True, "never": False}.get(coach, {*table.players} == {HERE, COMPUTERS[0]})
    is_unfair = is_going and is_distant and not hints_allowed
    return Aids(shown=True, coach=is_coached and not is_distant, ban=Ban.FRIEND if is_unfair else None)
