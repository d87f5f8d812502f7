import json
from dataclasses import replace

import pytest

from diarygames.games.catalog import game_named
from diarygames.storage import saved
from diarygames.storage.library import GAME_KEY, Library
from diarygames.storage.results import REPLAYED, Results
from tests.positions import LAST_SWITCH
from tests.tables import Saves, entries, table

KEY, DUEL = "diarygames:results", game_named("counterpoint")


def won(rung="club"):
    return table("c3-e5", f"human {rung}", "counterpoint", **LAST_SWITCH)


def log(saves):
    return [each.entry for each in Results(saves.store, Library(saves.store)).log(DUEL)]


def test_two_devices_that_swap_exports_have_one_log_in_the_order_of_play():
    one, other = Saves(), Saves()
    for when, (saves, game) in enumerate([(one, won(1)), (other, won(2)), (one, won(3))]):
        saves.store.set(GAME_KEY + game.id, saved.encode(game, when))
        log(saves)
    assert other.take(one.export()).other == 1
    one.take(other.export())
    assert [each.rung for each in log(one)] == [1, 2, 3] and log(one) == log(other)
    assert one.take(other.export()).other == 0


def test_of_two_lines_of_one_game_the_first_to_end_counts():
    saves, game = Saves(), won()
    saves.store.items |= entries(game, replace(game.undo().resign(0), key="earlier"))
    assert [each.result for each in log(saves)] == ["lost"]


def test_a_line_that_another_tab_wrote_over_comes_back():
    saves = Saves(won())
    results = Results(saves.store, saves.library)
    before = results.log(DUEL)
    saves.store.set(KEY, '{"version":1}')
    assert results.log(DUEL) == before and len(json.loads(saves.store.get(KEY))["counterpoint"]) == 1


def test_of_many_old_games_all_are_in_the_record_and_the_latest_give_the_level():
    saves = Saves()
    saves.store.items |= entries(*(won() for _ in range(REPLAYED + 5)))
    assert [(each.result, each.margin) for each in log(saves)] == [("won", None)] * 5 + [("won", 5)] * REPLAYED


@pytest.mark.parametrize(
    ("damage", "results"),
    [({"record": "x"}, ["won"]), ({"updated": 10**30}, ["won"]), ({"Id": "a\nb "}, ["won"]), ({"outcome": "x y"}, [])],
)
def test_a_damaged_game_is_taken_in_at_most_once(damage, results):
    saves = Saves()
    saves.store.set(f"{GAME_KEY}k", json.dumps(json.loads(saved.encode(won(), 1)) | damage))
    assert [each.result for each in log(saves)] == results
    stored = saves.store.get(KEY)
    assert len(log(saves)) == len(results) and saves.store.get(KEY) == stored


def test_lines_that_make_no_sense_are_passed_over_and_kept():
    saves, odd = Saves(won()), [None, 7, [], "", "1 21 won 0 9 5 100 a", "1 3 eaten 0 9 5 100 b", "1 3 won 0 9 x 100 c"]
    saves.store.set(KEY, json.dumps({"version": 2, "counterpoint": odd, "enclosures": 3}))
    assert len(log(saves)) == 1 and json.loads(saves.store.get(KEY))["counterpoint"][:-1] == odd
