"""The player's level as they meet it: the opponent, the news after a game, and the page."""

import pytest

from diarygames.control.learn.level import LevelController
from diarygames.control.library.games import GamesController
from diarygames.control.play import starting
from diarygames.control.play.new_game import NewGameController
from diarygames.games.catalog import game_named
from diarygames.play.player import HERE
from tests.control.tabs import Tab, names, resigned, send, status, typed
from tests.positions import LAST_SWITCH
from tests.tables import library_of_every_kind, logged

ENCLOSURES, COUNTERPOINT = game_named("enclosures"), game_named("counterpoint")
WINS = "c3-e5"


def cards(tab):
    return LevelController(tab.device).view.cards


def follow(tab, address):
    query = dict(pair.split("=") for pair in address.partition("?")[2].split("&"))
    NewGameController(tab.device, game_named(address.split("/")[1]), query)
    return tab.playing()


def test_a_newcomer_has_no_level_and_plays_first_against_level_1(tab):
    card = cards(tab)[0]
    assert (card.level, card.plot.line, card.record, card.play_label) == ("", "", [], "Play level 1")
    assert card.play_address == "#/enclosures/new?players=human,auto&size=8"
    assert names(follow(tab, card.play_address)) == ["You", "Beginner"]


def test_a_win_raises_the_level_and_the_next_game_is_at_it_from_the_other_seat(tab):
    play = tab.start(WINS, "human,auto", "counterpoint", **LAST_SWITCH)
    level = tab.device.results.rating(COUNTERPOINT).level
    assert level > 1 and play.view.result.level_news == f"You move up to level {level}."
    assert play.view.result.level_news in status(play) and not play.view.result.offers_same_deal
    assert (play.view.result.next_game_label, play.view.result.leads_to_next_game) == (f"Play level {level}", True)
    play.result.play_next_game()
    rival, player = tab.playing().table.players
    assert (rival.level, player) == (level, HERE)
    assert tab.device.results.rating(ENCLOSURES).level == 1


def test_a_game_keeps_its_level_and_its_follower_after_a_reload_takes_the_new_one(tab):
    tab.put(logged(enclosures=["9 won", "9 lost"] * 10))
    first = tab.start("c4-c8", "human,auto").table.players[1].level
    tab.put(logged(enclosures=["15 won", "15 lost"] * 10))
    later = Tab(tab.disk)
    later.go(tab.address)
    play = later.playing()
    assert first == play.table.players[1].level == 9
    assert resigned(play).view.result.level_news == "Level 13 is next."
    play.result.play_next_game()
    assert later.playing().table.players[0].level == 13


def test_distant_friends_agree_on_the_computers_level_in_a_rematch(tab):
    tab.put(logged(counterpoint=["9 won", "9 lost"] * 10))
    play, friend = tab.start(WINS, "human,remote,auto", "counterpoint", mode="three", **LAST_SWITCH), Tab()
    link, met = send(play), names(play)[2]
    tab.put(logged(counterpoint=["15 won", "15 lost"] * 10))
    play.result.play_next_game()
    (theirs := friend.follow(link)).friends.take_seats([1])
    theirs.result.play_next_game()
    assert names(tab.playing())[0] == names(friend.playing())[0] == met != "Level 15"


def test_a_chosen_level_counts_too_and_stays_for_the_rematch(tab):
    play = tab.start(WINS, "human,8", "counterpoint", **LAST_SWITCH)
    assert "move up" in play.view.result.level_news and play.view.result.next_game_label == "Rematch"
    play.result.play_next_game()
    assert names(tab.playing()) == ["Level 8", "You"]


@pytest.mark.parametrize("way", ["the game's address", "the form", "the level page"])
def test_seats_alternate_whichever_way_the_next_game_is_started(tab, way):
    seats = []
    for _ in range(3):
        if way == "the form":
            NewGameController(tab.device, ENCLOSURES, {}).start()
        elif way == "the level page":
            follow(tab, cards(tab)[0].play_address)
        else:
            starting.resume(tab.device, ENCLOSURES)
        seats.append(resigned(tab.playing()).table.players.index(HERE))
    assert seats == [0, 1, 0]


