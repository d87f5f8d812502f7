import pytest

from diarygames.control.play.new_game import NewGameController
from diarygames.core.words import plain
from diarygames.games.catalog import game_named
from tests.control.tabs import names
from tests.positions import DEAL


def sheet(tab, game="counterpoint", **query):
    return NewGameController(tab.device, game_named(game), query)


def chosen(fields):
    return [choice.label for field in fields for choice in getattr(field, "choices", ()) if choice.is_chosen]


def started(tab, form):
    form.start()
    return tab.playing()


def test_one_tap_starts_a_first_game_at_my_level(tab):
    form = sheet(tab, "enclosures")
    assert (form.view.opponent, form.view.my_level, form.view.leads_to_match) == ("auto", "My level (1)", False)
    play = started(tab, form)
    assert names(play) == ["You", "Beginner"] and play.table.follows_level


def test_the_opponent_takes_every_other_seat_and_a_mixed_table_has_none(tab):
    form = sheet(tab)
    form.set_player("0", "8")
    assert form.view.opponent == ""
    form.set_player("1", "human")
    form.set_option("Mode", "three")
    assert ([row.player for row in form.view.seats], form.view.opponent) == (["8", "human", "8"], "8")
    form.set_opponent("remote")
    assert [row.player for row in form.view.seats] == ["remote", "human", "remote"]
    form.set_player("0", "auto")
    assert form.view.opponent == "" and names(started(tab, form)) == ["Beginner", "You", "Player 3"]


def test_a_match_and_a_head_start_are_remembered_in_view_and_offered_only_to_two_sides(tab):
    form = sheet(tab)
    form.set_opponent("human")
    form.set_name("1", "Bo")
    form.set_match(True)
    form.set_head_start("1", " 12 ")
    assert form.view.leads_to_match and [plain(row.side) for row in form.view.head_starts] == ["Player 1", "Bo"]
    assert {"HeadStart": "0 12", "Match": "game 1"}.items() <= started(tab, form).table.game.tags.items()
    form = sheet(tab)
    form.set_opponent("auto")
    assert (form.view.folded, [row.points for row in form.view.head_starts]) == ("head start, match", ["", "12"])
    form.set_option("Mode", "three")
    assert not (form.view.folded or form.view.head_starts or form.view.folds_match)
    assert started(tab, form).table.game.tags.keys().isdisjoint({"HeadStart", "Match"})


@pytest.mark.parametrize(("points", "reason"), [("3 4", "from 0 to 50"), ("-1", '"-1"'), ("30", "below the target")])
def test_a_bad_head_start_is_refused_and_stays_to_be_mended(tab, points, reason):
    form = sheet(tab)
    form.set_option("preset", "Short game")
    form.set_head_start("0", points)
    form.start()
    assert reason in form.view.error and form.view.head_starts[0].points == points


def test_three_and_four_preselect_the_short_game_and_say_why(tab):
    form = sheet(tab)
    assert chosen(form.view.presets) == ["Diary’s game"]
    form.set_player("1", "club")
    form.set_option("Mode", "four")
    assert chosen(form.view.presets) == ["Short game"] and "25 turns" in form.view.presets[0].help
    play = started(tab, form)
    assert {"Rounds": "25", "QuietOpening": "yes"}.items() <= play.table.game.tags.items()
    assert names(play) == ["You", "Club 2", "Club 3", "Club 4"]


def test_the_sheet_remembers_the_last_game(tab):
    form = sheet(tab)
    form.set_option("preset", "Short game")
    form.set_player("1", "human")
    form.set_name("1", " Bo ")
    assert started(tab, form).table.game.tags["Target"] == "20"
    view = sheet(tab).view
    assert (chosen(view.presets), view.seats[1].name, view.seats[1].has_name) == (["Short game"], "Bo", True)


def test_a_name_that_was_typed_is_not_given_to_the_computer(tab):
    form = sheet(tab)
    form.set_name("1", "Bo")
    assert "Player2" not in started(tab, form).table.game.tags


@pytest.mark.parametrize(
    ("game", "query", "reason"),
    [
        ("enclosures", {"size": "9"}, "Size must be 8, 10 or 12"),
        ("enclosures", {"players": "human,wizard"}, "human, auto, a level"),
        ("enclosures", {"match": "3"}, "Match must be no or yes"),
        ("counterpoint", {"mode": "three", "headstart": "0 6"}, "two sides"),
        ("enclosures", {"seed": "1"}, "no option"),
        ("counterpoint", {"mode": "three", "players": "human,human"}, "3 seats"),
        ("counterpoint", {"deal": "RRR"}, "Deal must be"),
    ],
)
def test_a_bad_address_shows_the_sheet_with_the_reason(tab, game, query, reason):
    form = sheet(tab, game, **query)
    assert reason in form.view.error and tab.address == "#/"
    assert started(tab, form).view.title == game.title()


def test_a_good_deal_in_a_bad_address_is_kept(tab):
    assert started(tab, sheet(tab, deal=DEAL, players="human")).table.game.tags["Deal"] == DEAL


def test_a_bad_number_is_refused_and_the_other_choices_stay(tab):
    form = sheet(tab)
    form.set_option("Mode", "teams")
    form.set_option("Target", "3")
    form.start()
    assert "from 5 to 200" in form.view.error and chosen(form.view.first) == ["Teams"]


def test_changing_the_table_keeps_an_option_that_no_preset_sets(tab):
    form = sheet(tab)
    form.set_option("Diagonals", "yes")
    assert form.view.presets[0].help == "Your own rules, as set under More options."
    form.set_option("Mode", "three")
    assert {"Mode": "three", "Rounds": "25", "Diagonals": "yes"}.items() <= started(tab, form).table.game.tags.items()
