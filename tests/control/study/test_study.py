"""Stepping through a study and changing it. test_study_advice.py has what the computer adds."""

import json
from random import Random

import pytest

from diarygames import load_all
from diarygames.control.base.problem import Problem
from diarygames.control.base.unsaved import UnsavedController
from diarygames.control.library.games import GamesController
from diarygames.core.words import plain
from diarygames.drawing.picture import Label
from diarygames.records.study import study as studies
from tests.control.study.studying import main_rows, new_study, study_of, studying, text_of
from tests.control.tabs import Tab, click, guide, listed, status, typed
from tests.positions import LAST_SWITCH, MIDDLE_GAME
from tests.tables import lines

OPENING = "c4-c8 a6-e6 c8-f8"
NOTED = '[Game "Enclosures"] {A trap} c4-c8 a6-e6 {<b>bold</b>} (a5-e5 c8-f8) c8-f8'


def branched(study):
    """With a5-e5 in place of the second move."""
    study.slide(1)
    return typed(study, "a5-e5")


def test_a_game_is_stepped_through_and_never_past_its_ends(tab):
    study = study_of(tab, tab.start(MIDDLE_GAME))
    for count, at, news in (
        (0, 24, "24. An enclosure"),
        (-1, 23, "23. Green"),
        (-99, 0, "The start"),
        (1, 1, "1. Green"),
    ):
        study.step(count)
        assert (study.view.main_number, len(study.board.scene.game.moves)) == (at, at)
        assert status(study).startswith(news)
    study.step(99)
    assert study.view.is_at_end and listed(study) == MIDDLE_GAME


def test_a_move_becomes_a_variation_that_is_saved_and_leaves_the_game_alone(tab):
    study = study_of(tab, tab.start(OPENING))
    study.slide(1)
    click(study, "a5", "e5")
    assert study.view.is_in_variation and [row.move for row in main_rows(study)] == OPENING.split()
    assert (text_of(studying(tab)), lines(tab.library)) == ("c4-c8 a6-e6 (a5-e5) c8-f8", [OPENING])


def test_a_move_past_the_end_of_a_game_is_a_variation_too(tab):
    study = typed(study_of(tab, tab.start(OPENING)), "e6-e2")
    assert (text_of(study), lines(tab.library)) == (f"{OPENING} (c8-f8 e6-e2)", [OPENING])


def test_keys_go_between_variations_and_back_to_the_main_line(tab):
    study = typed(branched(new_study(tab, OPENING)), "c8-g8")
    study.side_step(1)
    assert listed(study) == "c4-c8 a6-e6"
    study.side_step(-1)
    study.step(99)
    assert listed(study) == "c4-c8 a5-e5 c8-g8"
    study.leave_variation()
    assert (listed(study), guide(study)) == ("c4-c8", "Next, 1 variation.")


def test_promoting_deleting_and_commenting_are_undone_in_turn(tab):
    study, texts = branched(new_study(tab, OPENING)), []
    for change in (study.promote, lambda: [study.comment(text) for text in ("s", "sa", "safe")], study.delete):
        texts.append(text_of(study))
        change()
    assert texts[1:] == ["c4-c8 a5-e5 (a6-e6 c8-f8)", "c4-c8 a5-e5 {safe} (a6-e6 c8-f8)"]
    assert text_of(studying(tab)) == OPENING
    for text in reversed(texts):
        study.undo()
        assert text_of(study) == text_of(studying(tab)) == text


def test_a_played_move_cannot_be_deleted_and_promoting_over_one_takes_a_copy(tab):
    play = tab.start(OPENING)
    study = study_of(tab, play)
    assert not study.view.can_delete
    branched(study).promote()
    assert tab.address.startswith("#/studies/") and text_of(studying(tab)) == "c4-c8 a5-e5 (a6-e6 c8-f8)"
    study.undo()
    assert tab.address.endswith("/review") and text_of(study) == "c4-c8 a6-e6 (a5-e5) c8-f8"
    assert lines(tab.library) == [OPENING]


def test_notes_stay_when_their_game_is_played_on_or_taken_back(tab):
    play = tab.start(OPENING)
    study_of(tab, play).comment("why?")
    play.refresh()
    typed(play, "e6-e2")
    assert text_of(study_of(tab, play)) == f"{OPENING} {{why?}} e6-e2"
    play.undo()
    play.undo()
    assert text_of(study_of(tab, typed(play, "c8-g8"))) == "c4-c8 a6-e6 c8-g8 (c8-f8 {why?})"


def test_two_tabs_keep_each_others_changes(tab):
    one, other = new_study(tab, OPENING), Tab(tab.disk)
    other.go(tab.address)
    two = studying(other)
    one.comment("mine")
    branched(two)
    one.refresh()
    assert text_of(one) == text_of(two) == "c4-c8 a6-e6 (a5-e5) c8-f8 {mine}"


