"""The half of the new-game form that sets the rules, made from a game's options."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from diarygames.core import Option, RecordError, State
from diarygames.core.starts import HEAD_START
from diarygames.games.game_type import GameType, Preset
from diarygames.i18n import _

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


class RuleFields:
    def __init__(self, kind: GameType, options: Mapping[str, str]) -> None:
        """`options` are those of a `Lineup`. A value that is not valid is ignored."""
        self._kind, self._options = kind, [option for option in kind.options if not option.parser]
        self._first = self._options[0].tag
        asked = self._usable({option.tag: options.get(option.tag.lower(), "") for option in kind.options})
        self.head_start = asked.pop(HEAD_START, "")
        self._without_field = {opt.tag: asked.pop(opt.tag) for opt in kind.options if opt.parser and opt.tag in asked}
        """A deal or a position that the address asked for."""
        self._values = self._settled(asked)

    @property
    def main(self) -> list[Choices | Number]:
        """The first option, and the presets if the game has any."""
        fields, chosen = [self._field(self._options[0])], self._preset()
        if choices := [Choice(PRESET, each.name, _(each.name), each == chosen) for each in self._presets()]:
            about = chosen.help if chosen else _("Your own rules, as set under More options.")
            fields.append(Choices(_("Rules"), about, choices))
        return fields

    @property
    def others(self) -> list[Choices | Number]:
        return [*map(self._field, self._options[1:])]

    @property
    def changed(self) -> list[str]:
        """The labels of the other options that differ from the diary's game, unless a preset accounts for them."""
        usual = self._settled({self._first: self._values[self._first]})
        differing = [_(option.label) for option in self._options if self._values[option.tag] != usual[option.tag]]
        return [] if self._preset() else differing

    def set(self, name: str, value: str) -> None:
        """A preset sets several options, and so does the first option, with the preset that it prefers."""
        if name in (self._first, PRESET):
            base = {self._first: self._values[self._first] if name == PRESET else value}
            presets = self._kind.presets(self._settled(base))
            chosen = [each.tags for each in presets if (each.name == value if name == PRESET else each.preferred)]
            kept = {} if name == PRESET else self._outside_presets()
            self._values = self._settled({**kept, **base, **(chosen[0] if chosen else {})})
        else:
            self._values[name] = value

    def tags(self) -> dict[str, str]:
        """The values as they were typed, so that a bad one is refused with its reason."""
        return self._without_field | {opt.tag: text for opt in self._options if (text := self._values[opt.tag].strip())}

    def first_state(self) -> State:
        return self._kind.set_up(self._settled(self._usable(self._values)))

    def _field(self, option: Option) -> Choices | Number:
        value, label, about = self._values[option.tag], _(option.label), option.help and _(option.help)
        if numbers := option.numbers:
            return Number(label, about, option.tag, value, _("{low} to {high}", low=numbers[0], high=numbers[-1]))
        choices = [Choice(option.tag, each, _(name), each == value) for each, name in (option.choices or {}).items()]
        return Choices(label, about, choices)

    def _presets(self) -> Sequence[Preset]:
        return self._kind.presets(self._settled(self._usable(self._values)))

    def _preset(self) -> Preset | None:
        """The preset that the options amount to."""
        values = self._settled(self._usable(self._values))
        first = {self._first: values[self._first]}
        return next((each for each in self._presets() if self._settled({**first, **each.tags}) == values), None)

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
