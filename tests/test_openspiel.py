"""The games as OpenSpiel's."""

import importlib
import pickle
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts, minimax

import diarygames
import diarygames.openspiel

DEAL = "RRRRY/YYGGR/BPBPG/PBYBP/GYPGB"


def after(name, *moves):
    state = pyspiel.load_game(name).new_initial_state()
    for move in moves:
        state.apply_action(state.string_to_action(move))
    return state


def planes(state):
    return np.reshape(state.observation_tensor(0), state.get_game().observation_tensor_shape())


@pytest.mark.parametrize(
    "name",
    [
        "enclosures(size=8)",
        "counterpoint(rounds=2,diagonals=True)",
        f"counterpoint(mode=teams,rounds=1,deal={DEAL})",
        "counterpoint(mode=three,rounds=1,quietopening=True)",
        "counterpoint(mode=four,rounds=1)",
    ],
)
def test_openspiels_own_checks_pass(name):
    pyspiel.random_sim_test(pyspiel.load_game(f"diarygames_{name}"), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize(
    ("mode", "returns"),
    [("duel", [1, -1]), ("teams", [1, -1, 1, -1]), ("three", [0.25, 0.25, -0.5]), ("four", [1 / 9] * 3 + [-1 / 3])],
)
def test_the_winners_divide_what_the_losers_pay(mode, returns):
    state = after(f"diarygames_counterpoint(mode={mode},target=5,deal={DEAL})", "e4-e5")
    assert state.is_terminal()
    assert state.returns() == pytest.approx(returns)


def test_chance_deals_from_a1_with_the_odds_of_the_chips_that_are_left():
    chips = "".join(reversed(DEAL.split("/")))
    assert dict(after("diarygames_counterpoint", *"RRRRRY").chance_outcomes()) == {
        1: 4 / 19,
        2: 5 / 19,
        3: 5 / 19,
        4: 5 / 19,
    }
    dealt = after("diarygames_counterpoint", *chips, "e4-e5")
    assert str(dealt) == str(after(f"diarygames_counterpoint(deal={DEAL})", "e4-e5"))
    seen = planes(dealt)
    assert (seen[0, 4].sum(), seen[5].sum()) == (5, 10)
    assert seen[6:, 0, 0] == pytest.approx([0.8, *[1] * 14, 5 / 75, 0, 0, 1, 1 / 20_000])


def test_the_paper_is_seen_as_steps_ends_and_whose_turn_it_is():
    seen = planes(after("diarygames_enclosures(size=8)", "c4-c6"))
    assert np.argwhere(seen[:9]).tolist() == [[1, 3, 2], [1, 4, 2], [2, 3, 2], [2, 5, 2]]
    assert seen[9].all()


def test_a_game_and_its_state_can_go_to_another_process():
    state = after("diarygames_enclosures(size=8)", "c4-c6")
    assert pickle.loads(pickle.dumps(state.get_game())).new_initial_state().legal_actions()
    assert pickle.loads(pickle.dumps(state)).legal_actions() == state.legal_actions()


@pytest.mark.parametrize(
    ("name", "options"), [("enclosures", {"size": 8}), ("counterpoint", {"mode": "three", "rounds": 1})]
)
def test_the_mcts_bot_plays_in_a_match(name, options):
    game, luck = pyspiel.load_game(f"diarygames_{name}", options), np.random.RandomState(0)
    searcher = mcts.MCTSBot(game, 2, 3, mcts.RandomRolloutEvaluator(1, luck), random_state=luck)

    def bot(state):
        position = game.new_initial_state(state)
        return position.action_to_string(searcher.step(position))

    assert all(each.state.is_over for each in diarygames.match(name, [bot, "beginner"], games=2, **options).games)


@pytest.mark.parametrize("parameter", ["deal", "startposition"])
def test_a_fixed_deal_has_no_chance_so_alpha_beta_can_search_it(parameter):
    value = DEAL if parameter == "deal" else f"chips {DEAL}"
    game = pyspiel.load_game("diarygames_counterpoint", {parameter: value, "target": 5})
    worth, action = minimax.alpha_beta_search(game, value_function=lambda state: 0, maximum_depth=1)
    assert (worth, game.new_initial_state().child(action).returns()) == (1, [1, -1])
    assert (game.max_chance_outcomes(), game.max_chance_nodes_in_history()) == (0, 0)
    undealt = pyspiel.load_game("diarygames_counterpoint").get_type()
    assert undealt.chance_mode == pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC


def test_given_positions_have_information_states_of_their_own_also_after_the_same_move():
    game = pyspiel.load_game("diarygames_counterpoint")
    given = [game.new_initial_state(diarygames.new_game("counterpoint", seed).state) for seed in (0, 1)]
    action = min(set(given[0].legal_actions()) & set(given[1].legal_actions()))
    states = [*given, *(each.child(action) for each in given)]
    seen = [each.information_state_string(0) for each in states]
    assert len({"", *seen}) == 5
    assert [pickle.loads(pickle.dumps(each)).information_state_string(0) for each in states] == seen


def test_a_bad_parameter_and_a_state_of_other_rules_are_refused():
    with pytest.raises(diarygames.RecordError, match="Size must be"):
        pyspiel.load_game("diarygames_enclosures(size=9)")
    with pytest.raises(ValueError, match="same options"):
        pyspiel.load_game("diarygames_enclosures(size=8)").new_initial_state(diarygames.new_game("enclosures").state)


def test_without_openspiel_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    monkeypatch.delitem(sys.modules, "diarygames.openspiel")
    with pytest.raises(ModuleNotFoundError, match=r"diarygames\[openspiel\]"):
        importlib.import_module("diarygames.openspiel")


@pytest.mark.parametrize(("name", "options"), [("enclosures", {"size": 8}), ("counterpoint", {"mode": "teams"})])
def test_a_game_starts_from_a_position_and_with_a_head_start(name, options):
    state = diarygames.new_game(name, 0, headstart="0 6", **options).state
    state = state.play(state.legal_moves()[0])
    game = pyspiel.load_game(f"diarygames_{name}", {"startposition": state.position()})
    assert pyspiel.load_game(str(game)).new_initial_state().state == state
    assert pyspiel.load_game(f"diarygames_{name}(headstart=3 0)").start.scores == (3, 0)
