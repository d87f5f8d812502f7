"""Positions whose answer the rules engine proves."""

from dataclasses import replace
from random import Random

import pytest

from diarygames import choose_move, load, new_game
from diarygames.engine.engine import analyse, evaluator_of, finish
from diarygames.games.counterpoint.ai.network import LANES, Network
from diarygames.games.counterpoint.ai.patterns import FEATURES
from diarygames.games.counterpoint.ai.position import leads, position_from
from diarygames.games.enclosures.ai.opening import CENTRAL_LINES
from diarygames.search.levels import LEVELS
from tests.playing import played
from tests.search.endings import final_lead, small_ending

UNHURRIED = 60


@pytest.mark.parametrize("seed", range(5))
def test_a_small_ending_is_played_perfectly_and_valued_exactly(seed):
    state = small_ending(seed)
    assert final_lead(state.play(choose_move(state, "master", UNHURRIED, seed))) == final_lead(state)
    sign = -1 if state.to_move else 1
    analysis = finish(analyse(state, 5000, state.legal_moves()))
    leads = {line.moves[0]: line.lead for line in analysis.lines}
    assert leads == {move: sign * final_lead(state.after(move)) for move in state.legal_moves()}


@pytest.mark.parametrize("level", LEVELS[1:-1])
def test_a_last_end_is_cut_off(level):
    # Red's only end is on h5, and Green can pass through it and then have the whole paper to itself.
    state = load('[Game "Enclosures"] c4-c8 a6-e6 c4-a4 e6-e5 a4-a7 e5-f5 c8-f8 f5-g5 f8-h8 g5-h5').state
    assert [str(end) for end in state.ends[1]] == ["h5"]
    after = state.play(choose_move(state, level, UNHURRIED, seed=0))
    assert (len(after.ends[0]), len(after.ends[1])) == (2, 0)


def chances_to_win(mode):
    """States in which some moves win at once and others do not."""
    for seed in range(6):
        for state in played(("counterpoint", (("mode", mode), ("target", "12"))), seed).states[-2:-1]:
            winning = {move for move in state.legal_moves() if state.after(move).winners == state.team(state.to_move)}
            if winning:
                yield state, winning


@pytest.mark.parametrize("mode", ["duel", "teams", "three", "four"])
def test_every_level_takes_a_win(mode):
    chances = list(chances_to_win(mode))
    assert chances
    for state, winning in chances:
        for level in LEVELS[:-1]:
            assert choose_move(state, level, UNHURRIED, seed=0) in winning
        assert finish(analyse(state, 300)).best in winning


@pytest.mark.parametrize("mode", ["three", "four"])
def test_a_seat_that_would_lose_by_ending_the_game_does_not_score(mode):
    deal = "RRRRY/YYGGR/BPBPG/PBYBP/GYPGB"
    state = new_game("counterpoint", mode=mode, deal=deal).state
    state = replace(state, totals=(*(10, 5, 20)[: len(state.totals) - 1], state.rules.target - 1))
    assert state.play("e4-e5").winners == (1,)
    for level in LEVELS[:-1]:
        assert not state.play(choose_move(state, level, UNHURRIED, seed=0)).is_over


@pytest.mark.parametrize(("mode", "sharers"), [("three", 2), ("three", 3), ("four", 2), ("four", 3), ("four", 4)])
def test_a_shared_win_is_worth_less_than_a_sole_win_and_no_less_than_the_lead_alone(mode, sharers):
    start = new_game("counterpoint", seed=0, mode=mode, rounds=5).state
    seats, evaluator = len(start.totals), evaluator_of(start)

    def final_value(totals):
        return evaluator.position(replace(start, totals=totals, played=5 * seats)).values[0]

    totals = (10,) * sharers + (12,) * (seats - sharers)
    # This is the value of an unfinished game in which nobody is expected to gain on anybody.
    unfinished = leads([-total for total in totals])[0]
    assert final_value((9, *totals[1:])) > final_value(totals) >= unfinished > final_value((11, *totals[1:]))
    assert (final_value(totals) > unfinished) == (sharers < seats)


