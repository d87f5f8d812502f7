"""A game with people or computers in its seats: whose turn it is, undo and redo, and the rematch."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from diarygames.core import Move, RecordError
from diarygames.core.starts import HEAD_START, START_POSITION, head_start_in, spaced
from diarygames.core.words import isolated
from diarygames.i18n import _, join_list, you
from diarygames.play import clock, series
from diarygames.play.naming import with_players
from diarygames.play.player import DISTANT, HERE, MY_LEVEL, Computer, Player, is_auto
from diarygames.play.verdict import ResultText, verdict_of_game
from diarygames.records.game import Game
from diarygames.records.new import new_game
from diarygames.records.tags import one_line

LONGEST_NAME = 40
"""A record may hold a longer one, but the page shows no more."""

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def new_id() -> str:
    """Thirteen characters: the time, so that ids sort by age, and then five random ones."""
    return _as_id(int(time.time() * 1000) * 36**5 + Random().randrange(36**5))


def id_from(text: str) -> str:
    """The same id for the same text, on every device."""
    return _as_id(Random(text.encode(errors="replace")).getrandbits(64))


def _today() -> str:
    return time.strftime("%Y-%m-%d")


def _as_id(number: int) -> str:
    return "".join(_DIGITS[number // 36**place % 36] for place in reversed(range(13)))


@dataclass(frozen=True, slots=True)
class Table:
    """Immutable, like the game on it: every change gives a new table."""

    game: Game
    players: tuple[Player, ...]
    undone: tuple[Move, ...] = ()
    """The moves that redo would play again."""
    helped: bool = False
    """A move was taken back, or a hint was shown."""
    sent: int = 0
    """How many moves a distant friend has seen. They cannot be taken back. Ending early counts as one more."""
    shared: bool = False
    """A link to the game has been sent or received."""
    key: str = ""
    """Where the game is stored, if not under its Id tag. Two lines of one game share that tag."""
    unclaimed: bool = False
    """It came by link, and nobody here has said yet who they are. Until then every person is distant."""
    foreign: bool = False
    """It was finished elsewhere, so its result is not the player's."""
    entered: tuple[int, ...] = ()
    """The numbers, from 0, of the moves that a distant friend told the player, who entered them here."""
    is_on_call: bool = False
    """The player has chosen to enter every move that is made far away, so no links are needed."""
    copied: int = 0
    """How many of the first moves were taken from another game, and so are not these players' own."""

    @classmethod
    def seat(cls, game: Game, players: Sequence[Player]) -> Table:
        """A new table, with an id of its own, for a game that may have moves already. Raises RecordError."""
        if len(players) != len(game.names):
            counts = {"seats": len(game.names), "players": len(players)}
            raise RecordError(_("This game has {seats} seats, but the list of players has {players}.", **counts))
        if DISTANT in players and HERE not in players:
            raise RecordError(_("A distant friend needs a person at this device to play with."))
        return cls(game.tagged({"Id": new_id(), "Date": _today()}), tuple(players), copied=len(game.moves))

    @classmethod
    def start(cls, name: str, options: Mapping[str, str], players: Sequence[Player] | None = None) -> Table:
        """A new game. Unless told otherwise, one person plays against their own level. Raises RecordError."""
        game = new_game(name, None, **{key.title(): value for key, value in options.items()})
        if clock.TAG in game.tags:
            text = game.tags[clock.TAG]
            if text and DISTANT in (players or ()):
                raise RecordError(_("Clocks are for games at one device, so a distant friend cannot have one."))
            game = game.tagged({clock.TAG: str(clock.read_time_control(text)) if text else None})
        return cls.seat(game, [HERE] + [MY_LEVEL] * (len(game.names) - 1) if players is None else players)

    @property
    def id(self) -> str:
        return self.key or self.game.tags["Id"]

    @property
    def names(self) -> tuple[str, ...]:
        """What each seat is called on this device. A name that somebody gave is `isolated`."""
        names = []
        for seat, (player, name) in enumerate(zip(self.players, self.given_names, strict=True)):
            is_alone = self.players.count(player) == 1
            if isinstance(player, Computer):
                names.append(player.name if is_alone else _("Computer {seat}", seat=seat + 1))
            else:
                names.append(name or (you() if player == HERE and is_alone else self.seat_names[seat]))
        return tuple(names)

    @property
    def seat_names(self) -> Sequence[str]:
        """Such as Green and Red, in the player's language."""
        return [_(name) for name in self.game.state.seat_names]

    @property
    def given_names(self) -> list[str]:
        """The name that the record gives each seat, if any."""
        tags = self.game.tags
        names = (one_line(tags.get(f"Player{seat + 1}", "")) for seat in range(len(self.players)))
        short = (name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…" for name in names)
        return [name and isolated(name) for name in short]

    @property
    def sides(self) -> tuple[str, str]:
        """What two sides are called, the one that moves first before the other."""
        return join_list(self.names[::2]), join_list(self.names[1::2])

    @property
    def follows_level(self) -> bool:
        """The player asked for an opponent at their own level."""
        return any(map(is_auto, self.players))

    def at_level(self, level: int) -> Table:
        players = (Computer(level, is_auto=True) if is_auto(player) else player for player in self.players)
        return replace(self, players=tuple(players))

    @property
    def time_control(self) -> clock.TimeControl | None:
        """Clocks run only while everybody is at this device."""
        return None if DISTANT in self.players else clock.time_control_in(self.game.tags.get(clock.TAG, ""))

    @property
    def is_stopped(self) -> bool:
        return "Stopped" in self.game.tags and not self.game.state.is_over

    @property
    def record(self) -> Game:
        """The game as others get it."""
        return with_players(self.game, self.players)

    @property
    def next_player(self) -> Player | None:
        """The player whose turn it is, or None once there is a result."""
        seat = self.game.state.to_move
        return None if seat is None or self.game.result else self.players[seat]

    @property
    def people(self) -> list[int]:
        """The seats that are not the computer's."""
        return [seat for seat, player in enumerate(self.players) if not isinstance(player, Computer)]

    @property
    def acting_seat(self) -> int:
        """In a game that goes on, the person on whose device the next move is made.

        The computer moves on one device only, or each would get another move: that of the person who moved last, or
        else of the first to move. Where there is no person, it is the computer's own seat.
        """
        state, people = self.game.state, self.people
        if not people or state.mover in people:
            return state.mover
        before = [seat for seat in people if seat < state.mover]
        return people[0] if state.played <= people[0] else (before or people)[-1]

    @property
    def moves_here(self) -> bool:
        """The next move is to be made on this device, by a person or the computer."""
        return self.next_player is not None and self.players[self.acting_seat] != DISTANT

    @property
    def is_solo_run(self) -> bool:
        """The computer is moving again and again, with no person's turn in between."""
        recent = self.game.states[-len(self.players) - 1 :]
        is_going = self.moves_here and len(recent) > 2
        return is_going and all(isinstance(self.players[state.mover], Computer) for state in recent)

    def play(self, move: Move | str) -> Table:
        """Raises IllegalMove."""
        game = self.game.play(move)
        is_redone = self.undone[:1] == game.moves[-1:]
        undone, copied = (self.undone[1:], self.copied) if is_redone else ((), min(self.copied, len(self.game.moves)))
        return replace(self, game=game, undone=undone, copied=copied, helped=self.helped or bool(self.undone))

    @property
    def can_undo(self) -> bool:
        return self._undo_to() is not None

    def _undo_to(self) -> int | None:
        """How many moves undo keeps. A resignation or a stop is taken back by itself, and a loss on time never."""
        game = self.game
        if game.forfeit and game.forfeit.is_on_time:
            return None
        if game.result and not game.state.is_over:
            return None if self.sent > len(game.moves) else len(game.moves)
        for count in reversed(range(self.sent, len(game.moves))):
            if self.players[game.states[count].mover] == HERE or count in self.entered:
                return count
        return None

    def undo(self) -> Table | None:
        """The table at the last turn of a person at this device, if there is one to go back to."""
        game, count = self.game, self._undo_to()
        if count is None:
            return None
        # Looking back through a finished game is no help, until a move is played there.
        helped = self.helped or count == len(game.moves) or not game.play_all(self.undone).state.is_over
        if count in self.entered:
            return replace(self, game=game.upto(count), undone=(), entered=self.entered[: self.entered.index(count)])
        return replace(self, game=game.upto(count), undone=game.moves[count:] + self.undone, helped=helped)

    def redo(self) -> Table | None:
        """The table at the next turn of a person, if moves were taken back."""
        if not self.undone or self.next_player is None:
            return None
        table = self.play(self.undone[0])
        while table.undone and isinstance(table.next_player, Computer):
            table = table.play(table.undone[0])
        return replace(table, helped=self.helped)

    @property
    def resigner(self) -> int | None:
        """The seat that may resign here: the next one to be played by a person at this device."""
        if self.next_player is None:
            return None
        first, seats = self.game.state.mover, len(self.players)
        order = [(first + step) % seats for step in range(seats)]
        return next((seat for seat in order if self.players[seat] == HERE), None)

    def resign(self, seat: int) -> Table:
        return replace(self, game=self.game.resign(seat), undone=())

    def run_out_of_time(self) -> Table:
        return replace(self, game=self.game.run_out_of_time(self.game.state.mover), undone=())

    def stop(self) -> Table:
        return replace(self, game=self.game.stop(), undone=())

    def rematch(self, same_deal: bool = False) -> Table:
        """A new game under the same rules, with each player moved on one seat, and any head start with them.

        Between distant friends its id and its deal follow from this game's id, so that all devices start the same one.
        """
        kind, tags, seats = self.game.kind, self.game.tags, len(self.players)
        options = {opt.tag: tags[opt.tag] for opt in kind.options if opt.tag in tags and (same_deal or not opt.chance)}
        if HEAD_START in options and START_POSITION not in options:
            options[HEAD_START] = spaced(head_start_in(tags)[::-1])
        for seat in range(seats):
            if name := tags.get(f"Player{seat + 1}"):
                options[f"Player{(seat + 1) % seats + 1}"] = name
        players, is_distant = (self.players[-1], *self.players[:-1]), len(self.people) > 1 and DISTANT in self.players
        following = series.tag_after(self.game) if len(self.people) > 1 else {}
        if not is_distant:
            options |= {clock.TAG: str(self.time_control)} if self.time_control else {}
            table = Table.start(kind.key, options, [HERE if player == DISTANT else player for player in players])
            return replace(table, game=table.game.tagged(following))
        chance = Random(f"{same_deal} {tags['Id']}".encode(errors="replace"))
        game = new_game(kind.key, chance.getrandbits(64), **options, Id=_as_id(chance.getrandbits(64)), Date=_today())
        return Table(game.tagged(following), players, unclaimed=HERE not in players)

    def verdict(self) -> ResultText:
        """Who won a finished game, and why it ended."""
        return verdict_of_game(self.game, self.names)
