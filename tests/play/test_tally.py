from dataclasses import replace

import pytest

from diarygames.play.tally import outcome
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
