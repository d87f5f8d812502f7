"""The Hint button of a game in play."""

import asyncio
from dataclasses import replace

from diarygames.learn.hints import Hint
from diarygames.play.table import Table
from diarygames.players.player import DISTANT
from diarygames.web.platform import navigation
from diarygames.web.platform import worker as background
from diarygames.web.platform.dom import speak
from diarygames.web.screens.play import Play
from diarygames.web.teaching import progress, show_hint

ALLOWED = "hints-allowed"
"""The games with a distant friend in which the player has switched hints on."""


def are_off(table: Table) -> bool:
    return DISTANT in table.players and table.id not in progress.ids(ALLOWED)


def press(play: Play, allow: bool) -> None:
    """The first press starts a search, which Play drops when its position changes. The second shows the move."""
    if allow:
        navigation.close_dialogs()
        progress.add(ALLOWED, play.table.id)
    if are_off(play.table):
        navigation.open_dialog("hints-off")
    elif play.hinting is None:
        if not play.table.helped:
            play.change(replace(play.table, helped=True))
        play.hinting = asyncio.ensure_future(_find(play))
    elif play.hinting.done():
        show_hint(play.stage, play.hinting.result(), in_full=True)


async def _find(play: Play) -> Hint:
    play.stage.point_out("Looking for a hint…")
    speak("Looking for a hint.")
    hint = Hint(*await background.run("diarygames.learn.hints:find", play.table.game.dump()))
    show_hint(play.stage, hint, in_full=False)
    return hint
