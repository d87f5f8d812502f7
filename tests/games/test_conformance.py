"""What holds of every game in the catalog, under each of its options."""

import copy
import pickle
from itertools import pairwise, product

import pytest

import diarygames
from diarygames import IllegalMove, RecordError, load, new_game
from diarygames.core import Move, Point
from diarygames.games.catalog import GAMES, game_of
from diarygames.records.link.reader import from_link
from tests.playing import SETTINGS, label, played

PLAIN = [setting for setting in SETTINGS if not setting[1]]


@pytest.fixture(params=SETTINGS, ids=label)
def game(request):
    return played(request.param)


def some_states(game):
    """The opening, a few from the middle, and the last two."""
    states = game.states
    return dict.fromkeys([*states[:3], *states[:: len(states) // 4 + 1], *states[-2:]])


def test_a_game_starts_level_with_seat_0_to_move(game):
    first = game.states[0]
    assert (first.to_move, first.played, set(first.scores)) == (0, 0, {0})
    assert len(first.seat_names) == len(first.scores) >= 2
    assert game_of(first) is game.kind


def test_until_the_end_someone_can_move_and_nobody_has_won(game):
    for state in some_states(game.upto(len(game.moves) - 1)):
        assert state.is_over is False
        assert state.to_move in range(len(state.scores))
        assert state.legal_moves()
        assert state.winners == ()
        assert type(state.scores) is tuple


def test_at_the_end_the_best_scores_win_and_nothing_can_be_played(game):
    state = game.state
    best = (min if state.lowest_wins else max)(state.scores)
    assert (state.is_over, state.to_move, len(state.legal_moves())) == (True, None, 0)
    assert state.winners == tuple(seat for seat, score in enumerate(state.scores) if score == best)
    assert game.result == (state.winners, state.ending)
    for finished in (state, game):
        with pytest.raises(IllegalMove, match="The game is over"):
            finished.play(game.moves[-1])


def test_each_listed_move_is_listed_once_and_plays_as_a_move_or_as_text(game):
    for state in some_states(game):
        moves = state.legal_moves()
        assert len({str(move) for move in moves}) == len(moves)
        for move in moves:
            assert move != str(move)
            assert state.read(str(move)) == move
            assert state.play(str(move)) == state.play(move) != state


@pytest.mark.parametrize("setting", PLAIN, ids=label)
def test_every_pair_that_is_not_listed_either_way_round_is_refused_in_a_sentence(setting):
    game = played(setting)
    state = game.states[len(game.moves) // 2]
    legal = set(state.legal_moves())
    points = [Point(col, row) for col, row in product(range(state.size + 1), range(-1, state.size + 1))]
    for move in map(Move._make, product(points, repeat=2)):
        try:
            meant = state.read(move)
        except IllegalMove as error:
            assert not {move, move.backwards()} & legal
            assert str(error).endswith(".")
        else:
            assert meant == (move if move in legal else move.backwards())
            assert meant in legal


def test_the_same_moves_give_equal_states(game):
    state = load(game.upto(0).dump()).state
    for move, expected in zip(game.moves[:100], game.states[1:], strict=False):
        state = state.play(str(move))
        assert state == expected
        assert hash(state) == hash(expected)


def test_every_move_is_counted(game):
    assert all(after.played == before.played + 1 for before, after in pairwise(game.states))


@pytest.mark.parametrize("name", ["played", "scores", "to_move", "anything"])
def test_states_and_games_cannot_be_changed(game, name):
    for thing in (game, game.state):
        with pytest.raises(AttributeError):
            setattr(thing, name, 1)


def test_changing_the_tags_that_a_game_gave_out_leaves_it_alone(game):
    game.tags["Game"] = "Chess"
    assert game.tags["Game"] == game.kind.name


def test_a_game_survives_its_record_its_link_and_a_pickle(game):
    for copied in (load(game.dump()), from_link(game.link()), pickle.loads(pickle.dumps(game))):
        assert (copied, hash(copied), copied.state, copied.result) == (game, hash(game), game.state, game.result)


def test_states_and_moves_can_be_pickled_and_copied(game):
    for thing in (game.states[1], game.moves[0]):
        assert pickle.loads(pickle.dumps(thing)) == copy.deepcopy(thing) == thing


def test_a_state_is_drawn_in_plain_characters_that_follow_the_moves(game):
    drawings = [str(state) for state in game.states[:3]]
    assert len(set(drawings)) == 3
    assert all(drawing.isascii() and max(map(len, drawing.splitlines())) <= 80 for drawing in drawings)


def test_whoever_resigns_loses_with_their_team(game):
    going = game.upto(min(len(game.moves) - 1, 100))
    for seat in range(len(going.names)):
        resigned = load(going.resign(seat).dump())
        assert resigned.result.winners
        assert not set(resigned.result.winners) & set(going.state.team(seat))
        assert resigned.state == going.state


def test_a_game_stopped_before_any_score_is_shared_by_all(game):
    assert game.upto(0).stop().result.winners == tuple(range(len(game.names)))


@pytest.mark.parametrize("setting", PLAIN, ids=label)
@pytest.mark.parametrize("thing", [None, 7, b"a1-a3", ("a1", "a3"), ((0, 0), (0, 2)), "", "a1", "a1-a3-a5", "a١-a٣"])
def test_what_is_not_a_move_is_refused_as_such(setting, thing):
    with pytest.raises(IllegalMove, match="is not a move"):
        played(setting).upto(0).play(thing)


@pytest.mark.parametrize("kind", GAMES, ids=lambda kind: kind.key)
def test_every_option_refuses_nonsense_by_name(kind):
    for option in kind.options:
        with pytest.raises(RecordError, match=option.tag):
            new_game(kind.key, **{option.tag.lower(): "nonsense"})


@pytest.mark.parametrize("kind", GAMES, ids=lambda kind: kind.key)
def test_options_at_their_defaults_are_not_written(kind):
    game = new_game(kind.key, seed=1)
    assert new_game(kind.key, **{tag.lower(): value for tag, value in kind.settle(game.tags).items()}) == game
    assert list(game.tags) == ["Game", *(option.tag for option in kind.options if option.chance)]


def test_both_errors_are_value_errors():
    assert issubclass(diarygames.IllegalMove, ValueError)
    assert issubclass(diarygames.RecordError, ValueError)
