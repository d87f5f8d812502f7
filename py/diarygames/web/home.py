"""Home: go on with a game, or choose one."""

from contextlib import suppress

from diarygames.catalog import GAMES
from diarygames.core import RecordError
from diarygames.web.dom import by_id
from diarygames.web.screen import Screen
from diarygames.web.storage import library
from diarygames.web.thumbnails import game_row

LISTED = 3


class Home(Screen):
    def enter(self) -> None:
        self.refresh()
        self.reveal("home")

    def refresh(self) -> None:
        unfinished, rows = library.unfinished(), []
        for summary in unfinished[:LISTED]:
            with suppress(RecordError):
                rows.append(game_row(library.open(summary.id)))
        by_id("continue-list").replaceChildren(*rows)
        by_id("continue").hidden = not rows
        for kind in GAMES:
            is_going = any(summary.game == kind.key for summary in unfinished)
            by_id(f"play-{kind.key}").textContent = "Continue" if is_going else "Play"
