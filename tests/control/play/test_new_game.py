import pytest

from diarygames.control.play.new_game import NewGameController
from diarygames.core.words import plain
from diarygames.games.catalog import game_named
from tests.control.tabs import names
from tests.positions import DEAL


def new_form(tab, game="counterpoint", **query):
    return NewGameController(tab.device, game_named(game), query)


def chosen(fields):
    return [choice.label for field in fields for choice in getattr(field, "choices", ()) if choice.is_chosen]


def started(tab, form):
    form.start()
    return tab.playing()


def players(rows):
    return [row.player for row in rows]


def test_one_tap_starts_a_first_game_against_the_suggested_level(tab):
    form = new_form(tab, "enclosures")
    view = form.view
    assert (chosen(view.against), view.level, view.levels[0].label) == (["Computer"], "auto", "Level 1 (suggested)")
    assert not (view.seats or view.clocks or view.groups or view.shows_match or view.folded)
    play = started(tab, form)
    assert names(play) == ["You", "Beginner"] and play.table.follows_level


def test_every_level_can_be_chosen(tab):
    form = new_form(tab)
    levels = []
    for entry in form.view.levels[1:]:
        form.set_level(entry.value)
        levels.append(started(tab, form).table.players[1].level)
    assert levels == [*range(1, 21)]


def test_the_opponent_takes_every_other_seat_and_a_mixed_table_has_no_one_level(tab):
    form = new_form(tab)
    form.set_level("8")
    form.set_player("0", "8")
    assert (form.view.level, form.view.levels[-1].label) == ("", "As seated below")
    form.set_player("1", "human")
    form.set_option("Mode", "three")
    assert (players(form.view.folded_seats), form.view.level) == (["8", "human", "8"], "8")
    form.set_against("distant")
    assert players(form.view.seats) == ["remote", "human", "remote"] and not form.view.levels
    form.set_player("0", "auto")
    assert names(started(tab, form)) == ["Beginner", "You", "Player 3"]


def test_a_match_is_remembered_in_view_and_offered_only_to_two_sides(tab):
    form = new_form(tab)
    form.set_against("here")
    form.set_match(True)
    assert form.view.shows_match and started(tab, form).table.game.tags["Match"] == "game 1"
    form = new_form(tab)
    form.set_against("computer")
    assert form.view.folded == "Match of two games"
    form.set_option("Mode", "three")
    assert not (form.view.folded or form.view.head_starts or form.view.folds_match)
    assert "Match" not in started(tab, form).table.game.tags


def test_a_friends_head_start_goes_to_no_later_opponent(tab):
    form = new_form(tab)
    form.set_against("here")
    form.set_name("1", "Bo")
    form.set_head_start("1", " 12 ")
    assert ([plain(row.side) for row in form.view.head_starts], form.view.folded) == (["Player 1", "Bo"], "Head start")
    assert started(tab, form).table.game.tags["HeadStart"] == "0 12"
    assert "HeadStart" not in started(tab, new_form(tab)).table.game.tags
    form.set_against("computer")
    assert started(tab, form).table.game.tags.keys().isdisjoint({"HeadStart", "Player2"})


def test_carried_choices_that_are_folded_away_are_named(tab):
    tab.start("", "human,club", "counterpoint", diagonals="yes", player1="Ann")
    assert plain(new_form(tab).view.folded) == "Diagonals · Ann"


def together(tab, game="counterpoint"):
    return NewGameController(tab.device, game_named(game), {}, together=True)


def test_last_sundays_four_start_again_whatever_was_played_since(tab):
    four = {"player1": "Ann", "player2": "Bob", "player4": "Di"}
    tab.start("", "human,human,club,human", "counterpoint", mode="teams", timecontrol="600+5", **four)
    tab.start("", "human,human", "counterpoint", player1="Eve", player2="Flo")
    tab.start("", "human,auto", "counterpoint")
    form = together(tab.reloaded())
    assert [plain(each.label) for each in form.view.groups] == ["Eve and Flo", "Ann, Bob and Di"]
    assert [row.name for row in form.view.seats] == ["Eve", "Flo"]
    (form := together(tab)).choose_group("1")
    assert [each.is_chosen for each in form.view.groups] == [False, True] and chosen(form.view.clocks) == ["10 min"]
    play = started(tab, form)
    assert names(play) == ["Ann", "Bob", "Club", "Di"] and play.table.game.tags["Mode"] == "teams"


