"""The new-game form, made from a game's options."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device
from diarygames.control.play import starting
from diarygames.control.play.seating import HeadStartRow, Seating, SeatRow
from diarygames.core import Option, RecordError, State
from diarygames.core.options import without_tag_names
from diarygames.core.starts import HEAD_START
from diarygames.games.game_type import GameType
from diarygames.play.lineup import MATCH, Lineup
from diarygames.play.player import CHOICES, choice_of

PRESET = "preset"


class Choice(NamedTuple):
    name: str
    value: str
    label: str
    is_chosen: bool


class Choices(NamedTuple):
    label: str
    help: str
    choices: Sequence[Choice]


class Number(NamedTuple):
    label: str
    help: str
    name: str
    value: str
    range: str
    template: str = "number"


class NewGameView(NamedTuple):
    title: str
    first: Sequence[Choices | Number]
    presets: Sequence[Choices]
    opponent: str
    my_level: str
    is_match: bool
    leads_to_match: bool
    """Between people the match is in view. Against the computer it is folded away."""
    folds_match: bool
    folded: str
    """The choices under "More options" that are set, and would otherwise come as a surprise."""
    seats: Sequence[SeatRow]
    head_starts: Sequence[HeadStartRow]
    others: Sequence[Choices | Number]
    error: str


class NewGameController(Controller):
    """The first option, the presets and the opponent are in view, and all else is folded away."""

    def __init__(self, device: Device, kind: GameType, query: Mapping[str, str]) -> None:
        """An address with a query starts that game at once. If it is a bad one, the form gives the reason."""
        super().__init__(device)
        self._kind, self._error = kind, ""
        self._options = [option for option in kind.options if not option.parser]
        self._first = self._options[0].tag
        lineup = Lineup.from_query(query) if query else starting.next_lineup(device, kind)
        asked = self._usable({option.tag: lineup.options.get(option.tag.lower(), "") for option in kind.options})
        self._dealt = {opt.tag: asked.pop(opt.tag) for opt in kind.options if opt.parser and opt.tag in asked}
        self._values = self._settled(asked)
        self._seating = Seating(lineup, self._first_state(), self._dealt.pop(HEAD_START, ""))
        self._is_match = lineup.options.get(MATCH) == "yes"
        if query:
            self._start(lambda: lineup)

    @property
    def view(self) -> NewGameView:
        (first, *others), seating = map(self._field, self._options), self._seating
        folds_match = seating.has_two_sides and not seating.is_among_people
        folded = {
            "head start": any(row.points.strip("0 ") for row in seating.head_starts),
            "match": folds_match and self._is_match,
        }
        return NewGameView(
            title=f"New game of {self._kind.name}",
            first=[first],
            presets=self._presets(),
            opponent=seating.opponent,
            my_level=f"My level ({self.device.results.rating(self._kind).level})",
            is_match=self._is_match,
            leads_to_match=seating.has_two_sides and seating.is_among_people,
            folds_match=folds_match,
            folded=", ".join(name for name, is_set in folded.items() if is_set),
            seats=seating.rows,
            head_starts=seating.head_starts,
            others=others,
            error=self._error,
        )

    def set_option(self, name: str, value: str) -> None:
        """A preset sets several options, and so does the first option, with the preset that it prefers."""
        if name in (self._first, PRESET):
            base = {self._first: self._values[self._first] if name == PRESET else value}
            presets = self._kind.presets(self._settled(base))
            chosen = [each.tags for each in presets if (each.name == value if name == PRESET else each.preferred)]
            kept = {} if name == PRESET else self._outside_presets()
            self._values = self._settled({**kept, **base, **(chosen[0] if chosen else {})})
        else:
            self._values[name] = value
        self._error = ""
        self._seating.lay(self._first_state())

    def set_opponent(self, word: str) -> None:
        self._seating.set_opponent(word)
        self._error = ""

    def set_player(self, seat: str, word: str) -> None:
        self._seating.players[int(seat)], self._error = CHOICES[word], ""

    def set_name(self, seat: str, name: str) -> None:
        self._seating.names[int(seat)] = name

    def set_head_start(self, side: str, points: str) -> None:
        self._seating.points[int(side)], self._error = points, ""

    def set_match(self, is_match: bool) -> None:
        self._is_match, self._error = is_match, ""

    def start(self) -> None:
        self._start(self._lineup)

    def _lineup(self) -> Lineup:
        options = self._dealt | {opt.tag: text for opt in self._options if (text := self._values[opt.tag].strip())}
        if self._is_match and self._seating.has_two_sides:
            options[MATCH] = "yes"
        return Lineup(options | self._seating.tags(), tuple(map(choice_of, self._seating.players)))

    def _start(self, lineup: Callable[[], Lineup]) -> None:
        try:
            starting.start(self.device, self._kind, lineup())
        except RecordError as error:
            self._error = without_tag_names(error)

    def _first_state(self) -> State:
        return self._kind.set_up(self._settled(self._usable(self._values)))

    def _field(self, option: Option) -> Choices | Number:
        value = self._values[option.tag]
        if option.numbers:
            return Number(option.label, option.help, option.tag, value, f"{option.numbers[0]} to {option.numbers[-1]}")
        choices = [Choice(option.tag, each, label, each == value) for each, label in (option.choices or {}).items()]
        return Choices(option.label, option.help, choices)

    def _presets(self) -> list[Choices]:
        values = self._settled(self._usable(self._values))
        presets, first = self._kind.presets(values), {self._first: values[self._first]}
        match = next((each for each in presets if self._settled({**first, **each.tags}) == values), None)
        choices = [Choice(PRESET, each.name, each.name, each is match) for each in presets]
        return (
            [Choices("Rules", match.help if match else "Your own rules, as set under More options.", choices)]
            if presets
            else []
        )

    def _outside_presets(self) -> dict[str, str]:
        """The values of the options that no preset sets, which a change of the first option leaves alone."""
        presets = (self._kind.presets(self._settled({self._first: value})) for value in self._options[0].choices or ())
        taken = {tag for each in presets for preset in each for tag in preset.tags}
        return self._usable({tag: value for tag, value in self._values.items() if tag not in taken})

    def _usable(self, values: Mapping[str, str]) -> dict[str, str]:
        usable = {}
        for option in self._kind.options:
            with suppress(RecordError):
                if values.get(option.tag):
                    usable[option.tag] = option.read(values[option.tag])
        return usable

    def _settled(self, values: Mapping[str, str]) -> dict[str, str]:
        """A value for every option. A random deal is the same each time, so that two results can be compared."""
        dealt = {option.tag: option.chance(Random(0)) for option in self._kind.options if option.chance}
        return self._kind.settle({**values, **dealt})
