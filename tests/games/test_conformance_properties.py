"""What holds of any game in the catalog, however it is played."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diarygames import IllegalMove, new_game
from diarygames.core import Move, Point
from diarygames.games.catalog import GAMES
from tests.playing import SETTINGS, played

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=30)
EACH_GAME = pytest.mark.parametrize("kind", GAMES, ids=lambda kind: kind.key)


def games(kind):
    own = [setting for setting in SETTINGS if setting[0] == kind.key]
    return st.builds(played, st.sampled_from(own), st.integers(0, 2**32), st.just(100))


@EACH_GAME
@SEEDED
@given(data=st.data(), symmetry=st.sampled_from(list(product([False, True], repeat=3))[1:]))
def test_turning_or_mirroring_a_game_changes_no_score(kind, data, symmetry):
    game = data.draw(games(kind))
    size, (swap, flip_cols, flip_rows) = game.state.size, symmetry

    def image(point):
        col, row = reversed(point) if swap else point
        return Point(size - 1 - col if flip_cols else col, size - 1 - row if flip_rows else row)

    options = {tag.lower(): value for tag, value in game.tags.items() if tag != "Game"}
    if "deal" in options:
        rows = options["deal"].split("/")[::-1]
        chips = {image(Point(col, row)): rows[row][col] for col, row in product(range(size), repeat=2)}
        options["deal"] = "/".join("".join(chips[col, row] for col in range(size)) for row in reversed(range(size)))
    twin = new_game(kind.key, **options).play_all(Move(*map(image, move)) for move in game.moves)
    for state, other in zip(game.states, twin.states, strict=True):
        assert (state.scores, state.to_move, state.winners) == (other.scores, other.to_move, other.winners)
        assert len(state.legal_moves()) == len(other.legal_moves())


@EACH_GAME
@SEEDED
@given(data=st.data())
def test_from_any_point_just_the_listed_moves_play(kind, data):
    state = data.draw(st.sampled_from(data.draw(games(kind)).states[:-1]))
    legal = state.legal_moves()
    points = [Point(col, row) for col, row in product(range(state.size + 1), repeat=2)]
    for start in (data.draw(st.sampled_from(legal)).start, data.draw(st.sampled_from(points))):
        for move in (Move(start, end) for end in points):
            if move in legal or move.backwards() in legal:
                assert state.play(str(move)) == state.after(move if move in legal else move.backwards())
            else:
                with pytest.raises(IllegalMove):
                    state.play(str(move))
