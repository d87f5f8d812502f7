"""A review judges every move, and calls one a mistake only where the search cannot be that wrong."""

from random import Random

import pytest

from diarygames import load, new_game
from diarygames.control.study.words import lesson
from diarygames.core.words import plain
from diarygames.engine.engine import finish
from diarygames.learn import review
from diarygames.learn.review import Finding, Look, Review

# Red's row is one switch, c3-e5, from complete, and that wins. The first player misses it, and the second does not.
MISSED = load('[Game "Counterpoint"] [Deal "GPPYR/GBYGG/RRBRR/GPYYP/BYPBB"] [Target "5"] a2-b1 c3-e5')
SAME_REASON = load('[Game "Enclosures"] d7-g7 e6-e8 d7-d5 e6-f6 d5-h5 f6-f9 g7-g3 e8-i8 h5-h4 i8-i10 g3-c3')


@pytest.fixture(autouse=True)
def brief(monkeypatch):
    monkeypatch.setattr(review, "FIRST_PASS_POSITIONS", 100)
    monkeypatch.setattr(review, "CLOSE_LOOK_POSITIONS", 200)


def reviewed(game, known=()):
    return Review(game, dict(known) | dict(filter(None, review.examine(game, dict(known)))))


def finding(game, at, lost, lead=0.0, look=Look.CLOSE):
    return Finding(look, lead, lost, lost, game.moves[at : at + 1], game.moves[at : at + 1])


def test_a_missed_win_is_a_mistake_and_the_win_is_shown():
    found = reviewed(MISSED)
    assert (found.is_complete, found.mistakes, str(found.findings[0].best[0])) == (True, [0], "c3-e5")
    assert found.leads[0][0] >= 5 and found.leads[0][2] == -5


def test_what_is_known_is_not_found_again():
    assert not any(review.examine(MISSED, reviewed(MISSED).findings))


@pytest.mark.parametrize("seed", range(4))
def test_no_first_line_on_the_small_paper_is_a_mistake(seed):
    game = new_game("enclosures", size=8)
    assert reviewed(game.play(Random(seed).choice(game.state.legal_moves()))).mistakes == []


def test_a_loss_is_marked_in_a_lost_game_too_but_not_at_a_glance_or_within_the_noise():
    losses = {4: (1.0, -30, Look.CLOSE), 6: (6.0, -30, Look.CLOSE), 8: (6.0, 0, Look.GLANCE), 10: (1.0, 0, Look.PROOF)}
    assert Review(SAME_REASON, {at: finding(SAME_REASON, at, *each) for at, each in losses.items()}).mistakes == [6, 10]


def test_with_no_reason_that_tells_two_moves_apart_the_punishment_is_shown():
    state, played = SAME_REASON.states[10], SAME_REASON.moves[10]
    reply = SAME_REASON.state.legal_moves()[0]
    mistake = Finding(Look.CLOSE, 0, 3, 3, (state.read("g3-d3"),), (played, reply))
    assert plain(lesson(state, mistake)) == f"Better was g3-d3. The computer expected these replies: {reply}."


def test_a_try_is_judged_by_what_it_loses_and_need_not_be_the_move_that_was_noted():
    game = new_game("counterpoint", deal="GPPYR/GBYGG/RRBRR/GPYYP/BYPBB", target=5).play("a2-b1")
    mistake = reviewed(game).findings[0]
    other_best = mistake._replace(best=(game.states[0].read("a1-b1"),))
    assert finish(review.try_instead(game.states[0], other_best, mistake.best[0])) == (True, 0)
    assert not finish(review.try_instead(game.states[0], mistake, other_best.best[0]))[0]


def test_one_sides_moves_can_be_judged_alone():
    found = Review(SAME_REASON, dict(filter(None, review.examine(SAME_REASON, {}, seats=[1]))))
    assert [*found.findings] == [1, 3, 5, 7, 9] and found.has_judged([1]) and not found.is_complete


def test_a_mistake_is_confirmed_only_if_a_longer_search_agrees_and_few_moves_are_as_good(monkeypatch):
    monkeypatch.setattr(review, "CONFIRMING_POSITIONS", 400)

    def confirmed(played, better, **options):
        state = new_game("counterpoint", deal="GPPYR/GBYGG/RRBRR/GPYYP/BYPBB", **options).state
        mistake = Finding(Look.CLOSE, 0, 9, 9, (state.read(better),), (state.read(played),))
        return [*map(str, finish(review.confirm(state, mistake)))]

    assert confirmed("a2-b1", "c3-e5", target=5, rounds=1) == ["c3-e5"]
    assert confirmed("c3-e5", "a2-b1", target=5) == confirmed("a2-b1", "a1-b1", target=5) == []
    # With more turns to come, several switches set up a win that is as sure.
    assert confirmed("a2-b1", "c3-e5", target=5) == []
