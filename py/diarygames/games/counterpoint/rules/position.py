"""A position as one line of text: `mode duel; chips BBRYR/…; points 5 0; values 455/555/…; barred RY; played 1`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from diarygames.core import RecordError
from diarygames.core.starts import as_position, spaced, whole_numbers
from diarygames.core.words import quoted
from diarygames.games.counterpoint.rules.field import COLOURS, from_deal, read_deal, to_deal
from diarygames.games.counterpoint.rules.scoring import FIRST_VALUE, SHAPES
from diarygames.games.counterpoint.rules.state import MODES, CounterpointState, Rules
from diarygames.i18n import _, ngettext, number

PARTS = ("chips", "points", "values", "barred", "played", "turn")
MOST_A_MOVE = 2 * FIRST_VALUE
MOST_PLAYED = 999_999

S = TypeVar("S", bound=CounterpointState)


def written(state: CounterpointState) -> str:
    rules, mode = state.rules, state.rules.mode
    points = [total - given for total, given in zip(state.totals, rules.first_totals, strict=True)]
    return as_position(
        mode=next(name for name, each in MODES.items() if each == mode),
        diagonals=rules.diagonals and "yes",
        quietopening=rules.quiet_opening and "yes",
        target=rules.target != mode.target and rules.target,
        rounds=rules.rounds,
        headstart=spaced(rules.head_start),
        chips=to_deal(state.field),
        points=spaced(points[: mode.sides]),
        values=written_worths(state.worths),
        barred="".join(colour for colour in COLOURS if colour in state.barred),
        played=state.played,
        turn=state.to_move is not None and state.to_move + 1,
    )


def read(kind: type[S], rules: Rules, parts: Mapping[str, str]) -> S:
    """The position that some parts describe. Raises RecordError."""
    if "chips" not in parts:
        raise RecordError(_("The chips are missing. Write them as a deal: chips BBRYR/PPPYB/RGGBP/GRYPR/GYBYG."))
    state = start = kind(rules, from_deal(read_deal(parts["chips"], _("The field"))), rules.first_totals)
    if "points" in parts:
        state = replace(state, totals=_totals(parts["points"], rules))
    if "values" in parts:
        state = replace(state, worths=read_worths(parts["values"]))
    barred = _barred(parts.get("barred", ""))
    played = _played(parts, rules, has_begun=bool(barred))
    if not barred and (played or state != start):
        raise RecordError(_("Once the game has begun, two colours are barred: those of the last switch."))
    if barred and not played:
        raise RecordError(_("No colour is barred before the first move."))
    return replace(state, barred=barred, played=played)


def _totals(text: str, rules: Rules) -> tuple[int, ...]:
    points, sides = whole_numbers(text), rules.mode.sides
    if len(points) != sides:
        raise RecordError(
            _(
                "The points must be {count} whole numbers, one for each side, not {text}.",
                count=sides,
                text=quoted(text),
            )
        )
    totals = tuple(given + points[seat % sides] for seat, given in enumerate(rules.first_totals))
    if sum(total >= rules.target for total in totals[:sides]) > 1:
        raise RecordError(
            _("Only one side can have {target} or more, because the game ends there.", target=rules.target)
        )
    if max(totals) >= rules.target + MOST_A_MOVE:
        raise RecordError(
            _("No score can be {score}, because the game ends at {target}.", score=max(totals), target=rules.target)
        )
    return totals


def written_worths(worths: Sequence[int]) -> str:
    """Nothing, until one has fallen."""
    return "/".join(re.findall("." * len(SHAPES), "".join(map(str, worths)))) if min(worths) < FIRST_VALUE else ""


def read_worths(text: str) -> tuple[int, ...]:
    digits = re.sub("[ ,/]", "", text)
    if not re.fullmatch("[1-5]{15}", digits):
        raise RecordError(
            _(
                "The values must be 15 digits from 1 to 5: a line, a cross and a square for each of R, Y, G, B and P, "
                "not {text}.",
                text=quoted(text),
            )
        )
    return tuple(map(int, digits))


def _barred(text: str) -> frozenset[str]:
    letters = re.sub("[ ,]", "", text.upper())
    if not set(letters) <= set(COLOURS):
        raise RecordError(_("The barred colours must be two of R, Y, G, B and P, not {text}.", text=quoted(letters)))
    if len(set(letters)) not in (0, 2):
        raise RecordError(_("A switch bars two colours, not {count}.", count=len(set(letters))))
    return frozenset(letters)


def _played(parts: Mapping[str, str], rules: Rules, has_begun: bool) -> int:
    """Where only the turn is given, the fewest moves that lead to it."""
    seats = rules.mode.seats
    seat = _number(parts, "turn", _("The turn"), range(1, seats + 1)) - 1 if "turn" in parts else 0
    if "played" not in parts:
        played = seat or seats * has_begun
    else:
        played = _number(parts, "played", _("The moves played"), range(MOST_PLAYED + 1))
    if "turn" in parts and played % seats != seat:
        raise RecordError(
            ngettext(
                "After {count} move it is Player {right}'s turn, not {wrong}'s.",
                "After {count} moves it is Player {right}'s turn, not {wrong}'s.",
                played,
                right=played % seats + 1,
                wrong=seat + 1,
            )
        )
    if rules.rounds and played > rules.rounds * seats:
        raise RecordError(
            _(
                "This game ends after {most} moves, so {played} cannot have been played.",
                most=rules.rounds * seats,
                played=played,
            )
        )
    return played


def _number(parts: Mapping[str, str], name: str, called: str, allowed: range) -> int:
    match whole_numbers(parts[name]):
        case [given] if given in allowed:
            return given
    raise RecordError(
        _(
            "{name} must be a number from {least} to {most}, not {text}.",
            name=called,
            least=allowed[0],
            most=number(allowed[-1]),
            text=quoted(parts[name]),
        )
    )
