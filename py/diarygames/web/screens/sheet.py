"""The new-game sheet, made from a game's options."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random

from diarygames.core import Option, RecordError
from diarygames.games.catalog import game_named
from diarygames.play.lineup import Lineup
from diarygames.players.player import PLAYERS, Computer, player_named
from diarygames.search.levels import LEVELS
from diarygames.web.platform.dom import Element, by_id, clone
from diarygames.web.platform.navigation import Route
from diarygames.web.platform.storage import settings
from diarygames.web.screens import play
from diarygames.web.screens.screen import Screen

PRESET = "preset"


class Sheet(Screen):
    """The first option stands at the top, and the others are folded away under the presets."""

    def __init__(self, route: Route) -> None:
        super().__init__(route)
        self.kind = game_named(route.parts[0])
        self._options = [option for option in self.kind.options if not option.chance]
        self._form = by_id("sheet-form")
        self._dealt: dict[str, str] = {}

    def show(self, lineup: Lineup, reason: str = "") -> None:
        by_id("sheet-title").textContent = f"New game of {self.kind.name}"
        by_id("sheet-first").replaceChildren(_field(self._options[0]))
        by_id("sheet-others").replaceChildren(*map(_field, self._options[1:]))
        by_id("sheet-more").hidden, by_id("sheet-more").open = len(self._options) == 1, False
        self._dealt = self._usable({opt.tag: lineup.options.get(opt.tag.lower(), "") for opt in self.kind.options})
        self._set(self._settled(self._dealt))
        self._dealt = {
            opt.tag: self._dealt[opt.tag] for opt in self.kind.options if opt.chance and opt.tag in self._dealt
        }
        by_id("sheet-seats").replaceChildren()
        self._lay_out()
        for seat, row in enumerate(by_id("sheet-seats").children):
            wanted = (lineup.players or ())[seat : seat + 1]
            if wanted and wanted[0] in PLAYERS:
                row.querySelector("select").value = wanted[0]
            row.querySelector("input").value = lineup.options.get(f"player{seat + 1}", "")
        self._lay_out()
        by_id("sheet-error").textContent = reason
        self.reveal("sheet", f"New game of {self.kind.name}")

    def do_sheet_changed(self, field: Element) -> None:
        first = self._options[0].tag
        if field.name in (first, PRESET):
            base = {first: self._values()[first]}
            presets = self.kind.presets(self._settled(base))
            chosen = [
                each for each in presets if (each.name == field.value if field.name == PRESET else each.preferred)
            ]
            if field.name == first:
                base |= self._outside_presets()
            self._set(self._settled({**base, **(chosen[0].tags if chosen else {})}))
        by_id("sheet-error").textContent = ""
        self._lay_out()

    def _outside_presets(self) -> dict[str, str]:
        """The values of the options that no preset sets, which a change of the first option leaves alone."""
        first = self._options[0]
        presets = (self.kind.presets(self._settled({first.tag: value})) for value in first.choices or ())
        taken = {tag for each in presets for preset in each for tag in preset.tags}
        return self._usable({tag: value for tag, value in self._values().items() if tag not in taken})

    def do_start(self, form: Element) -> None:
        options = {**self._dealt, **{tag: value for tag, value in self._values().items() if value}}
        players = []
        for seat, row in enumerate(by_id("sheet-seats").children, 1):
            players.append(row.querySelector("select").value)
            if not isinstance(player_named(players[-1]), Computer) and (
                name := row.querySelector("input").value.strip()
            ):
                options[f"Player{seat}"] = name
        try:
            table = Lineup(options, tuple(players)).start(self.kind)
        except RecordError as error:
            by_id("sheet-error").textContent, by_id("sheet-more").open = str(error), True
            return
        settings.remember_lineup(table)
        play.begin(table, replace=True)

    def _values(self) -> dict[str, str]:
        return {option.tag: self._form.elements.namedItem(option.tag).value.strip() for option in self._options}

    def _set(self, values: Mapping[str, str]) -> None:
        for option in self._options:
            self._form.elements.namedItem(option.tag).value = values[option.tag]

    def _usable(self, values: Mapping[str, str]) -> dict[str, str]:
        usable = {}
        for option in self.kind.options:
            with suppress(RecordError):
                if values.get(option.tag):
                    usable[option.tag] = option.read(values[option.tag])
        return usable

    def _settled(self, values: Mapping[str, str]) -> dict[str, str]:
        """A value for every option. What chance decides is the same each time, so that results can be compared."""
        return self.kind.settle(
            {**values, **{opt.tag: opt.chance(Random(0)) for opt in self.kind.options if opt.chance}}
        )

    def _lay_out(self) -> None:
        """Make the presets and the seats follow the options."""
        values, first = self._settled(self._usable(self._values())), self._options[0].tag
        presets, holder = self.kind.presets(values), by_id("sheet-presets")
        names = [preset.name for preset in presets]
        if [field.value for field in holder.querySelectorAll("input")] != names:
            choices = Option(PRESET, "Rules", choices={name: name for name in names})
            holder.replaceChildren(*([_field(choices)] if presets else []))
        match = next((each for each in presets if self._settled({first: values[first], **each.tags}) == values), None)
        for field in holder.querySelectorAll("input"):
            field.checked = bool(match and match.name == field.value)
        if presets:
            holder.querySelector(".help").textContent = match.help if match else "Your own rules, as set below."
        _seat(self.kind.set_up(values).seat_names)


def _seat(seat_names: tuple[str, ...]) -> None:
    rows = by_id("sheet-seats")
    while rows.childElementCount > len(seat_names):
        rows.lastElementChild.remove()
    for name in seat_names[rows.childElementCount :]:
        row = clone("sheet-seat", seat=name)
        last = rows.lastElementChild
        row.querySelector("select").value = (
            "human" if not last else last.querySelector("select").value if rows.childElementCount > 1 else LEVELS[0]
        )
        row.querySelector("input").setAttribute("aria-label", f"{name}'s name")
        rows.append(row)
    for row in rows.children:
        row.querySelector("input").hidden = isinstance(player_named(row.querySelector("select").value), Computer)


def _field(option: Option) -> Element:
    if option.numbers:
        field = clone("sheet-number", label=option.label, help=option.help)
        box = field.querySelector("input")
        box.name, box.placeholder = option.tag, f"{option.numbers[0]} to {option.numbers[-1]}"
        return field
    field = clone("sheet-choices", label=option.label, help=option.help)
    for value, label in (option.choices or {}).items():
        choice = clone("sheet-choice", label=label)
        radio = choice.querySelector("input")
        radio.name, radio.value = option.tag, value
        field.querySelector(".segments").append(choice)
    return field
