"""The half of the new-game form that says who plays, and with what head start."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from diarygames.core import Option, RecordError, State
from diarygames.core.starts import HEAD_START, MOST_HEAD_START, head_start_in
from diarygames.core.words import isolated
from diarygames.games.game_type import GameType
from diarygames.i18n import _, join_list
from diarygames.play.lineup import TIME_CONTROL, Lineup
from diarygames.play.player import CHOICES, DISTANT, HERE, MY_LEVEL, Computer, Player, choice_of

_POINTS = Option(HEAD_START, "", numbers=range(MOST_HEAD_START + 1))


class Against(StrEnum):
    COMPUTER = "computer"
    HERE = "here"
    DISTANT = "distant"


class Entry(NamedTuple):
    """One entry of a drop-down list."""

    value: str
    label: str


class SeatRow(NamedTuple):
    seat: str
    number: int
    style: str
    player: str
    choices: Sequence[Entry]
    has_name: bool
    name: str
    name_label: str


class HeadStartRow(NamedTuple):
    side: str
    number: int
    points: str


class Seating:
    def __init__(self, kind: GameType, lineup: Lineup, start: State, head_start: str) -> None:
        """Start from a lineup, ignoring any player in it that is unknown or has no seat."""
        self._kind, self._opponent = kind, MY_LEVEL
        self.against, self.players = Against.COMPUTER, list[Player]([HERE])
        self.fit(start)
        for seat, word in enumerate((lineup.players or ())[: len(self.players)]):
            self.players[seat] = CHOICES.get(word, self.players[seat])
        self._opponent = next((each for each in self.players if isinstance(each, Computer)), MY_LEVEL)
        if DISTANT in self.players:
            self.against = Against.DISTANT
        elif self.players.count(HERE) > 1 or TIME_CONTROL in lineup.options:
            self.against = Against.HERE
        self.names = {seat: lineup.options.get(f"player{seat + 1}", "") for seat in range(len(self.players))}
        self.points = [str(points or "") for points in head_start_in({HEAD_START: head_start})]

    def fit(self, start: State) -> None:
        """Fit the players to a game's seats. A person who loses their seat to a smaller table gets the first."""
        self._seats, self.has_two_sides = start.seat_names, start.has_two_sides
        count, had_person = len(self._seats), HERE in self.players
        self.players = (self.players + [self._rival] * count)[:count]
        if had_person and HERE not in self.players:
            self.players[0] = HERE

    @property
    def level(self) -> str:
        """The one level that has every seat but the player's, or "" if the seats are mixed."""
        others = {choice_of(each) for each in self.players if each != HERE}
        return others.pop() if len(others) == 1 == self.players.count(HERE) and DISTANT not in self.players else ""

    def rows(self, levels: Sequence[Entry]) -> Sequence[SeatRow]:
        choices = [Entry(str(HERE), _("Plays here")), Entry(str(DISTANT), _("Plays by link")), *levels]
        return [
            SeatRow(
                seat=seat,
                number=at,
                style=self._kind.board.seat_style(at),
                player=choice_of(player),
                choices=choices,
                has_name=not isinstance(player, Computer),
                name=self.names.get(at, ""),
                # Translators: The label of a box. {seat} is such as "Green" or "Player 2".
                name_label=_("{seat}’s name", seat=seat),
            )
            for at, (seat, player) in enumerate(zip(self._seat_names, self.players, strict=True))
        ]

    @property
    def head_starts(self) -> Sequence[HeadStartRow]:
        names = [isolated(name) if (name := self._name(at)) else seat for at, seat in enumerate(self._seat_names)]
        return [HeadStartRow(join_list(names[at::2]), at, self.points[at]) for at in (0, 1) if self.has_two_sides]

    @property
    def given_names(self) -> list[str]:
        return [name for seat in range(len(self.players)) if (name := self._name(seat))]

    def set_against(self, against: Against) -> None:
        """Seat the new kind of opponent. The head start goes, and so do the names if the computer takes over."""
        self.against, self.points = against, ["", ""]
        if against == Against.COMPUTER:
            self.names = {}
        self._seat_rivals()

    def set_level(self, word: str) -> None:
        if isinstance(computer := CHOICES.get(word), Computer):
            self._opponent = computer
            self._seat_rivals()

    def tags(self) -> dict[str, str]:
        """Raises RecordError."""
        tags = {f"Player{at + 1}": name for at in range(len(self.players)) if (name := self._name(at))}
        try:
            points = [_POINTS.read(row.points) or "0" for row in self.head_starts]
        except RecordError:
            raise RecordError(_("A head start is a whole number from 0 to {most}.", most=MOST_HEAD_START)) from None
        return tags | ({HEAD_START: " ".join(points)} if set(points) - {"0"} else {})

    @property
    def _seat_names(self) -> Sequence[str]:
        return [_(seat) for seat in self._seats]

    @property
    def _rival(self) -> Player:
        return self._opponent if self.against == Against.COMPUTER else HERE if self.against == Against.HERE else DISTANT

    def _seat_rivals(self) -> None:
        own = self.players.index(HERE) if HERE in self.players else 0
        self.players = [HERE if seat == own else self._rival for seat in range(len(self.players))]

    def _name(self, seat: int) -> str:
        return "" if isinstance(self.players[seat], Computer) else self.names.get(seat, "").strip()
