"""The new-game form. Who plays and the main rules are in view, and the rest is folded under More options."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device
from diarygames.control.play import starting
from diarygames.control.play.rule_fields import Choice, Choices, Number, RuleFields
from diarygames.control.play.seating import Against, Entry, HeadStartRow, Seating, SeatRow
from diarygames.core import RecordError
from diarygames.core.options import without_tag_names
from diarygames.core.words import isolated
from diarygames.games.game_type import GameType
from diarygames.i18n import _, join_list, ngettext, pgettext, sentences
from diarygames.play.lineup import MATCH, TIME_CONTROL, Lineup
from diarygames.play.player import AUTO, CHOICES, COMPUTERS, DISTANT, HERE, Computer, choice_of
from diarygames.storage.player.people import People

CLOCKS = {"180+2": (3, 2), "300+3": (5, 3), "600+5": (10, 5)}
"""For each time control, a player's minutes and the seconds that each move adds."""
GROUPS_OFFERED = 3


class RememberedName(NamedTuple):
    name: str
    text: str
    forget_label: str


class NewGameView(NamedTuple):
    title: str
    page_title: str
    against: Sequence[Choices]
    levels: Sequence[Entry]
    """Empty unless the game is against the computer."""
    level: str | None
    groups: Sequence[Choice]
    """The people who last played this game here."""
    rules: Sequence[Choices | Number]
    seats: Sequence[SeatRow]
    clocks: Sequence[Choices]
    is_match: bool
    shows_match: bool
    folded_seats: Sequence[SeatRow]
    """Between people the seats and the match are in view. Against the computer they are folded away."""
    folds_match: bool
    folded: str
    """The choices under More options that are set, and would otherwise come as a surprise."""
    head_starts: Sequence[HeadStartRow]
    others: Sequence[Choices | Number]
    remembered: Sequence[RememberedName]
    error: str


