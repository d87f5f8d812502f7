"""Why a switch is worth making. Every phrase is worked out from the position."""

from collections.abc import Iterator
from typing import NamedTuple

from diarygames.core import Move, Point
from diarygames.games.counterpoint.rules.field import CELLS, COLOURS
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.games.counterpoint.rules.threats import Threat, threats
from diarygames.i18n import join_list

NOISE = 2.0


class _Reason(NamedTuple):
    phrase: str
    colour: str = ""
    """The first colour that the phrase names, if any."""


def where_to_look(state: CounterpointState, move: Move) -> tuple[str, list[Point]]:
    """The colour that the first reason speaks of."""
    colour = _reasons(state, move)[0].colour or state.colour_at(move.start)
    return f"Look at the {COLOURS[colour]} chips.", [cell for cell in CELLS if state.colour_at(cell) == colour]


def reasons(state: CounterpointState, move: Move) -> list[str]:
    return [reason.phrase for reason in _reasons(state, move)]


def noise(state: CounterpointState) -> float:
    return NOISE


def contrast(state: CounterpointState, better: Move, worse: Move) -> str:
    good, bad = state.after(better), state.after(worse)
    if good.winners == state.team(state.mover) != bad.winners:
        return "wins the game"
    points, fewer = _points(state, better), _points(state, worse)
    if points > fewer:
        return f"{_reasons(state, better)[0].phrase}{f', not {fewer}' if fewer else ''}"
    if points < fewer or good.is_over or bad.is_over:
        return ""
    reply, more, use = _most(good), _most(bad), "give back" if state.lowest_wins else "score"
    if reply < more:
        return f"leaves the next player {f'{reply} to {use}, not {more}' if reply else f'nothing to {use}'}"
    if (sure := _sure(good, [*threats(good)])) and not _sure(bad, [*threats(bad)]):
        return f"leaves a {COLOURS[sure[0]]} {sure[1]} ready that the reply cannot touch"
    return ""


def _points(state: CounterpointState, move: Move) -> int:
    return sum(formed.points for formed in state.formed_by(move))


def _most(state: CounterpointState) -> int:
    """What the player to move can make at once."""
    return max(_points(state, move) for move in state.legal_moves())


def _reasons(state: CounterpointState, move: Move) -> list[_Reason]:
    after, found = state.after(move), []
    if formed := state.formed_by(move):
        shapes = join_list(f"a {COLOURS[each.colour]} {each.place.shape}" for each in formed)
        points = sum(each.points for each in formed)
        verb = "gives the player before" if state.lowest_wins else "scores"
        found.append(_Reason(f"{verb} {points} with {shapes}", formed[0].colour))
    if after.is_over:
        return [*found, _Reason("wins the game" if after.winners == state.team(state.mover) else "ends the game")]
    found += _prospects(state, after)
    most, use = _most(after), "give back" if state.lowest_wins else "score"
    if not most:
        return [*found, _Reason(f"leaves the next player nothing to {use}")]
    return found or [_Reason(f"leaves the next player at most {most} to {use}")]


def _prospects(state: CounterpointState, after: CounterpointState) -> Iterator[_Reason]:
    near = sorted(threats(after), key=lambda threat: -after.value(threat.colour, threat.place.shape))
    barred = [(threat.colour, threat.place.shape) for threat in near if threat.colour in after.barred]
    # A shape that was one switch away is no news, wherever on the field it would have stood.
    known = {(threat.colour, threat.place.shape) for threat in threats(state)}
    fresh = [each for each in barred if each not in known]
    if sure := _sure(after, near):
        colour, shape = sure
        verb = "keeps ready" if sure in known else "sets up"
        yield _Reason(f"{verb} a {COLOURS[colour]} {shape} that the reply cannot touch", colour)
    elif fresh:
        colour, shape = fresh[0]
        yield _Reason(f"brings {COLOURS[colour]} within one switch of a {shape}", colour)
    elif colours := [colour for colour in COLOURS if colour in dict(barred)]:
        names, verb = join_list(COLOURS[colour] for colour in colours), "is" if len(colours) == 1 else "are"
        yield _Reason(f"bars {names}, which {verb} one switch from a shape", colours[0])
    spoilt = known - {(threat.colour, threat.place.shape) for threat in near}
    if spoilt and after.scores == state.scores:
        colour, shape = max(sorted(spoilt), key=lambda each: state.value(*each))
        yield _Reason(f"spoils a {COLOURS[colour]} {shape} that was one switch away", colour)


def _sure(after: CounterpointState, near: list[Threat]) -> tuple[str, str] | None:
    """A colour and shape that the player who has just moved can form next turn, whatever the reply."""
    # Neither chip of such a switch may move in the reply, and in a duel both are free again after it.
    safe = [threat for threat in near if all(after.colour_at(cell) in after.barred for cell in threat.switch)]
    if not safe or len(after.scores) > 2 or any(after.after(reply).is_over for reply in after.legal_moves()):
        return None
    return safe[0].colour, safe[0].place.shape
