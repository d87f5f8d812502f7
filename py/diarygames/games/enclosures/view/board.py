"""What Enclosures shows and says."""

from collections.abc import Sequence

from diarygames.core import Move, Point
from diarygames.core.words import counted
from diarygames.drawing.board import Board, BoardDisplay
from diarygames.drawing.picture import Picture
from diarygames.games.enclosures.rules.paper import length
from diarygames.games.enclosures.rules.state import COLOURS, LONGEST, EnclosuresState
from diarygames.games.enclosures.rules.threats import closes_own_end, ends_cut, threats
from diarygames.games.enclosures.view import drawing
from diarygames.i18n import join_choices, join_list


class EnclosuresBoard(Board[EnclosuresState]):
    confirms_touch = True
    confirm_label = "Draw the line"
    join_label = "Join my ends and stop"
    ring = 0.42
    counting_is_skill = True

    def draw(self, state: EnclosuresState, view: BoardDisplay) -> Picture:
        return drawing.draw(state, view)

    def blank(self, size: int) -> Picture:
        return drawing.blank(size)

    def either_way(self, state: EnclosuresState) -> bool:
        return state.is_opening

    def seat_ink(self, seat: int) -> str:
        return COLOURS[seat].lower()

    def seat_style(self, seat: int) -> str:
        return f"seat-{self.seat_ink(seat)}"

    def seat_note(self, state: EnclosuresState, seat: int) -> str:
        if state.is_over:
            given = state.head_start[seat]
            return f"with a start of {given}" if given else "enclosures"
        if state.played <= seat:
            return ("solid line", "double line")[seat]
        return counted(len(state.ends[seat]), "open end") if state.ends[seat] else "stopped"

    def prompt(self, state: EnclosuresState, view: BoardDisplay, names: Sequence[str]) -> str:
        if not view.active:
            return "Point at an enclosure to count its sides." if view.aids and state.enclosures() else ""
        if view.previewed:
            return _preview(state, view.previewed) if view.aids else f"{view.previewed}."
        if state.is_opening and view.selected:
            return "Now choose the other end of the line."
        if state.is_opening:
            return (
                "Choose two points for a line of 2 to 5 steps, not along the edge.",
                "Cross the first line with one of 2 to 5 steps. Choose where it starts.",
            )[state.played]
        if view.coach and (warning := _warning(state)):
            return warning
        if view.selected:
            lines = [Move(view.selected, stop) for stop in state.stops(view.selected) if view.aids]
            cross = " A cross closes your end." if any(closes_own_end(state, line) for line in lines) else ""
            diamond = " The diamond is a long line." if any(length(line) > LONGEST for line in lines) else ""
            return f"Choose where to stop.{cross}{diamond}"
        return "Choose one of your open ends."

    def narrate(self, before: EnclosuresState, move: Move, names: Sequence[str], aids: bool = True) -> str:
        mover, after = before.mover, before.after(move)
        you = names.index("You") if "You" in names else None
        said = [f"{join_list([f'{names[mover]} drew {move}', *_effects(before, move, you, past=True)])}."]
        if aids and after.scores != before.scores and not after.is_over:
            said.append("So far it is {} to {}.".format(*after.scores))
        for seat in (0, 1):
            if before.ends[seat] and not after.ends[seat] and not after.is_over:
                stopped = "You are" if seat == you else f"{COLOURS[seat]} is"
                other = "you play" if 1 - seat == you else f"{COLOURS[1 - seat]} plays"
                said.append(f"{stopped} stopped, so {other} on alone.")
        return " ".join(said)

    def inspect(self, state: EnclosuresState, square: Point) -> str:
        enclosure = drawing.enclosure_at(state, square)
        return f"{drawing.tally(enclosure)}." if enclosure else ""

    def why_not(self, state: EnclosuresState, point: Point) -> str:
        if state.played == 0:
            return "The first line cannot run along the edge of the paper."
        if state.played == 1:
            return "The second line must cross the first, and not at an end of either."
        mover = state.mover
        return f"A line starts from an open end of {COLOURS[mover]}'s own: {join_choices(state.ends[mover])}."

    def describe(self, state: EnclosuresState, aids: bool = True) -> list[str]:
        said = [f"The paper runs from a1 to {Point(state.size - 1, state.size - 1)}."]
        for seat, colour in enumerate(COLOURS):
            if state.head_start[seat]:
                said.append(f"{colour} has a head start of {state.head_start[seat]}.")
            said.append(f"{colour}'s open ends: {join_list(state.ends[seat]) or 'none'}.")
            said.append(f"{colour}'s lines: {join_list(sorted(state.drawings[seat].lines())) or 'none'}.")
        for each in state.enclosures() if aids else ():
            place = f"An enclosure of {counted(len(each.squares), 'square')} from {each.squares[0]}"
            said.append(f"{place}. {drawing.tally(each)}.")
        return said

    def describe_point(self, state: EnclosuresState, point: Point, aids: bool = True) -> str:
        ends = [f"{COLOURS[seat]}'s open end" for seat in (0, 1) if point in state.ends[seat]]
        lines = [f"{COLOURS[seat]}'s line" for seat in (0, 1) if state.drawings[seat].count_at(point)]
        enclosure = drawing.enclosure_at(state, point) if aids else None
        beside = f" Enclosure above right: {drawing.tally(enclosure)}." if enclosure else ""
        return f"{point}, {join_list(ends or lines) or 'blank'}.{beside}"


def _effects(state: EnclosuresState, move: Move, you: int | None, past: bool) -> list[str]:
    """What a line does to the open ends, in the past or the present tense."""
    if state.is_opening:
        return []
    mover = state.mover
    cuts, closes = ("cut off", "closed") if past else ("cuts off", "closes")
    whose = ["your" if seat == you else f"{colour}'s" for seat, colour in enumerate(COLOURS)]
    effects = []
    if theirs := ends_cut(state, move, 1 - mover):
        effects.append(f"{cuts} {whose[1 - mover]} {'ends' if len(theirs) > 1 else 'end'} at {join_list(theirs)}")
    lost = closes_own_end(state, move) + len(ends_cut(state, move, mover))
    if lost:
        own, last = whose[mover], len(state.ends[mover]) == 1
        effects.append(
            f"{closes} both of {own} ends" if lost > 1 else f"{closes} {own} {'last end' if last else 'end'}"
        )
    return effects


def _preview(state: EnclosuresState, move: Move) -> str:
    if state.is_opening:
        return f"{move.in_order()}, a line of {length(move)} steps."
    scores = state.after(move).scores
    score = "{} it {} to {}".format("leaves" if scores == state.scores else "makes", *scores)
    line = f"{move}, a long line," if length(move) > LONGEST else move
    return f"{line} {join_list([*_effects(state, move, state.to_move, past=False), score])}."


def _warning(state: EnclosuresState) -> str:
    mover = state.mover
    other = COLOURS[1 - mover]
    if chances := {threat.end for threat in threats(state, mover)}:
        return f"Coach: you can cut off {other} at {join_choices(sorted(chances))}."
    if dangers := {threat.end for threat in threats(state, 1 - mover)}:
        return f"Coach: {other} can cut you off at {join_choices(sorted(dangers))}."
    return ""


BOARD = EnclosuresBoard()
