"""What the board of Enclosures says. The screen gets the chief fact of a move, and a screen reader gets all of them."""

from collections.abc import Sequence

from diarygames.core import Move, Point
from diarygames.core.words import unseen
from diarygames.drawing.board import BoardDisplay
from diarygames.games.enclosures.rules import words as refusals
from diarygames.games.enclosures.rules.paper import length
from diarygames.games.enclosures.rules.scoring import Enclosure, enclosure_at
from diarygames.games.enclosures.rules.state import LONGEST, EnclosuresState
from diarygames.games.enclosures.rules.threats import closes_own_end, ends_cut, own_ends_closed, threats
from diarygames.games.enclosures.rules.words import colour_name
from diarygames.i18n import _, is_you, join_choices, join_list, ngettext, number, sentences

PROMPTED_MOVES = 4
"""After each player's first two turns, the board no longer says how to begin a move."""


def seat_note(state: EnclosuresState, seat: int) -> str:
    if state.is_over:
        given = state.head_start[seat]
        # Translators: both stand under a player's name, beside the final score.
        return _("with a start of {count}", count=given) if given else _("enclosures")
    if state.played <= seat:
        return _("double line") if seat else _("solid line")
    if ends := len(state.ends[seat]):
        return ngettext("{count} open end", "{count} open ends", ends)
    # Translators: under the name of a player who has no open end, and so cannot move.
    return _("stopped")


def prompt(state: EnclosuresState, view: BoardDisplay) -> str:
    if state.is_opening:
        if view.selected:
            return _("Now choose the other end of the line.")
        if state.played:
            return _("Cross the first line with one of 2 to 5 steps.")
        return _("Draw a line of 2 to 5 steps, not along the edge.")
    if view.coach and (warning := _warning(state)):
        return warning
    # A last open end is always selected, and a prompt for it would hide what the rival has just done.
    if view.selected and len(state.ends[state.mover]) > 1:
        lines = [Move(view.selected, stop) for stop in state.stops(view.selected) if view.aids]
        if any(length(line) > LONGEST for line in lines):
            return _("Choose where to stop: the diamond is a long line.")
        if any(closes_own_end(state, line) for line in lines):
            return _("Choose where to stop: a cross closes your end.")
        return _("Choose where to stop.")
    return _("Go on from one of your open ends.") if state.played < PROMPTED_MOVES else ""


def _warning(state: EnclosuresState) -> str:
    if chances := sorted({threat.end for threat in threats(state, state.mover)}):
        return sentences(
            _("Coach: you can cut off an end."), unseen(_("Look at {points}.", points=join_choices(chances)))
        )
    if dangers := sorted({threat.end for threat in threats(state, 1 - state.mover)}):
        return sentences(
            _("Coach: your end can be cut off."), unseen(_("Look at {points}.", points=join_choices(dangers)))
        )
    return ""


def preview(state: EnclosuresState, move: Move, aids: bool) -> str:
    said = []
    if aids and not state.is_opening:
        if cut := len(ends_cut(state, move, 1 - state.mover)):
            said.append(_("It cuts off both ends.") if cut > 1 else _("It cuts off an end."))
        if closed := own_ends_closed(state, move):
            is_last = closed == len(state.ends[state.mover])
            said.append(_("It leaves you no open end.") if is_last else _("It closes your end."))
        if (scores := state.after(move).scores) != state.scores:
            said.append(_("It makes the score {green} to {red}.", green=scores[0], red=scores[1]))
    line = ngettext("A line of {count} step.", "A line of {count} steps.", length(move))
    return sentences(unseen(f"{move.in_order() if state.is_opening else move}:"), *(said or [line]))


