import io
import os
import random
import signal
import sys
import time
from asyncio import CancelledError
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from diarygames import Move, load, match
from diarygames.core import Point
from diarygames.engine.matches import schedule, workers

DEAL = "RRRRY/YYGGR/BPBPG/PBYBP/GYPGB"
"""The first move can complete a Red line with e4-e5."""
needs_fork = pytest.mark.skipif(workers.START_METHOD != "fork", reason="It counts on workers that start at once.")


def anything(state):
    return random.choice(state.legal_moves())


def grab(state):
    return "e4-e5" if state.chips["e4"] == "R" and state.played == 0 else idle(state)


def idle(state):
    return next(move for move in state.legal_moves() if state.play(move).scores == state.scores)


def cancel():
    raise CancelledError


def spin():
    while True:
        pass


def sleep_through_every_error():
    while True:
        try:
            time.sleep(60)
        except Exception:
            continue


def second_seat_does(deed):
    def shaky(state):
        return deed() if state.to_move == 1 else idle(state)

    return shaky


def names(game):
    return " ".join(name for tag, name in game.tags.items() if tag.startswith("Player"))


@pytest.mark.parametrize(
    ("mode", "players", "tables"),
    [
        ("duel", [idle, "club"], ["idle club", "club idle"]),
        ("teams", [idle, "club"], ["idle club idle club", "club idle club idle"]),
        ("three", [idle, "club"], ["idle club club", "club idle club", "club club idle"]),
        ("three", [idle, grab, "club"], ["idle grab club", "club idle grab", "grab club idle"]),
    ],
)
def test_every_deal_is_played_from_every_seat(mode, players, tables):
    outcome = match("counterpoint", players, games=2 * len(tables), mode=mode, rounds=1)
    deals = [game.tags["Deal"] for game in outcome.games]
    assert [names(game) for game in outcome.games] == tables * 2
    assert deals == [deals[0]] * len(tables) + [deals[-1]] * len(tables)
    assert deals[0] != deals[-1]
    assert (len(outcome.shares), sum(outcome.shares)) == (len(players), pytest.approx(1))


@pytest.mark.parametrize(("mode", "games", "share"), [("duel", 2, 3 / 4), ("teams", 2, 3 / 4), ("four", 4, 13 / 48)])
def test_seats_that_win_together_divide_the_game(mode, games, share):
    # From the first seat `grab` scores. That wins, or in `four` makes one of three winners. Other games are tied.
    outcome = match("counterpoint", [grab, idle], games, mode=mode, deal=DEAL, rounds=1)
    assert outcome.shares == pytest.approx((share, 1 - share))


def test_an_interval_has_width_even_when_one_player_wins_every_game():
    outcome = match("counterpoint", [grab, idle], games=1, deal=DEAL, target=5)
    assert outcome.shares == (1, 0)
    assert outcome.intervals == ((pytest.approx(0.2065, abs=1e-4), 1), (0, pytest.approx(0.7935, abs=1e-4)))


@needs_fork
def test_a_seed_repeats_a_match_with_any_number_of_jobs_and_leaves_the_callers_luck_alone():
    def games(seed, jobs):
        return match("enclosures", [anything, "beginner"], 4, seed, jobs, size=8).games

    luck = random.getstate()
    assert games(1, 1) == games(1, 2) != games(2, 1)
    assert len(set(games(1, 1))) == 4
    assert random.getstate() == luck


@pytest.mark.parametrize("jobs", [1, pytest.param(2, marks=needs_fork)])
@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda: 1 / 0, "ZeroDivisionError"),
        (sys.exit, "SystemExit"),
        (lambda: "a1-z9", "answered 'a1-z9'. z9 is off the field"),
        (lambda: None, "answered None"),
        (lambda: ["a1-a2"], "answered a value of type list"),
        (lambda: Move("a1", "a2"), "not two points"),
        (lambda: Move((0, 0), (0, 1)), "not two points"),
        (lambda: Move(Point(0.5, 0), Point(0, 1)), "not two points"),
        (lambda: Move(Point(-500, 0), Point(0, 1)), "not two points"),
        (cancel, "CancelledError"),
    ],
)
def test_a_failing_bot_is_reported_with_its_record_and_the_finished_games_are_kept(slip, cause, jobs):
    with pytest.raises(RuntimeError, match="In game 2, after 1 move, shaky") as caught:
        match("counterpoint", [second_seat_does(slip), idle], games=2, jobs=jobs, rounds=1)
    message = str(caught.value)
    assert cause in message
    assert load(message[message.index("[Game") :]) == caught.value.game
    assert (names(caught.value.game), len(caught.value.game.moves)) == ("idle shaky", 1)
    assert [names(game) for game in caught.value.outcome.games] == ["shaky idle"]


