"""What hints and causes speak of, found by playing moves and with none of the advice's code."""

from dataclasses import replace


def lead(state, seat):
    return state.scores[seat] - state.scores[1 - seat]


def lines_of(state, seat):
    """Enclosures: each line that a seat could draw, were it that seat's turn, with the state after it."""
    supposed = replace(state, turn=seat, played=2)
    return [(line, supposed.play(line)) for line in supposed.legal_moves()]


def cuttable(state, seat):
    """The rival's ends that one of a seat's lines would close."""
    return {
        end for _, after in lines_of(state, seat) for end in state.ends[1 - seat] if end not in after.ends[1 - seat]
    }


def best_gain(state, seat, start=None):
    gains = [
        lead(after, seat) - lead(state, seat) for line, after in lines_of(state, seat) if start in (None, line.start)
    ]
    return max([0, *gains])


def free_places(state, seat):
    """Where a line of the seat's could stop and stay open."""
    return len({line.end for line, after in lines_of(state, seat) if line.end in after.ends[seat]})


def made(state, move):
    """Counterpoint: the points that a switch brings to whoever gets them."""
    return max(new - old for old, new in zip(state.scores, state.after(move).scores, strict=True))


def most_made(state):
    return max((made(state, move) for move in state.legal_moves()), default=0)


def shapes(state, colours="RYGBP"):
    """Each colour and shape that a switch among some colours would make, were none barred, with its worth."""
    free = replace(state, barred=frozenset("RYGBP") - {*colours}, played=1)
    formed = () if state.is_over else (each for move in free.legal_moves() for each in free.formed_by(move))
    return {(each.colour, each.place.shape): each.points for each in formed}


def ready(state):
    """The most that one shape is worth, of those that switching the two barred colours again would make."""
    return max(shapes(state, state.barred).values(), default=0)


def survives(state, colour, shape):
    """After every reply, some switch makes the shape."""
    return all(
        any((f.colour, f.place.shape) == (colour, shape) for m in after.legal_moves() for f in after.formed_by(m))
        for after in map(state.after, state.legal_moves())
    )
