from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from diarygames import new_game
from tests.games.enclosures.naive import Paper

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=40)


@st.composite
def games(draw):
    """Whole games. Random play closes its ends too soon to fill a paper, so most moves keep them open."""
    game = new_game("enclosures", size=draw(st.sampled_from([8, 10, 12])))
    chance, care = Random(draw(st.integers(0, 2**32))), draw(st.integers(1, 6))
    while not game.result:
        tried = [game.play(move) for move in chance.choices(game.state.legal_moves(), k=care)]
        game = max(tried, key=lambda each: sum(map(len, each.state.ends)))
    return game


@SEEDED
@given(games())
def test_moves_turns_and_scores_agree_with_a_naive_reading_of_the_rules(game):
    paper = Paper(game.state.size)
    for move, state in zip(game.moves, game.states[1:], strict=True):
        paper.draw(tuple(move.start), tuple(move.end))
        found = paper.enclosures()
        assert {frozenset(each.squares): each.sides for each in state.enclosures()} == found
        assert state.scores == tuple(sum(sides[seat] > sides[1 - seat] for sides in found.values()) for seat in (0, 1))
        assert state.to_move == paper.turn
        if paper.lines >= 2 and paper.turn is not None:
            assert set(state.legal_moves()) == paper.later_moves() != set()
