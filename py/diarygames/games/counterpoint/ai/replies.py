"""What a switch leaves the next seat to choose from, in `three` and `four`.

That seat switches two of the three free colours. Afterwards the free colours are the third one and the two that were
just switched. Any shape that those three can make is then *on offer*, and its points would go to the seat that left it.
A reply is *safe* if it leaves nothing on offer, which depends only on the pair of colours that it switches.
A *trap* is a shape that a reply prepares with its own two colours, which the seat after it cannot touch.
"""

from collections.abc import Mapping, Sequence

from diarygames.games.counterpoint.ai.patterns import (
    FIELD,
    FORCED,
    SHAPE_BITS,
    TAKING,
    TRAP,
    Pattern,
    ShapeValues,
    standing_shape,
)

Threat = int
"""The cells that would complete a shape in the two colours just switched, shifted left by 25 bits per point."""

_AT_EVERY_VALUE = sum(1 << SHAPE_BITS * value for value in range(1, 6))


def replies(
    rows: Mapping[int, int],
    chips: Sequence[int],
    values: Sequence[ShapeValues],
    patterns: Sequence[Pattern],
    threats: set[Threat],
) -> dict[Threat, int]:
    """For each threat, the sum of the weight rows of its reply features. The lists describe the three free colours."""
    switched, pairs = FIELD ^ sum(chips), []
    for third in range(3):
        one, other = third - 1, third - 2
        trap, taking = _trap_and_score(patterns[one], values[one], chips[other])
        other_trap, other_taking = _trap_and_score(patterns[other], values[other], chips[one])
        offer = _offer(patterns[third], values[third], switched)
        pairs.append((chips[third] * _AT_EVERY_VALUE, offer, max(trap, other_trap), max(taking, other_taking)))
    vectors = {}
    for threat in threats:
        safe = best_trap = best_taking = 0
        for cells, offer, trap, taking in pairs:
            if not offer and not threat & cells:
                safe += 1
                best_trap = trap if trap > best_trap else best_trap
                best_taking = taking if taking > best_taking else best_taking
        if safe:
            vectors[threat] = rows[TRAP + 6 * (safe - 1) + best_trap] + rows[TAKING + 6 * (safe - 1) + best_taking]
        else:
            least = min([max(offer, ((threat & cells).bit_length() - 1) // SHAPE_BITS) for cells, offer, _, _ in pairs])
            vectors[threat] = rows[FORCED + least - 1]
    return vectors


def _trap_and_score(pattern: Pattern, values: ShapeValues, partner: int) -> tuple[int, int]:
    """The best trap that a colour can set, and the most that it can score, by one switch with the `partner` chips."""
    summary, _, near_places, one_away, formed = pattern
    trap, unheld = values[standing_shape(summary)] if formed else 0, FIELD ^ partner
    for place in near_places:
        if not place & unheld:
            trap = max(trap, values[place.bit_length() - 1 - SHAPE_BITS])
    return trap, _offer(pattern, values, partner) if one_away else 0


def _offer(pattern: Pattern, values: ShapeValues, holders: int) -> int:
    most = 0
    for shape, cells in pattern[3]:
        if cells & holders:
            most = max(most, values[shape])
    return most
