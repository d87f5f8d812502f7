import gc
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

import diarygames
from diarygames import choose_move, new_game
from diarygames.control.base import jobs
from diarygames.engine import engine as thinking
from diarygames.engine.engine import evaluator_of, finish, think
from diarygames.play.player import Computer
from diarygames.search import choice, tree
from diarygames.search.levels import LADDER, LEVELS, NAMES, SearchSettings, interpolate_levels, time_limit
from tests.playing import SETTINGS, label, played

PLAIN = [setting for setting in SETTINGS if not setting[1]]
UNHURRIED = 60


@pytest.fixture
def clock(monkeypatch):
    """A clock that moves on a millisecond each time that it is read."""
    ticks = count()
    for module in (thinking, choice):
        monkeypatch.setattr(module, "perf_counter", lambda: next(ticks) / 1000)
    return ticks


@pytest.mark.parametrize("setting", SETTINGS, ids=label)
def test_every_level_has_a_legal_move_even_with_no_time(setting):
    states = played(setting).states[:-1]
    for state in {*states[:3], states[len(states) // 2], states[-1]}:
        for level in LADDER:
            assert choose_move(state, level, seconds=0) in state.legal_moves()
        assert choose_move(state, seconds=0.01) in state.legal_moves()


@pytest.mark.parametrize("setting", PLAIN, ids=label)
@pytest.mark.parametrize("level", LEVELS[:-1])
def test_a_seed_repeats_the_lower_levels_however_fast_the_clock_runs(setting, level, request):
    states = played(setting).states[:8:3]
    moves = [choose_move(state, level, UNHURRIED, seed=7) for state in states]
    request.getfixturevalue("clock")
    assert [choose_move(state, level, UNHURRIED, seed=7) for state in states] == moves


@pytest.mark.parametrize("name", LEVELS[:-1])
def test_a_name_is_its_level(name):
    states = played(PLAIN[0]).states[2:8]
    by_name, by_level = ([choose_move(state, level, UNHURRIED, 3) for state in states] for level in (name, NAMES[name]))
    assert by_name == by_level


def test_the_levels_between_two_anchors_are_evenly_spaced():
    levels = interpolate_levels(
        {1: SearchSettings(0, 3, 4, 0.5), 3: SearchSettings(8, 1, 2), 20: SearchSettings(8, 1, 2)}
    )
    assert (sorted(levels), levels[2]) == ([*LADDER], SearchSettings(2, 2, 3, 0.75))


@pytest.mark.parametrize("setting", PLAIN, ids=label)
@pytest.mark.parametrize("level", LEVELS)
def test_the_first_moves_vary(setting, level, clock):
    def first_moves(game, seed):
        for _ in range(3):
            game = game.play(choose_move(game.state, level, seconds=0.05, seed=seed))
        return tuple(game.moves)

    # A deal may begin with a run of moves that are clearly best.
    starts = (played(setting, deal, most=0) for deal in range(6))
    assert any(len({first_moves(start, seed) for seed in range(4)}) > 1 for start in starts)


@pytest.mark.parametrize("setting", PLAIN, ids=label)
def test_master_uses_its_time_in_short_slices(setting, clock):
    yields = [next(clock) for _ in think(played(setting).states[4], "master", seconds=0.5)]
    assert 475 <= yields[-1] <= 495
    assert max(map(int.__sub__, yields[1:], yields)) < 15


@pytest.fixture
def simulations(monkeypatch):
    """A list that grows by one with each simulation of any search."""
    made, simulate = [], tree.Tree.simulate
    monkeypatch.setattr(tree.Tree, "simulate", lambda search: made.append(simulate(search)))
    return made


@pytest.mark.parametrize("setting", PLAIN, ids=label)
def test_on_a_very_slow_device_the_pages_master_searches_as_much_as_level_19(setting, clock, simulations):
    def searched(steps):
        simulations.clear()
        finish(steps)
        return len(simulations)

    game = played(setting).upto(4)
    in_full = searched(think(game.state, 19, UNHURRIED))
    master, below = (searched(jobs.choose_move(game, Computer(level), 0.02)) for level in (20, 19))
    assert master >= below == in_full > 100
    assert searched(jobs.choose_move(game, Computer(20), 0.02, is_hurried=True)) < 20
    assert searched(think(game.state, "master", 0.02)) < 20


def test_only_master_is_on_the_clock():
    assert [level for level in (*LADDER, *LEVELS) if time_limit(level, 0.5) == 0.5] == [20, "master"]


def test_a_forced_move_comes_without_a_pause():
    forced = next(
        state
        for seed in range(200)
        for state in played(("enclosures", (("size", "8"),)), seed).states
        if len(state.legal_moves()) == 1
    )
    with pytest.raises(StopIteration) as stop:
        next(think(forced, "master", UNHURRIED))
    assert stop.value.value == forced.legal_moves()[0]


def test_garbage_collection_is_on_between_slices(clock):
    assert all(gc.isenabled() for _ in think(new_game("counterpoint", seed=1).state, "master", 0.05))


def test_garbage_collection_waits_for_a_search_that_runs_without_a_pause():
    def steps():
        yield
        return gc.isenabled()

    assert (finish(steps()), gc.isenabled()) == (False, True)


def test_a_search_without_a_pause_leaves_no_heap_of_new_objects_to_be_collected_after_its_deadline():
    def steps():
        kept = [[] for _ in range(5000)]
        yield
        return gc.get_count()[0] / len(kept)

    assert finish(steps()) < 0.1


@pytest.mark.parametrize("setting", PLAIN, ids=label)
def test_a_long_search_keeps_a_small_tree_and_all_its_visits(setting, monkeypatch):
    monkeypatch.setattr(tree, "MAX_NODES", 90)
    state = played(setting).states[4]
    evaluator = evaluator_of(state)
    search = tree.Tree(evaluator, evaluator.position(state))
    finish(choice.run_simulations(search, 600 * evaluator.evaluation_cost))
    assert len(below(search.root)) <= 90
    assert sum(edge.visits for edge in search.root.edges) == 600


def below(node):
    return {node} | {lower for edge in node.edges for lower in below(edge.node)}


def test_two_orders_of_the_same_lines_reach_one_node():
    state = played(PLAIN[0]).states[2]
    evaluator = evaluator_of(state)
    search = tree.Tree(evaluator, evaluator.position(state))
    finish(choice.run_simulations(search, 1000))
    nodes = below(search.root)
    assert len({node.position.key() for node in nodes}) == len(nodes) <= sum(len(node.edges) for node in nodes)


@pytest.mark.parametrize("setting", PLAIN, ids=label)
def test_a_search_goes_on_from_the_one_before_and_drops_the_rest(setting):
    state = played(setting).states[4]
    evaluator = evaluator_of(state)
    first = tree.Tree(evaluator, evaluator.position(state))
    finish(choice.run_simulations(first, 200 * evaluator.evaluation_cost))
    move = first.principal_variation(first.root)[0]
    second = tree.Tree(evaluator, evaluator.position(state.after(move)), earlier=first.nodes)
    reached = first.root_edge(move).node
    assert {*second.nodes.values()} == below(reached) - {reached} != set()


@pytest.mark.parametrize("setting", PLAIN, ids=label)
def test_a_level_plays_the_same_whatever_master_has_just_searched(setting):
    state = played(setting).states[4]
    before = [choose_move(state, 17, UNHURRIED, seed) for seed in range(2)]
    choose_move(state, "master", 0.1)
    assert [choose_move(state, 17, UNHURRIED, seed) for seed in range(2)] == before


def test_a_level_picks_better_moves_more_often_and_never_one_past_its_max_loss():
    rng = choice.Random(0)
    picks = [choice.sample_move({"good": 5, "fair": 4, "absurd": 2.9}, 1, 2, rng) for _ in range(300)]
    assert picks.count("absurd") == 0
    assert picks.count("good") == pytest.approx(300 * 0.73, abs=25)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"level": "wizard"}, "beginner, casual, club, expert or master, not 'wizard'"),
        ({"level": 0}, "a number from 1 to 20"),
        ({"level": 21}, "a number from 1 to 20"),
        ({"level": 7.5}, "not 7.5"),
        ({"level": True}, "not True"),
        ({"seconds": -1}, "0 or more"),
        ({"seconds": float("nan")}, "finite number"),
        ({"seconds": float("inf")}, "finite number"),
        ({"seconds": "1"}, "finite number"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        choose_move(new_game("enclosures").state, **arguments)


@pytest.mark.parametrize("setting", PLAIN, ids=label)
def test_a_finished_game_has_no_move(setting):
    with pytest.raises(ValueError, match="the game is over"):
        choose_move(played(setting).state)


def test_a_game_is_not_mistaken_for_its_state():
    with pytest.raises(TypeError, match=r"game\.state"):
        choose_move(new_game("enclosures"))


@pytest.mark.skipif(sys.platform == "emscripten", reason="needs a second interpreter")
def test_naming_the_levels_does_not_load_the_search():
    script = "import sys, diarygames.search.levels; print(*sys.modules)"
    folder = Path(diarygames.__file__).parents[1]
    loaded = subprocess.run([sys.executable, "-c", script], cwd=folder, capture_output=True, text=True, check=True)
    assert [name for name in loaded.stdout.split() if ".search." in name or "evaluation" in name] == [
        "diarygames.search.levels"
    ]
