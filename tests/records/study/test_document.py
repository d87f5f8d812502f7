"""Editing a study, and merging copies that were edited apart."""

import pytest

from diarygames import load, load_all
from diarygames.core import Move
from diarygames.records.replica import Author
from diarygames.records.study import edits
from diarygames.records.study.document import COMMENT, StudyDocument

TAGS = '[Game "Enclosures"] '


def document(text):
    return StudyDocument.of(load_all(TAGS + text)[0])


def moves(text):
    return [*map(Move.parse, text.split())]


def body(document):
    return " ".join(document.study().dump().rpartition("]")[2].split())


def played(document, line):
    return document.edited(edits.play(document, moves(line)), Author())


def commented(document, line, text):
    replaced = document.facts_at(edits.node_after(moves(line)), COMMENT)
    return document.edited(edits.comment(document, moves(line), text, replaced), Author())


def deleted(document, line):
    return document.edited(edits.delete(document, document.study().find(moves(line))), Author())


def promoted(document, line):
    study = document.study()
    return document.edited(edits.promote(document, study.fork_of(study.find(moves(line)))), Author())


def following(document, game):
    return document.edited(edits.follow_game(document, load(TAGS + game)), Author())


def test_a_new_move_is_a_branch_and_a_known_one_is_followed():
    study = document("c4-c8 b5-d5")
    assert not edits.play(study, moves("c4-c8 b5-d5")).added
    assert body(played(study, "c4-c8 a6-e6 c8-f8")) == "c4-c8 b5-d5 (a6-e6 c8-f8)"
    assert body(played(study, "c4-c8 b5-d5 c8-f8")) == "c4-c8 b5-d5 c8-f8"


def test_a_move_that_a_text_has_twice_in_one_position_is_there_once():
    assert body(document("c4-c8 a6-e6 (a6-e6 {alt} c8-f8) c8-e8")) == "c4-c8 a6-e6 {alt} c8-e8 (c8-f8)"
    assert body(document("c4-c8 a6-e6 (a6-e6 c8-f8)")) == "c4-c8 a6-e6 (a6-e6 c8-f8)"


@pytest.mark.parametrize("study", [document('c4-c8 a6-e6 [Resigned "1"]'), following(document(""), "c4-c8 a6-e6")])
def test_a_move_after_a_game_that_was_resigned_or_played_is_a_variation(study):
    longer = played(study, "c4-c8 a6-e6 c8-f8")
    assert (body(longer), longer.study().game) == ("c4-c8 a6-e6 (a6-e6 c8-f8)", study.study().game)
    assert body(promoted(longer, "c4-c8 a6-e6 c8-f8")) == "c4-c8 a6-e6 c8-f8"
    assert longer.edited(edits.delete(longer, -longer.main_line[-1]), Author()).study() == study.study()


def test_a_variation_is_promoted_a_step_at_a_time_and_a_resignation_stays_with_its_line():
    study = document('c4-c8 a6-e6 (b5-d5 c8-f8 (c4-f4)) [Resigned "1"]')
    once = promoted(study, "c4-c8 b5-d5 c4-f4")
    assert (body(once), bool(once.study().game.result)) == ("c4-c8 a6-e6 (b5-d5 c4-f4 (c8-f8))", True)
    twice = promoted(once, "c4-c8 b5-d5 c4-f4")
    assert (body(twice), twice.study().game.result) == ("c4-c8 b5-d5 (a6-e6) c4-f4 (c8-f8)", None)
    assert promoted(twice, "c4-c8 a6-e6").study() == once.study()


def test_a_game_is_the_main_line_whatever_was_noted_before_it_was_played():
    notes = played(following(document(""), "c4-c8 b5-d5"), "c4-c8 b5-d5 c8-f8")
    assert body(following(notes, "c4-c8 b5-d5 c8-g8")) == "c4-c8 b5-d5 c8-g8 (c8-f8)"
    assert body(following(notes, "c4-c8")) == "c4-c8 (c4-c8 b5-d5 c8-f8)"
    assert body(following(deleted(notes, "c4-c8 b5-d5 c8-f8"), "c4-c8 a6-e6")) == "c4-c8 a6-e6"


@pytest.mark.parametrize("edit", ["a good move", "Not a good move!", ""])
def test_an_edited_comment_replaces_the_one_that_it_was_made_from(edit):
    old = document("c4-c8 {Not a good move}")
    new = commented(old, "c4-c8", edit)
    assert old.merged(new).study().root.children[0].comment == edit and new.merged(old) == new


def test_two_comments_are_both_kept_when_neither_replaced_the_other():
    old = document("c4-c8 {Hm.}")
    both = commented(old, "c4-c8", "Rash.").merged(commented(old, "c4-c8", "Bold."))
    assert body(both) == "c4-c8 {Bold. Rash.}"
    assert body(both.merged(commented(both, "c4-c8", "Both."))) == "c4-c8 {Both.}"


def test_a_deleted_branch_stays_deleted_unless_something_new_was_added_to_it():
    old = document("c4-c8 a6-e6 (b5-d5 {old} c8-f8)")
    cut = deleted(old, "c4-c8 b5-d5")
    assert body(cut.merged(commented(old, "c4-c8", "fine"))) == "c4-c8 {fine} a6-e6"
    assert body(cut.merged(commented(old, "c4-c8 b5-d5 c8-f8", "new"))) == "c4-c8 a6-e6 (b5-d5 c8-f8 {new})"