class NewGameController(Controller):
    def __init__(self, device: Device, kind: GameType, query: Mapping[str, str], together: bool = False) -> None:
        """An address with a query starts that game at once. If it is a bad one, the form gives the reason.

        With `together`, the form opens for people at this device, as the last group played.
        """
        super().__init__(device)
        self._kind, self._people = kind, People(device.store)
        lineup = Lineup.from_query(query) if query else starting.next_lineup(device, kind)
        self._fill(lineup)
        if query:
            self._start(lambda: lineup)
        elif together and self._seating.against != Against.HERE:
            self._fill(next(iter(self._groups()), Lineup({}, (str(HERE), str(HERE)))))

    @property
    def view(self) -> NewGameView:
        seating, levels = self._seating, self._levels()
        is_alone, seats = seating.against == Against.COMPUTER, seating.rows(levels)
        return NewGameView(
            title=_(self._kind.name),
            page_title=_("New game of {game}", game=_(self._kind.name)),
            against=[self._against()],
            levels=[*levels, *([] if seating.level else [Entry("", _("As seated below"))])] if is_alone else [],
            level=seating.level if is_alone else None,
            groups=self._group_choices() if seating.against == Against.HERE else [],
            rules=self._rules.main,
            seats=[] if is_alone else seats,
            clocks=[self._clocks()] if self._allows_clocks else [],
            is_match=self._is_match,
            shows_match=seating.has_two_sides and not is_alone,
            folded_seats=seats if is_alone else [],
            folds_match=seating.has_two_sides and is_alone,
            folded=" · ".join(self._folded()),
            head_starts=seating.head_starts,
            others=self._rules.others,
            remembered=[
                RememberedName(name, isolated(name), _("Forget {name}", name=isolated(name)))
                for name in self._people.names()
            ],
            error=self._error,
        )

    def set_against(self, word: str) -> None:
        self._seating.set_against(Against(word))
        self._error = ""

    def set_level(self, word: str) -> None:
        self._seating.set_level(word)
        self._error = ""

    def choose_group(self, place: str) -> None:
        """Fill in the form as for a group's last game."""
        if chosen := self._groups()[int(place) :]:
            self._fill(chosen[0])

    def forget(self, name: str) -> None:
        self._people.forget(name)
        self.device.settings.forget_name(name)
        self._seating.names = {seat: each for seat, each in self._seating.names.items() if each.strip() != name}

    def set_option(self, name: str, value: str) -> None:
        self._rules.set(name, value)
        self._seating.fit(self._rules.first_state())
        self._error = ""

    def set_player(self, seat: str, word: str) -> None:
        self._seating.players[int(seat)], self._error = CHOICES[word], ""

    def set_name(self, seat: str, name: str) -> None:
        self._seating.names[int(seat)] = name

    def set_head_start(self, side: str, points: str) -> None:
        self._seating.points[int(side)], self._error = points, ""

    def set_match(self, is_match: bool) -> None:
        self._is_match, self._error = is_match, ""

    def set_clock(self, time_control: str) -> None:
        self._clock, self._error = time_control, ""

    def start(self) -> None:
        self._start(self._lineup)

    def _fill(self, lineup: Lineup) -> None:
        self._rules = RuleFields(self._kind, lineup.options)
        self._seating = Seating(self._kind, lineup, self._rules.first_state(), self._rules.head_start)
        self._is_match, self._error = lineup.options.get(MATCH) == "yes", ""
        self._clock = clock if (clock := lineup.options.get(TIME_CONTROL, "")) in CLOCKS else ""

    def _lineup(self) -> Lineup:
        options = self._rules.tags() | self._seating.tags()
        if self._is_match and self._seating.has_two_sides:
            options[MATCH] = "yes"
        if self._clock and self._allows_clocks:
            options[TIME_CONTROL] = self._clock
        return Lineup(options, tuple(map(choice_of, self._seating.players)))

    def _start(self, lineup: Callable[[], Lineup]) -> None:
        try:
            starting.start(self.device, self._kind, lineup())
        except RecordError as error:
            self._error = without_tag_names(error)

    @property
    def _allows_clocks(self) -> bool:
        return self._seating.against == Against.HERE and DISTANT not in self._seating.players

    def _against(self) -> Choices:
        chosen = self._seating.against
        labels = {
            Against.COMPUTER: _("Computer"),
            # Translators: Against people at this device.
            Against.HERE: pgettext("opponent", "Here"),
            # Translators: Against friends on other devices.
            Against.DISTANT: pgettext("opponent", "Distant"),
        }
        about = _("You move and send a link. Your friend opens it, moves and sends one back.")
        choices = [Choice("against", each.value, label, each == chosen) for each, label in labels.items()]
        return Choices(_("Against"), about if chosen == Against.DISTANT else "", choices)

    def _levels(self) -> list[Entry]:
        suggested = _("Level {level} (suggested)", level=self.device.next_level(self._kind))
        return [Entry(AUTO, suggested), *(Entry(str(each), _level_label(each)) for each in COMPUTERS)]

    def _groups(self) -> list[Lineup]:
        return self._people.lineups(self._kind)[:GROUPS_OFFERED]

    def _group_choices(self) -> list[Choice]:
        seated = {*self._seating.given_names}
        return [
            Choice("group", str(place), join_list(map(isolated, group.names)), {*group.names} == seated)
            for place, group in enumerate(self._groups())
        ]

    def _clocks(self) -> Choices:
        choices = [Choice(TIME_CONTROL, "", pgettext("clock", "Off"), not self._clock)]
        for value, (minutes, _seconds) in CLOCKS.items():
            choices.append(Choice(TIME_CONTROL, value, _("{minutes} min", minutes=minutes), value == self._clock))
        return Choices(_("Clocks"), _about_clock(*CLOCKS[self._clock]) if self._clock else "", choices)

    def _folded(self) -> list[str]:
        seating, folded = self._seating, self._rules.changed
        if any(row.points.strip("0 ") for row in seating.head_starts):
            folded.append(_("Head start"))
        if seating.against == Against.COMPUTER:
            if self._is_match and seating.has_two_sides:
                folded.append(_("Match of two games"))
            folded += map(isolated, seating.given_names)
        return folded


def _level_label(computer: Computer) -> str:
    if computer.is_named:
        return _("Level {level}: {name}", level=computer.level, name=computer.name)
    return computer.name


def _about_clock(minutes: int, seconds: int) -> str:
    return sentences(
        ngettext("Each side has {count} minute.", "Each side has {count} minutes.", minutes),
        ngettext("A move adds {count} second.", "A move adds {count} seconds.", seconds),
    )