def test_back_returns_to_the_same_move_and_an_untouched_study_is_not_stored(tab):
    study = new_study(tab, address="#/enclosures/study?size=8&moves=c2-c5,b3-d3&at=1")
    assert (listed(study), study.board.scene.game.state.size) == ("c2-c5", 8)
    study.step(1)
    tab.go("#/enclosures/rules")
    tab.back()
    assert listed(studying(tab)) == "c2-c5 b3-d3" and not tab.disk.items


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("#/enclosures/study?size=9", "Size"),
        ("#/enclosures/study?moves=c4-d5", "c4-d5"),
        ("#/enclosures/study?moves=nonsense", "nonsense"),
        ("#/enclosures/study?at=1", "no position after"),
        ("#/studies/nothing", "not saved"),
    ],
)
def test_a_bad_address_says_what_is_wrong(tab, address, reason):
    with pytest.raises(Problem, match=reason):
        new_study(tab, address=address)


def test_a_change_past_the_limits_is_refused_and_loses_nothing(tab, monkeypatch):
    study = new_study(tab, OPENING)
    study.comment("x" * 1_000_001)
    assert study.view.comment_error.endswith("at most 1 MB.")
    monkeypatch.setattr(studies, "MAX_MOVES", 3)
    typed(study, "e6-e2")
    assert "at most" in status(study) and text_of(studying(tab)) == OPENING


def test_play_from_here_gives_the_player_the_next_move_against_the_same_computer(tab):
    play = tab.start("c4-c8", "human,9")
    study_of(tab, play).play_on()
    table = tab.playing().table
    assert ([*map(str, table.players)], table.helped, table.id != play.table.id) == (["9", "human"], True, True)


def test_a_link_brings_the_comments_and_opens_at_the_chosen_move(tab):
    assert not tab.paste(NOTED)
    study, friend = studying(tab), Tab()
    study.step(2)
    study.side_step(1)
    study.sharing.link()
    for _ in range(2):
        assert not friend.paste(study.view.share_panel.text)
    theirs = studying(friend)
    assert (theirs.session.study, listed(theirs)) == (load_all(NOTED)[0], "c4-c8 a5-e5")
    assert [plain(row.players) for row in GamesController(friend.device).view.studies.rows] == ["A trap"]


def test_a_link_that_is_too_long_for_a_chat_offers_the_file(tab):
    study = new_study(tab, OPENING)
    study.comment(Random(0).randbytes(2000).hex())
    study.sharing.link()
    assert "too long for most chats" in study.view.share_panel.advice
    study.sharing.download()
    assert load_all(tab.downloads["Enclosures-study.txt"])[0].entries[3].comment == study.view.comment


def test_the_picture_carries_the_names_and_the_score(tab):
    study_of(tab, tab.start("c3-e5", game="counterpoint", player1="Ann", **LAST_SWITCH)).sharing.save_picture()
    ((frame, parts),) = tab.downloads.values()
    above = [part for part in parts if isinstance(part, Label) and 4.5 < part.at[1] < -frame.top]
    assert [label.text for label in above] == ["Ann", "5", "Player 2", "0"]


def test_a_pasted_record_is_a_game_and_keeps_its_comments(tab):
    tab.paste('[Game "Enclosures"] c4-c8 {central} a6-e6')
    play = tab.playing()
    assert "comments are kept" in guide(play) and text_of(study_of(tab, play)) == "c4-c8 {central} a6-e6"


def test_a_file_of_several_is_listed_and_each_can_be_deleted_and_brought_back(tab):
    tab.paste(f'{NOTED}\n\n[Game "Enclosures"] [Size "8"] c2-c5')
    games = GamesController(tab.device)
    standings = {row.standing: row.id for row in games.view.studies.rows}
    assert standings.keys() == {"3 moves · 1 variation · 2 comments", "1 move"}
    games.delete(standings["1 move"])
    assert games.view.studies.total == "1"
    games.restore(GamesController(tab.device).view.deleted.rows[0].key)
    assert {row.id for row in GamesController(tab.device).view.studies.rows} == {*standings.values()}


def test_an_import_puts_two_copies_of_a_study_together_and_only_once(tab):
    here, there = new_study(tab, OPENING), Tab()
    there.paste(tab.device.everything())
    there.go(tab.address)
    branched(studying(there))
    here.comment("mine")
    address = tab.address
    tab.paste(there.device.everything())
    once = dict(tab.disk.items)
    tab.paste(there.device.everything())
    tab.go(address)
    assert (text_of(studying(tab)), tab.disk.items) == ("c4-c8 a6-e6 (a5-e5) c8-f8 {mine}", once)


def test_a_study_that_cannot_be_stored_is_warned_of_and_exported(tab):
    tab.disk.room, unsaved = 0, UnsavedController(tab.device)
    new_study(tab, OPENING)
    assert unsaved.view.cause and not unsaved.is_safe_to_leave()
    assert ["c8-f8" in text for text in json.loads(tab.device.everything())["other"].values()] == [True]
    tab.disk.room = 10_000
    assert unsaved.is_safe_to_leave() and len(tab.disk.items) == 1


def test_a_damaged_study_is_listed_and_never_written_over(tab):
    play = tab.start(OPENING)
    tab.put({f"study:{play.table.id}": "{broken"})
    study_of(tab, play).comment("new")
    assert GamesController(tab.device).view.unreadable.rows[-1].reason == "This study is damaged."
    assert "{broken" in tab.disk.items.values()
