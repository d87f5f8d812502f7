"""Why a line is worth drawing. Every phrase is worked out from the position."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

from diarygames.core import Move, Point
from diarygames.core.words import counted
from diarygames.games.enclosures.rules.state import COLOURS, EnclosuresState
from diarygames.games.enclosures.rules.threats import closes_own_end, ends_cut, threats
from diarygames.i18n import join_choices

NOISE = 1.5
CLEAR_GAIN = 2
"""A single enclosure is too often won back to explain a mistake."""


def where_to_look(state: EnclosuresState, move: Move) -> tuple[str, list[Point]]:
    if state.is_opening:
        return f"Start a line at {move.start}.", [move.start]
    if len(state.ends[state.mover]) > 1:
        return f"Look at your end at {move.start}.", [move.start]
    if move.start.row == move.end.row:
        way = "right" if move.end > move.start else "left"
    else:
        way = "up" if move.end > move.start else "down"
    return f"Look {way} from your end at {move.start}.", [move.start]


def reasons(state: EnclosuresState, move: Move) -> list[str]:
    after, mover = state.after(move), state.mover
    if mover in after.winners:
        outcome = "wins" if len(after.winners) == 1 else "draws"
        return [f"{outcome} the game, {_score(after, mover)}"]
    found = [] if state.is_opening else [*_outcomes(state, move, after)]
    if len(found) < 2 and not after.is_opening:
        found += _prospects(state, move, after)
    return found or [_room(state, move, after)]


def noise(state: EnclosuresState) -> float:
    """The opening lines have more replies than a review can try, so what they seem to lose is mostly luck."""
    return inf if state.is_opening else NOISE


def contrast(state: EnclosuresState, better: Move, worse: Move) -> str:
    if state.is_opening:
        return ""
    mover, other = state.mover, COLOURS[1 - state.mover]
    good, bad = state.after(better), state.after(worse)
    if good.winners == (mover,) != bad.winners:
        return f"wins the game, {_score(good, mover)}"
    if len(good.ends[1 - mover]) < len(bad.ends[1 - mover]):
        return next(_outcomes(state, better, good))
    if len(good.ends[mover]) > len(bad.ends[mover]):
        return f"keeps {'both ends' if len(good.ends[mover]) == 2 else 'an end'} open"
    if good.ends[mover] and _within_reach(bad, 1 - mover) and not _within_reach(good, 1 - mover):
        return f"leaves {other} no end to cut off"
    gain, less = (_lead(each, mover) - _lead(state, mover) for each in (good, bad))
    if gain >= max(less, 0) + CLEAR_GAIN:
        return f"gains {gain} at once{f', not {less}' if less > 0 else ''}"
    reply, more = (_best_gain(each, 1 - mover, each.ends[1 - mover])[0] for each in (good, bad))
    if gain >= less and more >= max(reply, 0) + CLEAR_GAIN:
        return f"holds {other}'s reply to {reply}, not {more}" if reply > 0 else f"leaves {other} no line that gains"
    return ""


def _outcomes(state: EnclosuresState, move: Move, after: EnclosuresState) -> Iterator[str]:
    mover = state.mover
    other = COLOURS[1 - mover]
    if cut := ends_cut(state, move, 1 - mover):
        if len(cut) == 2:
            yield f"cuts off both of {other}'s ends"
        else:
            yield f"cuts off {other}'s {f'end at {cut[0]}' if after.ends[1 - mover] else 'last end'}"
    if _lead(after, mover) > _lead(state, mover):
        won, taken = after.scores[mover] - state.scores[mover], state.scores[1 - mover] - after.scores[1 - mover]
        if won > 0:
            gain = f"wins {counted(won, 'enclosure')}"
            yield f"{gain} while {other} gets {-taken}" if taken < 0 else gain
        if taken > 0:
            yield f"costs {other} {counted(taken, 'enclosure')}"


def _prospects(state: EnclosuresState, move: Move, after: EnclosuresState) -> Iterator[str]:
    mover = state.mover
    other = COLOURS[1 - mover]
    in_danger, still_in_danger = _within_reach(state, 1 - mover), _within_reach(after, 1 - mover)
    if move.start in in_danger and move.end in after.ends[mover] and move.end not in still_in_danger:
        yield f"takes that end out of {other}'s reach"
    if targets := _within_reach(after, mover) - _within_reach(state, mover):
        yield f"threatens to cut off {other} at {join_choices(sorted(targets))}"
    if move.end in after.ends[mover]:
        gain, line = _best_gain(after, mover, (move.end,))
        if gain > 0:
            yield f"prepares {line}, which would gain {gain}"
    if after.ends[1 - mover]:
        was, now = (_best_gain(each, 1 - mover, each.ends[1 - mover])[0] for each in (state, after))
        if was > max(now, 0):
            yield f"holds {other}'s next line to a gain of {now}" if now > 0 else f"leaves {other} no line that gains"


def _room(state: EnclosuresState, move: Move, after: EnclosuresState) -> str:
    mover = state.mover
    if after.is_over:
        return f"ends the game, {_score(after, mover)}"
    if state.is_opening:
        ways = sum(len([*after.stops(end)]) for end in after.ends[mover])
        return f"leaves {counted(ways, 'way')} to go on from its two ends"
    if closes_own_end(state, move):
        return f"closes that end with the score at {_score(after, mover)}"
    is_safe = after.ends[1 - mover] and move.end not in _within_reach(after, 1 - mover)
    return f"keeps that end out of {COLOURS[1 - mover]}'s reach" if is_safe else "keeps that end open"


def _score(state: EnclosuresState, seat: int) -> str:
    """The score as a player says it, their own first."""
    return f"{state.scores[seat]} to {state.scores[1 - seat]}"


def _lead(state: EnclosuresState, seat: int) -> int:
    scores = state.scores
    return scores[seat] - scores[1 - seat]


def _within_reach(state: EnclosuresState, seat: int) -> set[Point]:
    """The other's ends that a seat could cut off, were it that seat's turn."""
    return {threat.end for threat in threats(state, seat)}


def _best_gain(state: EnclosuresState, seat: int, ends: tuple[Point, ...]) -> tuple[int, Move | None]:
    """The most that a seat could add to its lead with a line from some ends, were it that seat's turn."""
    supposed, now = replace(state, turn=seat), _lead(state, seat)
    lines = (Move(end, stop) for end in ends for stop in state.stops(end))
    gains = ((_lead(supposed.after(line), seat) - now, line) for line in lines)
    return max(gains, key=lambda gain: (gain[0], state.is_blank(gain[1].end)), default=(0, None))
