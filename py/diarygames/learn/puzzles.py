"""Each game's puzzles, from its puzzles.txt, which tools/puzzles/puzzle_file.py writes."""

from __future__ import annotations

from functools import cache, lru_cache
from pkgutil import get_data
from typing import NamedTuple

from diarygames.core import Move, RecordError
from diarygames.core.words import quoted
from diarygames.games.catalog import game_named
from diarygames.i18n import _, ngettext
from diarygames.learn.proof import lead_of
from diarygames.learn.streak import A_MONDAY
from diarygames.records.game import Game

GRADES = {"easy": range(1, 8), "medium": range(8, 14), "hard": range(14, 21)}
"""The levels of each."""
DAYS = 53 * 7
"""The calendar is whole weeks, and more than a year. Then it begins again."""
NOTHING = "-"
RADIX = 36


class Puzzle(NamedTuple):
    """Whatever the replies, the player to move can lead by `lead` after `turns` moves, or when the game ends."""

    game: str
    id: str
    rung: int
    day: int | None
    """Its place in the calendar, from 0, which is a Monday. The trainer has those with none."""
    turns: int | None
    lead: int
    themes: tuple[str, ...]
    solutions: tuple[Move, ...]
    tags: tuple[str, ...]
    """As `Size=8`."""
    history: int
    """The moves so far, as the digits under a leading 1, lowest first. Each is a place among the sorted legal moves."""

    @classmethod
    def parse(cls, game: str, line: str) -> Puzzle:
        name, level, day, turns, lead, themes, solutions, tags, history = line.split()
        return cls(
            game,
            name,
            int(level),
            None if day == NOTHING else int(day),
            None if turns == NOTHING else int(turns),
            int(lead),
            _listed(themes),
            tuple(map(Move.parse, _listed(solutions))),
            _listed(tags),
            int(history, RADIX),
        )

    @lru_cache(maxsize=4)  # noqa: B019 (a screen asks for its one puzzle again and again)
    def start(self) -> Game:
        game = Game.start(game_named(self.game), dict(tag.split("=") for tag in self.tags))
        state, rest, moves = game.state, self.history, []
        while rest > 1:
            choices = sorted(state.legal_moves())
            rest, place = divmod(rest, max(len(choices), 2))
            moves.append(choices[place])
            state = state.after(choices[place])
        return game.play_all(moves)

    @property
    def record(self) -> str:
        return " ".join(self.start().dump().split())

    @property
    def grade(self) -> str:
        return next(grade for grade, levels in GRADES.items() if self.rung in levels)

    @property
    def goal(self) -> str:
        if self.turns is None:
            return _("Win this ending, whatever the replies.")
        state = self.start().state
        gain = self.lead - lead_of(state, state.mover)
        # Translators: To gain on somebody is to score so many points more than they do meanwhile.
        points = ngettext("{count} point", "{count} points", gain)
        if self.turns == 1:
            return _("Gain {points} on your rival with one move.", points=points)
        return ngettext(
            "Gain {points} on your rival in {count} turn.",
            "Gain {points} on your rival in {count} turns.",
            self.turns,
            points=points,
        )

    def date_near(self, today: int) -> int | None:
        """The nearest day on which it is the puzzle of the day, if it ever is."""
        return None if self.day is None else today + (self.day + A_MONDAY - today + DAYS // 2) % DAYS - DAYS // 2

    def __repr__(self) -> str:
        return f"<Puzzle {self.id} of {game_named(self.game).name}, level {self.rung}: {', '.join(self.themes)}>"


def _listed(field: str) -> tuple[str, ...]:
    return () if field == NOTHING else tuple(field.split(","))


@cache
def puzzles(game: str) -> tuple[Puzzle, ...]:
    """From easy to hard."""
    kind = game_named(game)
    lines = (get_data(kind.package, "content/puzzles.txt") or b"").decode().splitlines()
    every = (Puzzle.parse(kind.key, line) for line in lines)
    return tuple(sorted(every, key=lambda puzzle: (puzzle.rung, puzzle.turns or 4)))


def puzzle_named(game: str, puzzle_id: str) -> Puzzle:
    """Raises RecordError."""
    for puzzle in puzzles(game):
        if puzzle.id == puzzle_id:
            return puzzle
    raise RecordError(_("{game} has no puzzle called {name}.", game=_(game_named(game).name), name=quoted(puzzle_id)))


def puzzle_of_the_day(game: str, day: int) -> Puzzle:
    """The same for everybody on one date. Days are counted from 1970."""
    return next(puzzle for puzzle in puzzles(game) if puzzle.day == (day - A_MONDAY) % DAYS)
