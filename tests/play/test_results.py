from dataclasses import replace

import pytest

from diarygames.play.results import outcome, result_of
from tests.tables import table

# Red's square has a1 in its corner, so the first switch scores 5 and ends a game to 5.
ONE_AWAY = {"name": "counterpoint", "deal": "RYGBP/YGBPY/GBPYG/RBRGB/RRPYP", "target": "5"}
SCORES = "b2-c2"


@pytest.mark.parametrize(
    ("players", "mode", "expected"),
    [
        ("human club", "duel", "club won"),
        ("club human", "duel", "club lost"),
        ("human human", "duel", ""),
        ("human remote", "duel", ""),
        ("club master", "duel", ""),
        ("master casual human club", "teams", "club won"),
        ("club human club human", "teams", "club lost"),
        ("human human club club", "teams", ""),
        ("human expert casual", "three", "expert drawn"),
        ("casual casual human", "three", "casual lost"),
    ],
)
def test_a_result_counts_against_the_strongest_opponent(players, mode, expected):
    finished = table(SCORES, players, mode=mode, **ONE_AWAY)
    assert finished.game.state.is_over
    assert outcome(finished) == expected


def test_helped_wins_and_stopped_games_are_counted_apart():
    assert outcome(table(SCORES, "human club", **ONE_AWAY).undo().play(SCORES)) == "club helped"
    assert outcome(replace(table(SCORES, "club human", **ONE_AWAY), helped=True)) == "club lost"
    going = table("c4-c8", "human club")
    assert [outcome(each) for each in (going, going.stop(), going.resign(0))] == ["", "club stopped", "club lost"]


@pytest.mark.parametrize(
    ("players", "options", "margin", "share"),
    [
        ("human club", {}, 5, 100),
        ("club human", {}, -5, 100),
        ("club human club human", {"mode": "teams"}, -5, 100),
        ("club club human club", {"mode": "teams"}, 5, 50),
        ("master club human club", {"mode": "teams"}, None, 0),
        ("human club remote club", {"mode": "teams"}, None, 0),
        ("human club club", {"mode": "three"}, None, 0),
        ("human club", {"headstart": "0 2"}, None, 0),
    ],
)
def test_only_two_sides_from_an_even_start_against_one_level_tell_of_the_level(players, options, margin, share):
    assert result_of(table(SCORES, players, **ONE_AWAY, **options))[-2:] == (margin, share)


def test_a_win_from_a_position_that_was_set_up_is_helped():
    position = table(**ONE_AWAY).game.state.position()
    assert result_of(table(SCORES, "human club", "counterpoint", startposition=position)) == (
        12,
        "helped",
        0,
        1,
        None,
        0,
    )
