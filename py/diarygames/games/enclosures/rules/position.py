"""Any drawing in two colours as a position, and as one line of text: `size 8; green c4-c8-e8; red a6-e6; turn red`.

The open ends are not written, because the drawing shows them.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from diarygames.core import Move, Point, RecordError
from diarygames.core.moves import DASHES
from diarygames.core.starts import START_POSITION, as_position, head_start_in, parts_of, spaced
from diarygames.core.words import quoted
from diarygames.games.enclosures.rules import words
from diarygames.games.enclosures.rules.paper import Steps
from diarygames.games.enclosures.rules.state import COLOURS, EnclosuresState
from diarygames.i18n import _, join_list

PARTS = ("green", "red", "turn")
MOST_ENDS = 2

S = TypeVar("S", bound=EnclosuresState)


def set_up(kind: type[S], tags: Mapping[str, str]) -> S:
    blank = kind(int(tags["Size"]), head_start=head_start_in(tags))
    if not tags[START_POSITION]:
        return blank
    parts, seats = parts_of(tags[START_POSITION]), [colour.lower() for colour in COLOURS]
    green, red = (read_drawing(parts.get(colour, ""), blank.size) for colour in seats)
    if (turn := parts.get("turn")) not in (None, *seats):
        raise RecordError(_("The turn must be green or red, not {text}.", text=quoted(turn or "")))
    state = drawn_on(blank, (green, red))
    return with_turn(state, seats.index(turn)) if turn else state


def written(state: EnclosuresState) -> str:
    green, red = map(paths, state.drawings)
    turn = "" if state.turn is None else COLOURS[state.turn].lower()
    return as_position(size=state.size, headstart=spaced(state.head_start), green=green, red=red, turn=turn)


def open_ends(drawings: tuple[Steps, Steps]) -> tuple[tuple[Point, ...], tuple[Point, ...]]:
    drawn = drawings[0].plus(drawings[1])
    green, red = (sorted(end for line in own.lines() for end in line if drawn.count_at(end) == 1) for own in drawings)
    return tuple(green), tuple(red)


def drawn_on(blank: S, drawings: tuple[Steps, Steps]) -> S:
    """The position with a drawing, and with the first seat to move that can. Raises RecordError."""
    green, red = drawings
    if shared := next(Steps(green.across & red.across, green.up & red.up).lines(), None):
        raise RecordError(
            _("{line} is drawn in both colours. Lines may cross, but not run along each other.", line=shared)
        )
    ends = open_ends(drawings)
    for seat, own in enumerate(ends):
        if len(own) > MOST_ENDS:
            points = join_list(own if len(own) < 7 else [*own[:5], "…"])
            raise RecordError(
                _(
                    "{colour} has {count} open ends, at {points}. A player has at most two.",
                    colour=words.colour_name(seat),
                    count=len(own),
                    points=points,
                )
            )
    lines = [*green.lines(), *red.lines()]
    if not lines:
        return blank
    if len(lines) == 1 and any(green) and lines[0] in blank.legal_moves():
        return blank.after(lines[0])
    turn = next((seat for seat, own in enumerate(ends) if own), None)
    # Nobody knows how many moves drew it. It is enough that the opening is over.
    return replace(blank, drawings=drawings, ends=ends, turn=turn, played=max(2, len(lines)))


def with_turn(state: S, seat: int) -> S:
    """The position with another seat to move. Raises RecordError if that seat has no move."""
    if seat == state.turn:
        return state
    if state.played == 0:
        raise RecordError(_("Green draws the first line, so it cannot be Red's turn on a blank paper."))
    if not state.ends[seat]:
        raise RecordError(
            _("{colour} has no open end, so it cannot be {colour}'s turn.", colour=words.colour_name(seat))
        )
    return replace(state, turn=seat, played=max(2, state.played))


def read_drawing(text: str, size: int) -> Steps:
    steps = Steps()
    for path in re.sub(f" ?[{DASHES}]+ ?", "-", text).replace(",", " ").split():
        if not re.fullmatch(r"[a-z][0-9][0-9]?(-[a-z][0-9][0-9]?)+", path):
            raise RecordError(
                _("{text} is not a line. Write its corners with hyphens, such as c4-c8-e8.", text=quoted(path))
            )
        for start, end in pairwise(map(Point.parse, path.split("-"))):
            line = Move(start, end)
            if not (start.is_within(size) and end.is_within(size)):
                raise RecordError(
                    _(
                        "{line} leaves the paper, which runs from a1 to {corner}.",
                        line=line,
                        corner=Point(size - 1, size - 1),
                    )
                )
            if (start.col == end.col) == (start.row == end.row):
                raise RecordError(_("{line} does not run along a row or a column.", line=line))
            steps = steps.plus(Steps.along(line))
    return steps


def paths(steps: Steps) -> str:
    """The straight lines, joined at their corners. A corner has just two lines, so there is only one way to do it."""
    onward: dict[Point, list[Point]] = {}
    for start, end in sorted(steps.lines()):
        onward.setdefault(start, []).append(end)
        onward.setdefault(end, []).append(start)
    found = []
    for point in sorted(onward, key=lambda point: (len(onward[point]), point)):
        path = [point]
        while onward[path[-1]]:
            path.append(onward[path[-1]].pop(0))
            onward[path[-1]].remove(path[-2])
        if len(path) > 1:
            found.append("-".join(map(str, path)))
    return " ".join(found)