@needs_fork
def test_a_process_that_dies_is_reported_with_its_record():
    with pytest.raises(RuntimeError, match=r"In game 2, after 1 move, shaky .* exit code 7") as caught:
        match("counterpoint", [second_seat_does(lambda: os._exit(7)), idle], games=2, jobs=2, rounds=1)
    assert (len(caught.value.game.moves), len(caught.value.outcome.games)) == (1, 1)


def hanging_match(hang, jobs=1):
    with pytest.raises(RuntimeError, match=r"In game 2, after 1 move, shaky did not answer within .* 0\.3 s") as caught:
        match("counterpoint", [second_seat_does(hang), idle], games=2, jobs=jobs, timeout=0.3, rounds=1)
    assert (len(caught.value.game.moves), len(caught.value.outcome.games)) == (1, 1)
    return str(caught.value)


@pytest.mark.parametrize(("hang", "jobs"), [(spin, 1), (sleep_through_every_error, 1), (spin, 2)])
def test_a_bot_that_hangs_is_reported_with_the_place_where_it_hung(hang, jobs):
    assert f"in {hang.__name__}" in hanging_match(hang, jobs)


def test_a_bot_that_hangs_is_reported_where_there_is_no_alarm_signal():
    with ThreadPoolExecutor() as threads:
        assert "in spin" in threads.submit(hanging_match, spin).result()


@needs_fork
def test_a_worker_that_cannot_be_interrupted_is_killed(monkeypatch):
    monkeypatch.setattr(workers, "GRACE", 0.5)
    hanging_match(lambda: sum(range(10**15)), jobs=2)


@needs_fork
def test_a_failure_is_reported_while_another_game_hangs(monkeypatch):
    monkeypatch.setattr(workers, "GRACE", 0.1)
    bots = [lambda state: time.sleep(600), lambda state: 1 / 0]
    with pytest.raises(RuntimeError, match=r"(?s)In game 2.*ZeroDivisionError"):
        match("enclosures", bots, games=10**12, jobs=2, timeout=None)


def test_the_timeout_does_not_apply_to_levels_and_leaves_the_callers_alarm_set():
    assert match("counterpoint", ["club", "club"], games=1, timeout=1e-6, rounds=1).games
    handler = signal.getsignal(signal.SIGALRM)
    signal.alarm(1000)
    match("counterpoint", [idle, idle], games=1, rounds=1)
    assert (signal.alarm(0) > 900, signal.getsignal(signal.SIGALRM)) == (True, handler)


@needs_fork
def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch, tmp_path):
    def sign(state):
        (tmp_path / str(os.getpid())).touch()
        return idle(state)

    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32", stdout=None))
    monkeypatch.setattr(workers, "MAX_WINDOWS_WORKERS", 2)
    assert len(match("counterpoint", [sign, idle], games=4, jobs=100, rounds=1).games) == 4
    assert len(os.listdir(tmp_path)) == 2


def test_a_game_in_which_nobody_scores_any_more_is_stopped(monkeypatch):
    monkeypatch.setattr(schedule, "MAX_MOVES_WITHOUT_SCORE", 10)
    (game,) = match("counterpoint", [grab, idle], games=1, deal=DEAL).games
    assert (len(game.moves), game.tags["Stopped"], game.result.winners) == (11, "yes", (0,))


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_is_shown_only_on_a_terminal(monkeypatch, is_terminal):
    monkeypatch.setattr(sys, "stderr", screen := io.StringIO())
    screen.isatty = lambda: is_terminal
    match("counterpoint", [idle, idle], games=2, rounds=1)
    assert ("1 of 2 games" in screen.getvalue()) == is_terminal


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"game": "chess"}, ValueError, "Game must be"),
        ({"players": "club"}, TypeError, "are a list"),
        ({"players": ["club"]}, ValueError, "takes 2 players, not 1"),
        ({"players": ["club"] * 3, "mode": "four"}, ValueError, "takes 2 or 4 players, not 3"),
        ({"players": ["club", "wizard"]}, ValueError, "not 'wizard'"),
        ({"players": ["club", None]}, TypeError, "a level or a function"),
        ({"games": 0}, ValueError, "number of games"),
        ({"jobs": 1.5}, ValueError, "number of jobs"),
        ({"timeout": 0}, ValueError, "timeout must be"),
        ({"size": 8}, ValueError, 'no option "size"'),
        ({"player1": "Ann"}, ValueError, "names its own players"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, cause):
    with pytest.raises(error, match=cause):
        match(**{"game": "counterpoint", "players": ["club", "club"]} | arguments)


def test_a_level_plays_a_match_as_its_name_does():
    by_level, by_name = (match("enclosures", players, 2, size=8).games for players in ([1, 7], ["beginner", "casual"]))
    assert [game.moves for game in by_level] == [game.moves for game in by_name]
    assert by_level[0].names == ("1", "7")
