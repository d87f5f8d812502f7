import json
import time
from dataclasses import replace

import pytest

from diarygames.games.catalog import game_named
from diarygames.storage.player.results import REPLAYED, Results
from tests.positions import LAST_SWITCH
from tests.tables import Saves, as_version_2, entries, table

DUEL = game_named("counterpoint")


def won(level="club"):
    return table("c3-e5", f"human {level}", "counterpoint", **LAST_SWITCH)


def log(saves):
    results = Results(saves.store)
    results.catch_up(saves.library)
    return [each.entry for each in results.log(DUEL)]


def test_two_devices_that_swap_exports_have_one_log():
    one, other = Saves(), Saves()
    for saves, game in [(one, won(1)), (other, won(2)), (one, won(3))]:
        Results(saves.store).record(game)
    assert other.take(one.export()).changed == {"results"}
    one.take(other.export())
    assert sorted(each.level for each in log(one)) == [1, 2, 3] and log(one) == log(other)
    assert one.take(other.export()).changed == set()


def test_the_order_is_that_of_play_even_after_a_game_with_the_clock_a_year_fast(monkeypatch):
    saves, now = Saves(), time.time()
    for level, days in [(1, 0), (2, 365), (3, 1)]:
        monkeypatch.setattr(time, "time", lambda days=days: now + days * 86_400)
        Results(saves.store).record(won(level))
    assert [each.level for each in log(saves)] == [1, 2, 3]


def test_reading_the_log_writes_nothing():
    saves = Saves(won())
    before = dict(saves.disk.items)
    assert (Results(saves.store).log(DUEL), saves.disk.items) == ([], before)


def test_of_two_lines_of_one_game_the_first_to_end_counts():
    saves, game = Saves(), won()
    saves.disk.put(entries(game, replace(game.undo().resign(0), key="earlier")))
    assert [each.result for each in log(saves)] == ["lost"]


def test_of_many_old_games_all_are_in_the_record_and_the_latest_give_the_level():
    saves = Saves()
    saves.disk.put(entries(*(won() for _ in range(REPLAYED + 5))))
    assert [(each.result, each.margin) for each in log(saves)] == [("won", None)] * 5 + [("won", 5)] * REPLAYED


@pytest.mark.parametrize(
    ("damage", "results"),
    [
        ({"record": "x"}, ["won"]),
        ({"updated": 10**30}, ["won"]),
        ({"Id": "a\nb "}, ["won"]),
        ({"outcome": "x y", "record": "x"}, []),
    ],
)
def test_a_damaged_game_is_taken_in_at_most_once(damage, results):
    saves = Saves()
    saves.disk.put(entries(k=json.dumps(json.loads(as_version_2(won())) | damage)))
    assert [each.result for each in log(saves)] == results
    stored = dict(saves.disk.items)
    assert len(log(saves)) == len(results) and saves.disk.items == stored


def test_lines_that_make_no_sense_are_passed_over_and_kept():
    saves, odd = Saves(won()), [None, 7, [], "", "1 21 won 0 9 5 100 a", "1 3 eaten 0 9 5 100 b", "1 3 won 0 9 x 100 c"]
    saves.disk.put({"results": json.dumps({"version": 2, "counterpoint": odd, "enclosures": 3})})
    assert len(log(saves)) == 1
    assert all(each in json.loads(saves.disk.named()["results"])["counterpoint"] for each in odd)
