"""`analyse` and `review`. Where they claim a proof, the judge is an exhaustive search on the rules alone."""

from dataclasses import replace
from functools import cache, reduce
from itertools import islice

import pytest

import diarygames
from diarygames import IllegalMove, load, new_game
from diarygames.engine.engine import analyse, deepen, finish, last_analysis
from diarygames.engine.review import judge
from diarygames.search import solver
from tests.playing import SETTINGS, label, played
from tests.search.endings import small_ending

UNHURRIED = 60
CUT_OFF = load('[Game "Enclosures"] c4-c8 a6-e6 c4-a4 e6-e5 a4-a7 e5-f5 c8-f8 f5-g5 f8-h8')
"""Red's last end is on g5, and Green can cut it off if it goes on to h5."""


def lead(state, seat):
    scores = [-score if state.lowest_wins else score for score in state.scores]
    return scores[seat] - max(score for rival, score in enumerate(scores) if rival not in state.team(seat))


@cache
def final_leads(state):
    """Each seat's lead after best play."""
    if state.is_over:
        return tuple(lead(state, seat) for seat in range(len(state.scores)))
    ends = [final_leads(state.after(move)) for move in state.legal_moves()]
    return max(ends, key=lambda leads: leads[state.to_move])


def last_round(mode, seed, left=2):
    return played(("counterpoint", (("mode", mode), ("rounds", "6"))), seed).states[-1 - left]


def end_of(state, line):
    return reduce(type(state).play, line.moves, state)


def assert_proved(state, found, count):
    worths = {move: final_leads(state.after(move))[state.to_move] for move in state.legal_moves()}
    assert found.exact
    assert [line.lead for line in found.lines] == sorted(worths.values(), reverse=True)[:count]
    for line in found.lines:
        assert end_of(state, line).is_over
        assert line.lead == worths[line.moves[0]] == lead(end_of(state, line), state.to_move)


@pytest.mark.parametrize("setting", SETTINGS, ids=label)
def test_lines_are_distinct_playable_and_best_first_and_a_budget_repeats(setting):
    states = played(setting, most=60).states[:-1]
    for state in {states[0], states[-1]}:
        found, again = (finish(last_analysis(deepen(state, 3, positions=30))) for _ in range(2))
        leads = [line.lead for line in found.lines]
        assert found == again
        assert leads == sorted(leads, reverse=True)
        assert len({line.moves[0] for line in found.lines}) == min(3, len(state.legal_moves()))
        for line in found.lines:
            assert end_of(state, line).is_over or len(line.moves) > 1


@pytest.mark.parametrize(("seed", "count"), [(0, 1), (1, 3), (2, 100)])
def test_a_small_ending_of_enclosures_is_proved(seed, count, monkeypatch):
    state = small_ending(seed)
    assert_proved(state, diarygames.analyse(state, UNHURRIED, count), count)
    monkeypatch.setattr(solver, "MAX_TABLE_SIZE", 3)
    assert_proved(state, diarygames.analyse(state, UNHURRIED, count), count)


@pytest.mark.parametrize(("mode", "left"), [("duel", 2), ("teams", 1), ("three", 1), ("four", 1)])
def test_the_last_round_of_counterpoint_is_proved_in_plain_points(mode, left):
    state = last_round(mode, 0, left)
    assert_proved(state, diarygames.analyse(state, UNHURRIED, 4), 4)


class Toy:
    """A game of three seats. A list is a choice, and a tuple is the values at an end."""

    def __init__(self, rest, seat=0):
        self.rest = rest
        self.seat, self.values = (seat, (0, 0, 0)) if isinstance(rest, list) else (None, rest)

    def policy(self):
        return range(len(self.rest)), ()

    def after(self, move):
        return Toy(self.rest[move], self.seat + 1)


