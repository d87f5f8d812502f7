"""The new-game sheet, made from a game's options."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from diarygames.control import starting
from diarygames.control.controller import Controller
from diarygames.control.device import Device
from diarygames.core import Option, RecordError
from diarygames.games.game_type import GameType
from diarygames.play.lineup import Lineup
from diarygames.players.player import COMPUTERS, HERE, PLAYERS, Computer, Player, player_named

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


class SeatRow(NamedTuple):
    seat: str
    number: int
    player: str
    has_name: bool
    name: str
    name_label: str


class SheetView(NamedTuple):
    title: str
    first: Sequence[Choices | Number]
    seats: Sequence[SeatRow]
    presets: Sequence[Choices]
    others: Sequence[Choices | Number]
    error: str


class SheetController(Controller):
    """The first option stands at the top, and the others are folded away under the presets."""

    def __init__(self, device: Device, kind: GameType, query: Mapping[str, str]) -> None:
        """An address with a query starts that game at once. If it is a bad one, the sheet gives the reason."""
        super().__init__(device)
        self._kind, self._error = kind, ""
        self._options = [option for option in kind.options if not option.parser]
        self._first = self._options[0].tag
        lineup = Lineup.from_query(query) if query else device.settings.last_lineup(kind)
        asked = self._usable({option.tag: lineup.options.get(option.tag.lower(), "") for option in kind.options})
        self._dealt = {opt.tag: asked[opt.tag] for opt in kind.options if opt.parser and opt.tag in asked}
        self._values = self._settled({tag: value for tag, value in asked.items() if tag not in self._dealt})
        self._players: list[Player] = []
        self._lay_seats()
        for seat, word in enumerate((lineup.players or ())[: len(self._players)]):
            self._players[seat] = PLAYERS.get(word, self._players[seat])
        self._names = {seat: lineup.options.get(f"player{seat + 1}", "") for seat in range(len(self._players))}
        if query:
            self._start(lineup)

    @property
    def view(self) -> SheetView:
        first, *others = map(self._field, self._options)
        seats = [
            SeatRow(seat, at, str(who), not isinstance(who, Computer), self._names.get(at, ""), f"{seat}'s name")
            for at, (seat, who) in enumerate(zip(self._seat_names(), self._players, strict=True))
        ]
        return SheetView(f"New game of {self._kind.name}", [first], seats, self._presets(), others, self._error)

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
        self._lay_seats()

    def set_player(self, seat: str, word: str) -> None:
        self._players[int(seat)], self._error = player_named(word), ""

    def set_name(self, seat: str, name: str) -> None:
        self._names[int(seat)] = name

    def start(self) -> None:
        options = self._dealt | {opt.tag: text for opt in self._options if (text := self._values[opt.tag].strip())}
        for seat, player in enumerate(self._players):
            if not isinstance(player, Computer) and (name := self._names.get(seat, "").strip()):
                options[f"Player{seat + 1}"] = name
        self._start(Lineup(options, tuple(map(str, self._players))))

    def _start(self, lineup: Lineup) -> None:
        try:
            starting.start(self.device, self._kind, lineup)
        except RecordError as error:
            self._error = str(error)

    def _seat_names(self) -> tuple[str, ...]:
        return self._kind.set_up(self._settled(self._usable(self._values))).seat_names

    def _lay_seats(self) -> None:
        """A person against the beginner, and each further seat like the one before."""
        count = len(self._seat_names())
        players = self._players or [HERE, COMPUTERS[0]]
        self._players = (players + players[-1:] * count)[:count]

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
        return [Choices("Rules", match.help if match else "Your own rules, as set below.", choices)] if presets else []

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
        """A value for every option. What chance decides is the same each time, so that results can be compared."""
        dealt = {option.tag: option.chance(Random(0)) for option in self._kind.options if option.chance}
        return self._kind.settle({**values, **dealt})