@pytest.mark.parametrize("mode", ["three", "four"])
def test_a_seat_takes_a_shared_win_in_a_game_that_is_otherwise_even(mode):
    start = new_game("counterpoint", mode=mode, deal="RRRRY/YYGGR/BPBPG/PBYBP/GYPGB").state
    seats = len(start.totals)
    state = replace(start, totals=(start.rules.target - 1,) * seats)
    assert state.play("e4-e5").winners == tuple(range(seats - 1))
    # With no weights, the network expects nobody to gain, so the result does not depend on training.
    position = position_from(Network(bytes([1, *[128] * LANES]) * FEATURES, seats, False), state)
    assert position.static_losses()[state.read("e4-e5")] == 0


def test_the_colours_that_would_give_the_opponent_the_game_are_barred():
    def loses(state):
        return any(state.after(reply).winners == (state.to_move,) for reply in state.legal_moves())

    tested = 0
    for seed in range(8):
        state = new_game("counterpoint", seed=seed, target=5, quietopening=True).state
        safe = {move for move in state.legal_moves()[::5] if not loses(state.after(move))}
        if 0 < len(safe) < 30:
            tested += 1
            assert not loses(state.play(choose_move(state, "expert", UNHURRIED, seed)))
    assert tested


def test_only_a_seat_that_is_not_ahead_takes_risks_in_a_stalled_game():
    start = new_game("counterpoint", seed=3).state
    risk_tolerance = evaluator_of(start).risk_tolerance
    assert risk_tolerance(replace(start, totals=(0, 9), quiet=4)) == 0
    assert risk_tolerance(replace(start, totals=(9, 0), quiet=60)) == 0
    assert (
        0
        < risk_tolerance(replace(start, totals=(9, 9), quiet=40))
        < risk_tolerance(replace(start, totals=(0, 9), quiet=60))
    )


def test_a_game_that_drags_on_by_single_points_counts_as_stalled_unless_its_rounds_will_end_it():
    def risk_tolerance(totals, played, **options):
        state = new_game("counterpoint", seed=3, **options).state
        return evaluator_of(state).risk_tolerance(replace(state, totals=totals, played=played, quiet=2))

    assert 0 == risk_tolerance((40, 50), 100) < risk_tolerance((40, 50), 140) < risk_tolerance((40, 50), 200)
    assert (
        risk_tolerance((50, 40), 200)
        == risk_tolerance((40, 50), 200, rounds=150)
        == risk_tolerance((40, 50), 200, target=200)
        == 0
    )


@pytest.mark.parametrize("mode", ["duel", "teams", "three", "four"])
def test_computers_alone_finish_a_game(mode):
    state, rng = new_game("counterpoint", seed=0, mode=mode).state, Random(0)
    while not state.is_over and state.played < 400:
        state = state.after(choose_move(state, "casual", UNHURRIED, rng.randrange(1000)))
    assert state.is_over


@pytest.mark.parametrize(("mode", "level"), [("duel", 13), ("three", 13), ("four", 13), ("four", 16)])
def test_levels_that_search_end_a_game_in_which_every_seat_is_a_point_from_the_target(mode, level):
    start = new_game("counterpoint", seed=0, mode=mode).state
    totals = (start.rules.target - 1,) * len(start.totals)
    state = replace(start, totals=totals, worths=(1,) * len(start.worths), played=360, quiet=100)
    while not state.is_over and state.played < 420:
        state = state.after(choose_move(state, level, UNHURRIED, 0))
    assert state.is_over


def test_the_first_lines_to_be_tried_are_central_and_then_those_that_leave_few_replies():
    start = new_game("enclosures").state
    lines, regrets = evaluator_of(start).position(start).policy()
    likely = [line for line, regret in zip(lines, regrets, strict=True) if regret == 0]
    assert all(3 <= place <= 8 for line in likely[:12] for point in line for place in point)
    assert {len(start.after(line).legal_moves()) for line in likely[CENTRAL_LINES:]} == {4}


def test_a_first_line_is_played_in_any_of_its_eight_images():
    start = new_game("enclosures").state
    images = evaluator_of(start).symmetric_moves(start, start.read("b3-b5"))
    assert {*map(str, images)} == {"b3-b5", "k3-k5", "b8-b10", "k8-k10", "c2-e2", "h2-j2", "c11-e11", "h11-j11"}
