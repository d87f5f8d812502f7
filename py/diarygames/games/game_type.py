"""One game of the collection, as the catalog lists it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from diarygames.core import Option, RecordError, State
from diarygames.core.errors import TagError
from diarygames.core.starts import HEAD_START, START_POSITION, parts_of
from diarygames.drawing.board import Board
from diarygames.i18n import N_, _

if TYPE_CHECKING:
    from diarygames.drawing.draft import Draft
    from diarygames.games.advice import Advice
    from diarygames.games.tactics import Tactics
    from diarygames.search.evaluator import Evaluator

# Translators: "Diary" is Sid Sackson's diary, whose rules make the full-length game.
DIARY = N_("Diary’s game")
SHORT = N_("Short game")


class Preset(NamedTuple):
    """A set of options that the new-game form offers under one name."""

    name: str
    """In English, marked with `N_`."""
    tags: Mapping[str, str]
    help: str
    preferred: bool = False


class Lengths(NamedTuple):
    """The two games that Home offers. `./build.sh bench lengths` prints the minutes."""

    short_tags: Mapping[str, str]
    """The rule tags of a game of about five minutes. It must be one that counts for the player's rating."""
    short_minutes: int
    full_minutes: int
    """The game with every option at its default."""


class MarginScale(NamedTuple):
    """What a game's final margins are like between near levels, so that a margin can tell a player's level.

    Begin with a guess. `./build.sh bench placing` prints the values that fit its games.
    """

    moves: float
    """A game's usual length."""
    per_level: float
    """The points of margin that one level is worth."""
    luck: float
    """The margin's standard deviation, in points."""
    first_move: float
    """What moving first is worth, in points."""


class GameType(NamedTuple):
    name: str
    package: str
    """The game's folder. Its lessons, puzzles and pages are the data files in `content/`."""
    year: int
    summary: str
    options: tuple[Option, ...]
    """The rule tags. The first decides the board and the seats, and the last two are those of `with_starts`."""
    set_up: Callable[[Mapping[str, str]], State]
    """The first state, given a clean value for every option. Raises RecordError for an impossible start."""
    state_type: type[State]
    board: Board[Any]
    margin_scale: MarginScale
    evaluator: Callable[[], Evaluator]
    advice: Callable[[], Advice]
    tactics: Callable[[], Tactics]
    draft: Callable[[], type[Draft[Any]]]
    """These four import what they return, because the page downloads that code only after its first screen."""
    lengths: Lengths = Lengths({}, 5, 5)
    presets: Callable[[Mapping[str, str]], tuple[Preset, ...]] = lambda tags: ()
    """The presets that suit a clean value for every option."""

    @property
    def key(self) -> str:
        """The name as it stands in addresses and in `new_game`."""
        return self.name.lower()

    def settle(self, tags: Mapping[str, str]) -> dict[str, str]:
        """A clean value for every option, defaults included. Raises RecordError."""
        given = {option.tag: option.read(tags[option.tag]) for option in self.options if option.tag in tags}
        if given.get(START_POSITION):
            given = self._with_rules_of_position(given)
        values: dict[str, str] = {}
        for option in self.options:
            if option.chance and option.tag not in given:
                raise RecordError(_("A game of {game} needs a {tag} tag.", game=_(self.name), tag=option.tag))
            values[option.tag] = given[option.tag] if option.tag in given else option.default_in(values)
        return values

    def _with_rules_of_position(self, given: Mapping[str, str]) -> dict[str, str]:
        """A position brings its rules, which tags may change, all but the first. It leaves nothing to chance."""
        parts, first = parts_of(given[START_POSITION]), self.options[0].tag
        try:
            own = {opt.tag: opt.read(parts[opt.tag.lower()]) for opt in self.options if opt.tag.lower() in parts}
            if first in own and given.get(first, own[first]) != own[first]:
                # Translators: "It" is a start position. {tag} is a tag of a record, and the rest are its values.
                raise RecordError(
                    _(
                        "It is for {tag} {own}, but the game has {tag} {given}.",
                        tag=first,
                        own=own[first],
                        given=given[first],
                    )
                )
        except RecordError as error:
            raise _impossible(error) from None
        return {**own, **given, **{option.tag: "" for option in self.options if option.chance}}

    def rule_tags(self, tags: Mapping[str, str]) -> dict[str, str]:
        """The options that are not at their defaults, clean and in their fixed order."""
        values = self.settle(tags)
        if values.get(START_POSITION):
            values[START_POSITION] = self.start(tags).position()
        return {opt.tag: values[opt.tag] for opt in self.options if values[opt.tag] != opt.default_in(values)}

    def start(self, tags: Mapping[str, str]) -> State:
        """Raises RecordError, or TagError where a tag does not suit the others."""
        values = self.settle(tags)
        try:
            return self.set_up(values)
        except RecordError as error:
            raise (_impossible(error) if values[START_POSITION] else TagError(str(error), HEAD_START)) from None


def _impossible(reason: RecordError) -> TagError:
    return TagError(f"{START_POSITION}: {reason}", START_POSITION)