@pytest.mark.parametrize(
    ("players", "options", "rules"),
    [
        ("human,auto", {"headstart": "5 0"}, ""),
        ("human,auto", {"size": "10"}, "&size=8"),
        ("human,human", {}, "&size=8"),
    ],
)
def test_a_game_at_my_level_is_short_unless_the_last_was_the_diarys(tab, players, options, rules):
    tab.start("", players, **options)
    assert starting.address_at_my_level(tab.device, ENCLOSURES).endswith("players=human,auto" + rules)


def test_a_game_counts_once_however_it_is_undone_reopened_deleted_or_imported(tab):
    play = resigned(tab.start("", "human,club", "counterpoint", **LAST_SWITCH))
    before, news = cards(tab), play.view.result.level_news
    assert before[1].record == [("Club (12)", [0, 0, 1, 0, 0])] and tab.playing().view.result.level_news == news
    play.undo()
    assert typed(play, WINS).view.result.level_news == "Only a game’s first ending counts for your level."
    export, record, link = tab.device.everything(), play.table.record.dump(), play.table.record.link()
    GamesController(tab.device).delete(play.table.id)
    assert cards(tab) == before
    for device in (tab, Tab()):
        for text in (export, record, link, export):
            assert device.paste(text) == ""
            assert cards(device) == before


def test_help_and_a_head_start_leave_the_level_alone_and_say_so(tab):
    play = tab.start("", "human,club", "counterpoint", **LAST_SWITCH)
    play.hints.ask()
    assert typed(play, WINS).view.result.level_news == "Games with undo or hints do not count for your level."
    play = tab.start(WINS, "human,club", "counterpoint", headstart="3 0", **LAST_SWITCH)
    assert play.view.result.level_news == "Games with a head start do not count for your level."
    assert (cards(tab)[1].level, cards(tab)[1].record) == ("", [("Club (12)", [0, 0, 0, 2, 0])])
    assert tab.start(WINS, "human,human", "counterpoint", **LAST_SWITCH).view.result.level_news == ""


def test_the_record_starts_from_the_games_that_are_here_even_if_they_are_deleted_first(tab):
    tab.put(library_of_every_kind())
    games = GamesController(tab.device)
    for summary in tab.library.summaries():
        games.delete(summary.id)
    assert [card.record for card in cards(Tab(tab.disk))] == [
        [("Club (12)", [0, 0, 0, 0, 1]), ("Beginner (1)", [0, 0, 1, 0, 0])],
        [("Club (12)", [0, 0, 0, 1, 0])],  # Two lines of one game.
    ]


def test_a_result_that_found_no_room_is_exported_and_is_stored_once_there_is_room(tab):
    play, other = tab.start("c4-c8", "human,club"), Tab()
    tab.disk.room = 0
    play.early_end.resign()
    assert cards(tab)[0].record
    other.paste(tab.device.everything())
    assert cards(other) == cards(tab) != cards(Tab(tab.disk))
    tab.disk.room = 10_000
    tab.device.store.retry()
    assert cards(tab) == cards(Tab(tab.disk))


def test_the_plot_runs_from_level_1_to_the_present_level_however_many_games_there_are(tab):
    tab.put(logged(enclosures=["6 won", "6 lost"] * 500 + ["6 stopped"]))
    card = cards(tab)[0]
    points = [tuple(map(float, point.split(","))) for point in card.plot.line.split()]
    top, mean = card.plot.marks[0], tab.device.results.rating(ENCLOSURES).mean
    assert card.about == "From 1,000 games." and card.level == "Level 6"
    assert points[0] == pytest.approx((0, 100 - 100 / top), abs=0.1) and len(points) < 250
    assert points[-1] == pytest.approx((100, 100 - 100 * mean / top), abs=0.7)
    assert card.plot.description.endswith(f"{mean:.1f} now.")