def narrate(before: EnclosuresState, move: Move, names: Sequence[str], aids: bool) -> str:
    mover, after = before.mover, before.after(move)
    player, rival = names[mover], names[1 - mover]
    cut = [] if before.is_opening else ends_cut(before, move, 1 - mover)
    gains = [now - was for was, now in zip(before.scores, after.scores, strict=True)] if aids else [0, 0]
    stopped = [seat for seat in (0, 1) if before.ends[seat] and not after.ends[seat] and not after.is_over]
    facts = [
        *(_stopped(names[seat], names[1 - seat]) for seat in stopped),
        *([_cut_off(player, rival, len(cut) > 1)] if cut else []),
        *(_gained(names[seat], gains[seat]) for seat in (mover, 1 - mover) if gains[seat] > 0),
        *([_closed(player)] if not before.is_opening and own_ends_closed(before, move) else []),
    ]
    drew = _("You drew a line.") if is_you(player) else _("{player} drew a line.", player=player)
    chief, *others = *facts, drew
    others.append(_("The move was {move}.", move=move))
    if cut:
        others.append(_("The cut is at {points}.", points=join_list(cut)))
    if any(gains) and not after.is_over:
        others.append(_("So far it is {green} to {red}.", green=after.scores[0], red=after.scores[1]))
    return sentences(chief, unseen(sentences(*others)))


def _stopped(player: str, rival: str) -> str:
    if is_you(player):
        return _("You are stopped, so {rival} plays on alone.", rival=rival)
    if is_you(rival):
        return _("{player} is stopped, so you play on alone.", player=player)
    return _("{player} is stopped, so {rival} plays on alone.", player=player, rival=rival)


def _cut_off(player: str, rival: str, is_both: bool) -> str:
    if is_you(player):
        return _("You cut off both ends.") if is_both else _("You cut off an end.")
    if is_you(rival):
        return (
            _("{player} cut off both your ends.", player=player)
            if is_both
            else _("{player} cut off your end.", player=player)
        )
    return _("{player} cut off both ends.", player=player) if is_both else _("{player} cut off an end.", player=player)


def _gained(player: str, count: int) -> str:
    if is_you(player):
        return ngettext("An enclosure for you.", "{count} enclosures for you.", count)
    return ngettext("An enclosure for {player}.", "{count} enclosures for {player}.", count, player=player)


def _closed(player: str) -> str:
    return _("You closed your own end.") if is_you(player) else _("{player} closed their own end.", player=player)


def tally(enclosure: Enclosure) -> str:
    green, red = enclosure.sides
    if green == red:
        return ngettext("{count} side each: a tie.", "{count} sides each: a tie.", green)
    return ngettext("Green {count} side, Red {red}.", "Green {count} sides, Red {red}.", green, red=number(red))


def why_not(state: EnclosuresState) -> str:
    if state.is_opening:
        return refusals.not_crossing() if state.played else refusals.along_the_edge()
    rule = refusals.not_from_own_end(state.mover, state.ends[state.mover])
    return sentences(_("Go on from one of your open ends."), unseen(rule))


def describe(state: EnclosuresState, aids: bool) -> list[str]:
    said = [_("The paper runs from a1 to {corner}.", corner=Point(state.size - 1, state.size - 1))]
    for seat in (0, 1):
        colour, ends, lines = colour_name(seat), state.ends[seat], sorted(state.drawings[seat].lines())
        if given := state.head_start[seat]:
            said.append(_("{colour} has a head start of {count}.", colour=colour, count=given))
        if ends:
            said.append(_("{colour}'s open ends: {points}.", colour=colour, points=join_list(ends)))
        else:
            said.append(_("{colour} has no open end.", colour=colour))
        if lines:
            said.append(_("{colour}'s lines: {lines}.", colour=colour, lines=join_list(lines)))
    for each in state.enclosures() if aids else ():
        place = ngettext(
            "An enclosure of {count} square from {point}.",
            "An enclosure of {count} squares from {point}.",
            len(each.squares),
            point=each.squares[0],
        )
        said.append(sentences(place, tally(each)))
    return said


def describe_point(state: EnclosuresState, point: Point, aids: bool) -> str:
    ends = [seat for seat in (0, 1) if point in state.ends[seat]]
    lines = [seat for seat in (0, 1) if state.drawings[seat].count_at(point)]
    if ends:
        said = _("{point}, {colour}'s open end.", point=point, colour=colour_name(ends[0]))
    elif len(lines) == 1:
        said = _("{point}, {colour}'s line.", point=point, colour=colour_name(lines[0]))
    else:
        said = _("{point}, lines of both colours.", point=point) if lines else _("{point}, blank.", point=point)
    if aids and (enclosure := enclosure_at(state.enclosures(), point)):
        return sentences(said, _("An enclosure lies above it, to the right."), tally(enclosure))
    return said
