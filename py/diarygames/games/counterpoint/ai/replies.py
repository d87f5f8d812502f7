"""What a switch leaves the next seat to choose from, in `three` and `four`.

That seat switches two of the three free colours. The third joins the two that were just switched, and whatever can be
made with those three is on offer, at that seat's cost. So it depends only on the pair whether a reply is safe.
"""

from collections.abc import Mapping, Sequence

from diarygames.games.counterpoint.ai.patterns import (
    FIELD,
    FORCED,
    SHAPE_BITS,
    TAKING,
    TRAP,
    Prospects,
    Values,
    standing_shape,
)

Threat = int
"""The cells that would complete a shape in the two colours just switched, shifted by a field for each point."""

_AT_EVERY_VALUE = sum(1 << SHAPE_BITS * value for value in range(1, 6))


def replies(
    rows: Mapping[int, int],
    chips: Sequence[int],
    values: Sequence[Values],
    prospects: Sequence[Prospects],
    threats: set[Threat],
) -> dict[Threat, int]:
    """For each threat, the sum of the rows for the replies. The other arguments are those of the free colours."""
    switched, pairs = FIELD ^ sum(chips), []
    for third in range(3):
        one, other = third - 1, third - 2
        trap, taking = _chances(prospects[one], values[one], chips[other])
        other_trap, other_taking = _chances(prospects[other], values[other], chips[one])
        offer = _offer(prospects[third], values[third], switched)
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


def _chances(prospects: Prospects, values: Values, partner: int) -> tuple[int, int]:
    """By a switch with a partner, the most that a colour can threaten past all defence, and the most it can score."""
    outline, _, nearly, one_away, formed = prospects
    trap, unheld = values[standing_shape(outline)] if formed else 0, FIELD ^ partner
    for place in nearly:
        if not place & unheld:
            trap = max(trap, values[place.bit_length() - 1 - SHAPE_BITS])
    return trap, _offer(prospects, values, partner) if one_away else 0


def _offer(prospects: Prospects, values: Values, holders: int) -> int:
    most = 0
    for shape, cells in prospects[3]:
        if cells & holders:
            most = max(most, values[shape])
    return most
