"""Why a switch is worth making. Every phrase is worked out from the position."""

from collections.abc import Iterator

from diarygames.core import Move, Point
from diarygames.core.words import spoken
from diarygames.games.counterpoint.rules.field import CELLS, COLOURS
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.games.counterpoint.rules.threats import threats


def where_to_look(state: CounterpointState, move: Move) -> tuple[str, list[Point]]:
    """The colour that the switch is about: one that scores, or else one that it brings near a shape."""
    moved = [state.colour_at(cell) for cell in move]
    likely = [formed.colour for formed in state.formed_by(move)] + [near.colour for near in threats(state.after(move))]
    colour = next((colour for colour in likely if colour in moved), moved[0])
    return f"Look at the {COLOURS[colour]} chips.", [cell for cell in CELLS if state.colour_at(cell) == colour]


def reasons(state: CounterpointState, move: Move) -> list[str]:
    after, found = state.after(move), []
    if formed := state.formed_by(move):
        shapes = spoken(f"a {COLOURS[each.colour]} {each.place.shape}" for each in formed)
        points = sum(each.points for each in formed)
        found.append(f"gives the player before {points}" if state.lowest_wins else f"scores {points}")
        found[0] += f" with {shapes}"
    if after.is_over:
        return [*found, "wins the game" if after.winners == state.team(state.mover) else "ends the game"]
    found += _prospects(state, after)
    most = max(sum(formed.points for formed in after.formed_by(reply)) for reply in after.legal_moves())
    if not most:
        return [*found, "leaves the next player nothing to score"]
    return found or [f"leaves the next player at most {most} to score"]


def _prospects(state: CounterpointState, after: CounterpointState) -> Iterator[str]:
    near = sorted(threats(after), key=lambda threat: -after.value(threat.colour, threat.place.shape))
    barred = [threat for threat in near if threat.colour in after.barred]
    # Neither chip of such a switch may move in the reply, and in a duel both are free again after it.
    sure = [threat for threat in barred if after.colour_at(threat.switch.end) in after.barred]
    known = {(threat.colour, threat.place) for threat in threats(state)}
    fresh = [threat for threat in barred if (threat.colour, threat.place) not in known]
    if sure and len(state.scores) == 2:
        yield f"sets up a {COLOURS[sure[0].colour]} {sure[0].place.shape} that the reply cannot touch"
    elif fresh:
        yield f"brings {COLOURS[fresh[0].colour]} within one switch of a {fresh[0].place.shape}"
    elif colours := [name for colour, name in COLOURS.items() if any(threat.colour == colour for threat in barred)]:
        yield f"bars {spoken(colours)}, which {'is' if len(colours) == 1 else 'are'} one switch from a shape"
    spoilt = {(colour, place.shape) for colour, place in known} - {(each.colour, each.place.shape) for each in near}
    if spoilt and after.scores == state.scores:
        colour, shape = max(sorted(spoilt), key=lambda each: state.value(*each))
        yield f"spoils a {COLOURS[colour]} {shape} that was one switch away"
