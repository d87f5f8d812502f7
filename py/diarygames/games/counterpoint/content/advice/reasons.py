"""Why a switch is worth making."""

from diarygames.core import Move, Point
from diarygames.games.advice import Fact
from diarygames.games.counterpoint.rules.field import CELLS
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.games.counterpoint.rules.threats import Threat, is_playable, threats


def where_to_look(state: CounterpointState, move: Move) -> tuple[Fact, list[Point]]:
    """The colour that the reason is about, if it is one of the two that move."""
    moved = [state.colour_at(cell) for cell in move]
    colour = next((detail for detail in reason(state, move).details if detail in moved), moved[0])
    return Fact("look-at", (colour,)), [cell for cell in CELLS if state.colour_at(cell) == colour]


def reason(state: CounterpointState, move: Move) -> Fact:
    after = state.after(move)
    match state.formed_by(move):
        case [formed]:
            return Fact("makes", (formed.colour, formed.place.shape, formed.points))
        case [one, other]:
            return Fact("makes-two", (one.colour, other.colour, one.points + other.points))
    if after.is_over:
        return Fact("leaves", (0,))
    if (ready := untouchable(after)) and goes_on(after):
        return Fact("sets-up", _what(ready))
    if near := barred_threat(after):
        return Fact("threatens", _what(near))
    if spoilt := {*map(_what, threats(state))} - {*map(_what, threats(after))}:
        return Fact("spoils", max(sorted(spoilt), key=lambda each: state.value(*each)))
    return Fact("leaves", (most_points(after),))


def merit(state: CounterpointState, move: Move) -> float:
    after = state.after(move)
    return points_for(state, move) + worth(after, untouchable(after))


def points_for(state: CounterpointState, move: Move) -> int:
    return sum(formed.points for formed in state.formed_by(move))


def most_points(state: CounterpointState) -> int:
    """The most that the player to move can make at once."""
    switches = () if state.is_over else (each.switch for each in threats(state) if is_playable(state, each))
    return max((points_for(state, switch) for switch in switches), default=0)


def barred_threat(state: CounterpointState) -> Threat | None:
    """The most valuable shape that is one switch away in a colour that was just used."""
    return _most_valuable(state, [each for each in threats(state) if each.colour in state.barred])


def untouchable(state: CounterpointState) -> Threat | None:
    """The most valuable shape that a switch of the two colours just used would make. No reply can move those chips."""
    safe = [each for each in threats(state) if all(state.colour_at(cell) in state.barred for cell in each.switch)]
    return _most_valuable(state, safe)


def worth(state: CounterpointState, threat: Threat | None) -> int:
    return state.value(*_what(threat)) if threat else 0


def goes_on(state: CounterpointState) -> bool:
    """There will be a move after the next one, whatever the next one is."""
    return not (state.is_over or any(state.after(reply).is_over for reply in state.legal_moves()))


def _most_valuable(state: CounterpointState, found: list[Threat]) -> Threat | None:
    return None if state.is_over else max(found, key=lambda each: worth(state, each), default=None)


def _what(threat: Threat) -> tuple[str, str]:
    return threat.colour, threat.place.shape
