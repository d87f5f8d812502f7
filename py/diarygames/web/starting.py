"""The addresses that lead straight to a board."""

from diarygames.core import RecordError
from diarygames.games.catalog import game_named
from diarygames.play.lineup import Lineup
from diarygames.web.platform import navigation
from diarygames.web.platform.storage import library, settings
from diarygames.web.screens import play
from diarygames.web.screens.screen import Screen
from diarygames.web.screens.sheet import Sheet


class Resume(Screen):
    """A game's latest unfinished game, or else a new one with the last settings."""

    def enter(self) -> None:
        kind = game_named(self.route.parts[0])
        for summary in library.unfinished(kind.key):
            try:
                library.open(summary.id)
            except RecordError:
                continue
            navigation.go(f"#/games/{summary.id}", replace=True)
            return
        play.begin(settings.last_lineup(kind).start(kind), replace=True)


class NewGame(Sheet):
    """The game that the address describes. A bare address gets the sheet, and so does a bad one, with the reason."""

    def enter(self) -> None:
        if not self.route.query:
            self.show(settings.last_lineup(self.kind))
            return
        lineup = Lineup.from_query(self.route.query)
        try:
            table = lineup.start(self.kind)
        except RecordError as error:
            self.show(lineup, str(error))
            return
        settings.remember_lineup(table)
        play.begin(table, replace=True)
