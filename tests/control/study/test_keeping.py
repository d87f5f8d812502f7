"""Nothing in a study is lost or doubled: not by another tab, a deletion, a link, a text or an export."""

import pytest

from diarygames.control.library.games import GamesController
from diarygames.core.words import plain
from diarygames.storage.deleting import delete
from diarygames.storage.player.settings import PENCIL
from tests.control.study.studying import new_study, study_of, studying, text_of
from tests.control.tabs import Tab, listed, typed
from tests.positions import LAST_SWITCH

OPENING = "c4-c8 a6-e6 c8-f8"


def beside(tab):
    """The same study in another tab."""
    other = Tab(tab.disk)
    other.go(tab.address)
    return studying(other)


def write(study, text):
    study.ask_comment()
    study.comment(text)
    return study


def link_to(study):
    study.sharing.link()
    return study.view.share_panel.text


def texts(tab):
    """Those of every study in My games."""
    found = []
    for row in GamesController(tab.device).view.studies.rows:
        tab.go(row.address)
        found.append(text_of(studying(tab)))
    return sorted(found)


def swap(one, other):
    assert not other.paste(one.device.everything()) and not one.paste(other.device.everything())


def test_while_learning_everything_acts_on_the_position_that_is_shown(tab, clock):
    study = study_of(tab, tab.start("a2-b1 c3-e5", game="counterpoint", **LAST_SWITCH))
    clock.wait()
    study.slide(2)
    write(study, "The last move.").learn()
    view = study.view
    assert (view.main_number, view.is_at_start, view.can_delete, view.review.has_mistakes) == (0, True, False, False)
    study.show_next_mistake()
    assert study.view.drill.is_open and (study.ask_comment(), study.view.comment_title) == ("", "Comment on the start")
    study.comment("Here.")
    assert text_of(study) == "{Here.} a2-b1 c3-e5 {The last move.}" and study.view.drill.is_open
    (friend := Tab()).paste(link_to(study))
    assert listed(studying(friend)) == ""
    study.step(1)
    assert listed(study) == "a2-b1"


@pytest.mark.parametrize("is_refreshed", [False, True])
@pytest.mark.parametrize(
    ("meanwhile", "text"),
    [(lambda study: write(study, "Theirs."), "Mine. Theirs."), (lambda study: study.delete(), "Mine.")],
)
def test_an_open_comment_box_stays_with_its_move_and_replaces_only_what_it_showed(tab, meanwhile, text, is_refreshed):
    one = new_study(tab, "c4-c8 a6-e6")
    write(typed(write(one, "Before."), "c8-f8"), "Mine")
    meanwhile(beside(tab))
    if is_refreshed:
        one.refresh()
    one.comment("Mine.")
    assert text_of(one) == text_of(studying(tab)) == f"c4-c8 a6-e6 {{Before.}} c8-f8 {{{text}}}"
    assert (listed(one), one.view.comment_title) == (OPENING, "Comment on 3. c8-f8")


def test_two_moves_in_two_tabs_at_the_same_instant_are_both_kept(tab):
    one = new_study(tab, "c4-c8")
    two, tab.disk.is_lagging = beside(tab), True
    typed(one, "a6-e6"), typed(two, "b5-d5")
    assert text_of(beside(tab)) == "c4-c8 a6-e6 (b5-d5)"


@pytest.mark.parametrize("where", ["on the board", "in My games"])
def test_deleted_moves_can_be_brought_back_on_a_later_visit(tab, where):
    study = write(new_study(tab, OPENING), "Dear to me.")
    study.slide(1)
    study.delete()
    tab = tab.reloaded()
    study = studying(tab)
    assert text_of(study) == "" and study.view.can_undo
    if where == "on the board":
        study.undo()
    else:
        (row,) = (games := GamesController(tab.device)).view.deleted.rows
        assert plain(row.game) == "Moves or comments from a study of Enclosures · Green and Red"
        games.restore(row.key)
    assert texts(tab) == [OPENING + " {Dear to me.}"] and not GamesController(tab.device).view.has_trash


def test_what_was_deleted_does_not_go_in_the_link(tab):
    study = write(new_study(tab, OPENING), "A secret.")
    study.delete()
    (friend := Tab()).paste(link_to(study))
    assert texts(friend) == ["c4-c8 a6-e6"] and not any("secret" in text for text in friend.disk.items.values())


@pytest.mark.parametrize("edit", ["a good move", "Not a good move."])
def test_an_edit_outlives_the_import_of_an_older_export(tab, edit):
    study = write(new_study(tab, "c4-c8"), "Not a good move")
    export = tab.device.everything()
    write(study, edit)
    tab.paste(export)
    assert GamesController(tab.device).view.status == "You already had 1 study."
    assert texts(tab) == [f"c4-c8 {{{edit}}}"]


def test_two_devices_with_different_comments_settle_after_one_swap(tab):
    here, there = new_study(tab, "c4-c8"), Tab()
    there.paste(tab.device.everything())
    there.go(tab.address)
    write(here, "Bold."), write(studying(there), "Rash.")
    for _ in range(4):
        swap(tab, there)
        assert texts(tab) == texts(there) == ["c4-c8 {Bold. Rash.}"]


