"""The half of the new-game form that says who plays, and with what head start."""

from collections.abc import Sequence
from typing import NamedTuple

from diarygames.core import Option, State
from diarygames.core.starts import HEAD_START, MOST_HEAD_START, head_start_in
from diarygames.core.words import isolated
from diarygames.i18n import join_list
from diarygames.play.lineup import Lineup
from diarygames.play.player import CHOICES, HERE, MY_LEVEL, Computer, Player, choice_of


class SeatRow(NamedTuple):
    seat: str
    number: int
    player: str
    has_name: bool
    name: str
    name_label: str


class HeadStartRow(NamedTuple):
    side: str
    number: int
    points: str


class Seating:
    def __init__(self, lineup: Lineup, start: State, head_start: str) -> None:
        """Start from a lineup, ignoring any player in it that is unknown or has no seat."""
        self.players: list[Player] = [HERE, MY_LEVEL]
        self.lay(start)
        for seat, word in enumerate((lineup.players or ())[: len(self.players)]):
            self.players[seat] = CHOICES.get(word, self.players[seat])
        self.names = {seat: lineup.options.get(f"player{seat + 1}", "") for seat in range(len(self.players))}
        self.points = [str(points or "") for points in head_start_in({HEAD_START: head_start})]

    def lay(self, start: State) -> None:
        """Fit the players to a game's seats. New seats go to the opponent, or else to the last seat's player."""
        self._seats, self.has_two_sides = start.seat_names, start.has_two_sides
        count, opponent = len(self._seats), self.opponent
        self.players = (self.players + [CHOICES[opponent] if opponent else self.players[-1]] * count)[:count]
        if opponent:
            self.set_opponent(opponent)

    @property
    def opponent(self) -> str:
        """The one kind of opponent that has every seat but the player's, or "" if the seats are mixed."""
        words = [*map(choice_of, self.players)]
        if HERE in self.players:
            words.remove(str(HERE))
        return words[0] if HERE in self.players and len(set(words)) == 1 else ""

    @property
    def is_among_people(self) -> bool:
        return sum(not isinstance(player, Computer) for player in self.players) > 1

    @property
    def rows(self) -> Sequence[SeatRow]:
        return [
            SeatRow(seat, at, choice_of(who), not isinstance(who, Computer), self.names.get(at, ""), f"{seat}'s name")
            for at, (seat, who) in enumerate(zip(self._seats, self.players, strict=True))
        ]

    @property
    def head_starts(self) -> Sequence[HeadStartRow]:
        names = [isolated(name) if (name := self._given_name(at)) else seat for at, seat in enumerate(self._seats)]
        return [HeadStartRow(join_list(names[at::2]), at, self.points[at]) for at in (0, 1) if self.has_two_sides]

    def set_opponent(self, word: str) -> None:
        own = self.players.index(HERE) if HERE in self.players else 0
        self.players = [HERE if seat == own else CHOICES[word] for seat in range(len(self.players))]

    def tags(self) -> dict[str, str]:
        """Raises RecordError."""
        tags = {f"Player{at + 1}": name for at in range(len(self.players)) if (name := self._given_name(at))}
        box = Option("A head start", "", numbers=range(MOST_HEAD_START + 1))
        points = [box.read(row.points) or "0" for row in self.head_starts]
        return tags | ({HEAD_START: " ".join(points)} if set(points) - {"0"} else {})

    def _given_name(self, seat: int) -> str:
        return "" if isinstance(self.players[seat], Computer) else self.names.get(seat, "").strip()
