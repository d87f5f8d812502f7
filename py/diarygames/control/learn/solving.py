"""What the puzzle screen needs of a controller. It shows both puzzles and a player's own mistakes."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from diarygames.control.base.device import Device
from diarygames.control.base.share_panel import SharePanel, SharePanelView
from diarygames.control.board.controller import BoardScreenController
from diarygames.control.learn.daily_card import DailyCard
from diarygames.control.learn.training import Training
from diarygames.games.game_type import GameType
from diarygames.i18n import _


class PuzzleView(NamedTuple):
    title: str
    list_address: str
    is_open: bool
    can_hint: bool
    is_finished: bool
    has_failed: bool
    leads_to_next: bool
    card: DailyCard
    share_panel: SharePanelView


class SolvingController(BoardScreenController, ABC):
    def __init__(self, device: Device, kind: GameType) -> None:
        super().__init__(device)
        self._kind, self._training, self._card = kind, Training(device, kind), DailyCard()
        self.share_panel = SharePanel(self.platform, self.new_task())

    @abstractmethod
    def retry(self) -> None: ...

    @abstractmethod
    def ask_for_hint(self) -> None: ...

    @abstractmethod
    def study(self) -> None:
        """The study board gives the solution away, so before a solve it counts as a hint."""

    @abstractmethod
    def go_on(self) -> None: ...

    def share(self) -> None:
        self.share_panel.open(_("Your result"), _("This does not give the solution away."), self._card.chat_line)
