"""A device laid flat between its players, each of whom has a panel at their own edge."""

from collections.abc import Sequence
from typing import NamedTuple

from diarygames.control.base.platform import DeviceForm
from diarygames.control.play.clocks import Dial
from diarygames.control.play.part import Part
from diarygames.i18n import _, sentences
from diarygames.play import series
from diarygames.play.player import HERE
from diarygames.play.table import Table
from diarygames.storage.player.settings import Setting

TABLETOP = Setting("tabletop", True)
_EDGES = {2: ("bottom", "top"), 3: ("bottom", "left", "right"), 4: ("bottom", "left", "top", "right")}
"""Clockwise, in the order of play."""
_MOST_SEATS = {DeviceForm.COMPUTER: 0, DeviceForm.PHONE: 2, DeviceForm.TABLET: 4}


class TabletopView(NamedTuple):
    is_offered: bool
    is_on: bool
    has_sides: bool
    """There are panels to the left and the right too."""
    edges: Sequence[str]


class SeatControls(NamedTuple):
    """What a seat's panel has in a game, besides the name and the score."""

    edge: str
    dial: Dial
    words: str
    confirm_label: str = ""


class Tabletop(Part):
    view: TabletopView

    def follow(self, table: Table) -> None:
        edges = _EDGES[len(table.players)]
        is_offered = table.players.count(HERE) > 1 and len(edges) <= _MOST_SEATS[self._platform.device_form()]
        is_on = is_offered and self._device.settings.get(TABLETOP)
        # The bottom edge, towards which the words are turned, goes to a person. A rematch changes nobody's edge.
        chairs = series.chairs(table.game)
        first = min((chair for chair, player in zip(chairs, table.players, strict=True) if player == HERE), default=0)
        self.view = TabletopView(is_offered, is_on, len(edges) > 2, [edges[chair - first] for chair in chairs])

    def controls(self, dials: Sequence[Dial], headline: str) -> list[SeatControls]:
        """Every panel gives the result. Until then, only the mover's has words, and the button that confirms."""
        controls = [SeatControls(edge, dial, headline) for edge, dial in zip(self.view.edges, dials, strict=True)]
        board = self._play.board
        if self.view.is_on and board.scene.active:
            shown, mover = board.view, board.scene.game.state.mover
            words = shown.status if shown.is_refused else shown.guide if shown.is_previewing else _("Your move.")
            if self.view.has_sides and not (shown.is_refused or shown.is_previewing):
                # The sentence under the board faces somebody else, and a tablet's panel has room for it.
                words = sentences(words, shown.guide if shown.hides_status else shown.status)
            controls[mover] = controls[mover]._replace(words=words, confirm_label=shown.confirm_label)
        return controls

    def switch(self, is_on: bool) -> None:
        self._device.settings.set(TABLETOP, is_on)
        self._play.show()
