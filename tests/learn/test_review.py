"""Review judges every position, and calls a move a mistake only after a deep search."""

from itertools import count

import pytest

from diarygames import choose_move, load, new_game
from diarygames.learn import review
from diarygames.players.engine import finish

# Red's row is one switch, c3-e5, from complete, and that wins. The first player misses it, and the second does not.
MISSED = '[Game "Counterpoint"] [Deal "GPPYR/GBYGG/RRBRR/GPYYP/BYPBB"] [Target "5"] a2-b1 c3-e5'


def findings(record, seats, seconds=0.0):
    found = [finding for finding in review.study(load(record), seats, seconds) if finding]
    return tuple({at: value for kind, at, value in found if kind == wanted} for wanted in ("standings", "mistake"))


def test_a_missed_win_is_a_mistake_and_the_win_is_shown():
    standings, mistakes = findings(MISSED, [0, 1])
    assert standings[0][0] > 0.9
    assert [standings[1][0] < 0.1, standings[2]] == [True, (0, 1)]
    assert [(at, mistake.better, mistake.reason) for at, mistake in mistakes.items()] == [
        (0, "c3-e5", "scores 5 with a Red line, and wins the game")
    ]


def test_only_the_chosen_seats_are_blamed():
    assert findings(MISSED, [1])[1] == {}


def test_the_best_move_is_never_confirmed_as_a_mistake():
    game = load(MISSED)
    assert finish(review.confirm(game.states[1], game.moves[1], 300)) is None


@pytest.mark.parametrize("master_seconds", [1, 10])
def test_a_suspect_is_searched_more_deeply_than_master_would_on_this_device(monkeypatch, master_seconds):
    budgets, real, clock = [], review.analyse, count(step=0.05)

    def analyse(state, positions, moves=()):
        budgets.append(positions)
        return real(state, min(positions, 400), moves)

    monkeypatch.setattr(review, "analyse", analyse)
    monkeypatch.setattr(review, "perf_counter", lambda: next(clock))
    findings(MISSED, [0], master_seconds)
    masters_positions = budgets[0] / 0.05 * master_seconds
    assert len(budgets) == 3
    assert budgets[-1] > masters_positions


@pytest.mark.parametrize(
    ("name", "options"),
    [("enclosures", {"size": 8}), *(("counterpoint", {"mode": mode}) for mode in ("teams", "three", "four"))],
    ids=str,
)
def test_every_position_gets_chances_that_add_up_over_the_sides(monkeypatch, name, options):
    monkeypatch.setattr(review, "GLANCES", 300)
    game = new_game(name, 1, **options)
    for _ in range(5):
        game = game.play(choose_move(game.state, "beginner", seed=1))
    standings, _ = findings(game.dump(), [])
    assert list(standings) == list(range(6))
    for chances in standings.values():
        assert len(chances) == len(game.names)
        assert sum(chances[side[0]] for side in review.sides(game.state)) == pytest.approx(1)