@pytest.mark.parametrize("share", [link_to, lambda study: study.session.share_as_text()], ids=["link", "text"])
@pytest.mark.parametrize("is_notes", [False, True])
def test_a_players_own_study_comes_back_as_itself_and_without_what_they_have_changed(tab, share, is_notes):
    study = study_of(tab, tab.start("c4-c8 a6-e6")) if is_notes else new_study(tab, "c4-c8 a6-e6")
    write(study, "Old wording.").slide(1)
    sent = share(typed(study, "b5-d5"))
    study.delete()
    study.slide(2)
    write(study, "New wording.")
    assert not tab.paste(sent)
    assert texts(tab) == ["c4-c8 a6-e6 {New wording.}"]


def test_a_growing_study_that_is_sent_three_times_is_one_study_with_the_friends_own_notes(tab):
    study, friend = write(new_study(tab, "c4-c8"), "A tpyo."), Tab()
    friend.paste(first := link_to(study))
    write(theirs := studying(friend), "A tpyo.").slide(0)
    write(theirs, "From Ann.")
    friend.paste(link_to(typed(write(study, "A typo."), "a6-e6")))
    friend.paste(link_to(typed(study, "c8-f8")))
    friend.paste(first)
    assert texts(friend) == ["{From Ann.} c4-c8 {A typo.} a6-e6 c8-f8"]


def test_what_a_friend_has_changed_in_a_study_can_be_brought_back(tab):
    (friend := Tab()).paste(link_to(write(new_study(tab, "c4-c8"), "Mine.")))
    tab.paste(link_to(write(studying(friend), "Theirs.")))
    study = studying(tab)
    assert text_of(study) == "c4-c8 {Theirs.}"
    study.undo()
    assert text_of(study) == "c4-c8 {Mine. Theirs.}"


def test_a_deleted_study_comes_back_whole_with_its_link(tab):
    link = link_to(write(new_study(tab, OPENING), "Hm."))
    (games := GamesController(tab.device)).delete(games.view.studies.rows[0].id)
    tab.paste(link)
    assert texts(tab) == [OPENING + " {Hm.}"]


def test_a_text_that_is_pasted_twice_changes_nothing(tab):
    text = '[Game "Enclosures"] c4-c8 a6-e6 (a6-e6 {alt} c8-f8) c8-e8'
    tab.paste(text)
    before = dict(tab.disk.items)
    tab.paste(text)
    assert tab.disk.items == before and texts(tab) == ["c4-c8 a6-e6 {alt} c8-e8 (c8-f8)"]


def test_promoting_a_variation_and_then_the_old_line_gives_the_study_as_it_was(tab):
    tab.paste('[Game "Enclosures"] [Resigned "2"] c4-c8 a6-e6 (b5-d5) c8-e8')
    before = studying(tab).session.study
    for _ in range(2):
        study = studying(tab := tab.reloaded())
        study.slide(2)
        study.side_step(1)
        study.promote()
    assert studying(tab).session.study == before and before.game.tags["Resigned"] == "2"


def test_undoing_a_promotion_brings_the_review_back(tab, clock):
    study = new_study(tab, OPENING)
    study.toggle_analysis()
    clock.wait()
    before = study.view.review
    study.slide(1)
    typed(study, "b5-d5").promote()
    assert study.view.review.judged == 1
    study.undo()
    assert study.view.review == studying(tab.reloaded()).view.review == before and before.judged == 3


@pytest.mark.parametrize("by", ["export", "link"])
def test_notes_follow_their_line_of_a_game(tab, by):
    play, there = tab.start("c4-c8"), Tab()
    there.paste(tab.device.everything())
    there.go(tab.address)
    theirs = write(study_of(there, typed(there.playing(), "b5-d5")), "Theirs.")
    write(study_of(tab, typed(play, "a6-e6")), "Mine.")
    for _ in range(2):
        tab.paste(there.device.everything() if by == "export" else link_to(theirs))
    assert texts(tab) == ["c4-c8 a6-e6 {Mine.}", "c4-c8 b5-d5 {Theirs.}"]
    swap(tab, there)
    assert {*texts(there)} == {*texts(tab)} and text_of(study_of(tab, play)) == "c4-c8 a6-e6 {Mine.}"


def test_a_reload_returns_to_the_same_move(tab):
    study_of(tab, tab.start(OPENING)).slide(1)
    assert listed(studying(tab.reloaded())) == "c4-c8"


def test_a_study_outlasts_its_game_being_deleted_and_a_setting_changed_in_another_tab(tab):
    tab.settings.set(PENCIL, True)
    play = tab.start("c4-c8")
    study = study_of(tab, play)
    other = Tab(tab.disk)
    delete(other.device.store, f"game:{play.table.id}")
    other.settings.set(PENCIL, False)
    study.refresh()
    assert len(study.session.study.game.moves) == 1 and not tab.library.summaries()
