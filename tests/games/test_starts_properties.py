"""Any text is a position or a RecordError, and the search agrees with the rules on any drawing."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from diarygames import Move, RecordError, load, new_game
from diarygames.core import Point
from diarygames.games.enclosures.ai import local_features
from diarygames.games.enclosures.ai.bitboard import SIGNS, Bitboard
from diarygames.games.enclosures.ai.features import FeatureExtractor
from tests.playing import SETTINGS, played

WORDS = [
    *("size", "mode", "green", "red", "turn", "chips", "points", "values", "barred", "played", "headstart", "rounds"),
    *("target", "three", "teams", "none", "RY", "a0", "a1", "z99", "l12", "0", "1", "8", "75", "9" * 30, "²", "İ"),
    *";; -–/,\n\0\ud800\u200b",
]
POSITIONS = [(name, played((name, tags), 0, 30).state.position()) for name, tags in SETTINGS]
EDITS = st.lists(st.tuples(st.integers(0, 200), st.integers(0, 12), st.sampled_from(WORDS) | st.text(max_size=3)))
COUNTER = FeatureExtractor({feature: 1 << 8 * feature for feature in range(local_features.FEATURES)})


def read_or_refused(name, text):
    try:
        game = new_game(name, 0, startposition=text)
    except RecordError as error:
        assert len(str(error)) < 400
        return
    assert load(game.dump()) == load(game.link()) == game
    assert new_game(name, startposition=game.state.position()).state == game.state
    assert bool(game.state.legal_moves()) != game.state.is_over


@settings(derandomize=True, database=None, deadline=None, max_examples=250)
@given(st.sampled_from(POSITIONS), EDITS, st.lists(st.sampled_from(WORDS)).map(" ".join) | st.text())
def test_any_text_is_a_position_or_a_record_error(start, edits, noise):
    name, text = start
    for at, length, new in edits[:3]:
        text = text[:at] + new + text[at + length :]
        read_or_refused(name, text)
    read_or_refused(name, noise)


def scattered(seed):
    """Some boxes and a loose line in each colour, which mostly do not hang together."""
    chance = Random(seed)

    def drawing():
        paths = []
        for _ in range(2):
            left, low, wide, high = (chance.randrange(*span) for span in ((7,), (7,), (1, 3), (1, 3)))
            corners = [(left, low), (left + wide, low), (left + wide, low + high), (left, low + high), (left, low)]
            paths.append("-".join(str(Point(*corner)) for corner in corners))
        start = Point(chance.randrange(9), chance.randrange(10))
        return " ".join([*paths, str(Move(start, Point(start.col + 1, start.row)))])

    frame = " a1-j1-j10-a10-a1" if seed % 2 else ""
    while True:
        try:
            text = f"size 10; green {drawing()}{frame}; red {drawing()}"
            return new_game("enclosures", startposition=text, headstart="0 3").state, chance
        except RecordError:
            continue


def lead(state):
    return state.scores[0] - state.scores[1]


@pytest.mark.parametrize("seed", range(12))
def test_the_search_counts_a_drawing_in_several_pieces_as_the_rules_do(seed):
    state, chance = scattered(seed)
    board = Bitboard.of(state)
    assert board.pieces > 1
    while not state.is_over:
        moves = state.legal_moves()
        leads = {move: lead(state.after(move)) for move in moves}
        assert {move: board.after(move).lead for move in moves} == leads
        for vector, rays in COUNTER.extract(board)[0]:
            seen = vector.to_bytes(local_features.FEATURES, "little")[local_features.GAIN : local_features.EXPOSED]
            assert {(at // 14, at % 7 - 3) for at, count in enumerate(seen) if count and at // 14 % 6 < 5} == {
                (slot, max(-3, min(SIGNS[state.to_move] * (leads[move] - lead(state)), 3)))
                for ray in rays
                for slot, move in ray.stops
                if not state.is_blank(move.end)
            }
        move = max(chance.choices(moves, k=3), key=lambda move: state.is_blank(move.end))
        state, board = state.after(move), board.after(move)