def test_play_together_begins_with_people_in_every_seat_and_no_clocks(tab):
    tab.start("", "human,master", "counterpoint", diagonals="yes")
    form = together(tab)
    form.set_option("Mode", "three")
    assert (players(form.view.seats), chosen(form.view.clocks)) == (["human"] * 3, ["Off"])
    assert started(tab, form).table.game.tags.keys().isdisjoint({"TimeControl", "Diagonals"})


def test_a_forgotten_name_is_offered_nowhere(tab):
    for game in ("enclosures", "counterpoint"):
        tab.start("", "human,human", game, player1="Ann", player2="Bob")
    (form := together(tab)).forget("Bob")
    for view in (form.view, together(tab).view, together(tab, "enclosures").view):
        assert [row.name for row in view.seats] == ["Ann", ""]
        assert [each.name for each in view.remembered] == [plain(each.label) for each in view.groups] == ["Ann"]


@pytest.mark.parametrize(("against", "tag"), [("here", "300+3"), ("computer", None), ("distant", None)])
def test_clocks_are_only_for_a_game_at_one_device(tab, against, tag):
    form = together(tab)
    form.set_clock("300+3")
    assert form.view.clocks[0].help == "Each side has 5 minutes. A move adds 3 seconds."
    form.set_against(against)
    assert bool(form.view.clocks) == bool(tag) and started(tab, form).table.game.tags.get("TimeControl") == tag


@pytest.mark.parametrize(
    ("points", "reason"), [("3 4", "from 0 to 50"), ("-1", "from 0 to 50"), ("30", "below the target")]
)
def test_a_bad_head_start_is_refused_and_stays_to_be_mended(tab, points, reason):
    form = new_form(tab)
    form.set_option("preset", "Short game")
    form.set_head_start("0", points)
    form.start()
    assert reason in form.view.error and form.view.head_starts[0].points == points


def test_three_and_four_preselect_the_short_game_and_say_why(tab):
    form = new_form(tab)
    assert chosen(form.view.rules[1:]) == ["Diary’s game"]
    form.set_level("club")
    form.set_option("Mode", "four")
    assert chosen(form.view.rules[1:]) == ["Short game"] and "25 turns" in form.view.rules[1].help
    play = started(tab, form)
    assert {"Rounds": "25", "QuietOpening": "yes"}.items() <= play.table.game.tags.items()
    assert names(play) == ["You", "Computer 2", "Computer 3", "Computer 4"]


def test_the_form_remembers_the_last_game(tab):
    form = new_form(tab)
    form.set_option("preset", "Short game")
    form.set_player("1", "human")
    form.set_name("1", " Bo ")
    assert started(tab, form).table.game.tags["Target"] == "20"
    view = new_form(tab).view
    assert (chosen(view.rules[1:]), view.seats[1].name, view.seats[1].has_name) == (["Short game"], "Bo", True)


def test_a_name_that_was_typed_is_not_given_to_the_computer(tab):
    form = new_form(tab)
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
def test_a_bad_address_shows_the_form_with_the_reason(tab, game, query, reason):
    form = new_form(tab, game, **query)
    assert reason in form.view.error and tab.address == "#/"
    assert started(tab, form).view.title == game.title()


def test_a_good_deal_in_a_bad_address_is_kept(tab):
    assert started(tab, new_form(tab, deal=DEAL, players="human")).table.game.tags["Deal"] == DEAL


def test_a_bad_number_is_refused_and_the_other_choices_stay(tab):
    form = new_form(tab)
    form.set_option("Mode", "teams")
    form.set_option("Target", "3")
    form.start()
    assert "from 5 to 200" in form.view.error and chosen(form.view.rules[:1]) == ["Teams"]


def test_changing_the_table_keeps_an_option_that_no_preset_sets(tab):
    form = new_form(tab)
    form.set_option("Diagonals", "yes")
    assert form.view.rules[1].help == "Your own rules, as set under More options."
    form.set_option("Mode", "three")
    assert {"Mode": "three", "Rounds": "25", "Diagonals": "yes"}.items() <= started(tab, form).table.game.tags.items()