@pytest.mark.parametrize(
    ("rivals_choice", "proved"),
    [
        ([(4, 1, 0), (-4, 2, 0)], [((0,), (0, 0, 0))]),
        ([(4, 2, 0), (-4, 1, 0)], [((1, 0), (4, 2, 0))]),
        ([(4, 1, 0), (-4, 1, 0)], []),
        ([(-2, 1, 0), (-4, 1, 0)], [((0,), (0, 0, 0))]),
    ],
)
def test_nothing_is_proved_that_hangs_on_a_rivals_choice_between_equal_moves(rivals_choice, proved):
    assert finish(solver.Solver(Toy([(0, 0, 0), rivals_choice]), max_depth=2).best(1, ())) == proved


def test_answers_come_in_slices_and_end_with_the_proof():
    start = new_game("counterpoint", 1).state
    assert [len(found.lines) for found in islice(deepen(start, 2), 3)] == [2, 2, 2]
    state = last_round("duel", 0)
    first = next(deepen(state, 4, positions=0))
    assert (len(first.lines), first.exact) == (4, False)
    assert_proved(state, [*deepen(state, 4)][-1], 4)


def test_a_finished_game_has_no_lines():
    assert diarygames.analyse(played(SETTINGS[0]).state).lines == ()


def test_leaving_a_last_end_to_be_cut_off_is_seen_as_a_blunder():
    blunder = CUT_OFF.state.read("g5-h5")
    verdict = finish(judge(CUT_OFF.state, blunder, positions=200))
    assert (verdict.seat, verdict.move) == (1, blunder)
    assert verdict.best != blunder
    assert verdict.lost > 5
    assert finish(analyse(CUT_OFF.state, 200, [blunder])).line_of(blunder).lead < -5


def test_review_charges_each_move_of_an_ending_what_it_lost():
    state = small_ending(1)
    for move in state.legal_moves():
        verdict, seat = finish(judge(state, move)), state.to_move
        assert verdict.lost == final_leads(state)[seat] - final_leads(state.after(move))[seat]
        assert final_leads(state.after(verdict.best)) == final_leads(state)
        assert (verdict.best == move) == (verdict.lost == 0)


@pytest.mark.parametrize("totals", [(40, 0), (0, 40)])
def test_points_passed_up_are_lost_even_in_a_game_that_is_decided(totals):
    # It is the last move, and e4-e5 completes a Red line.
    start = new_game("counterpoint", deal="RRRRY/YYGGR/BPBPG/PBYBP/GYPGB", rounds=1).state
    state = replace(start, totals=totals, played=1)
    verdict = finish(judge(state, state.read("a1-b1")))
    assert (verdict.lost, state.play(verdict.best).scores[1] - totals[1]) == (5, 5)


@pytest.mark.parametrize("setting", [setting for setting in SETTINGS if len(setting[1]) != 1], ids=label)
def test_review_has_a_verdict_for_every_move_however_short_its_time(setting):
    game = played(setting, most=12)
    verdicts = diarygames.review(game, seconds=0)
    assert [(each.seat, each.move) for each in verdicts] == [
        (state.to_move, move) for state, move in zip(game.states, game.moves, strict=False)
    ]
    for state, verdict in zip(game.states, verdicts, strict=False):
        assert verdict.best in state.legal_moves()
        assert verdict.lost >= 0
    assert diarygames.review(game.upto(0)) == ()


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: diarygames.analyse(CUT_OFF), TypeError, r"game\.state"),
        (lambda: diarygames.analyse(CUT_OFF.state, lines=0), ValueError, "number of lines"),
        (lambda: diarygames.analyse(CUT_OFF.state, seconds=-1), ValueError, "seconds"),
        (lambda: diarygames.review(CUT_OFF.state), TypeError, "Expected a game"),
        (lambda: diarygames.review(CUT_OFF, seconds="1"), ValueError, "seconds"),
        (lambda: finish(analyse(CUT_OFF.states[0], 10, ["a1-a4"])), IllegalMove, "edge"),
    ],
)
def test_a_bad_argument_is_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
