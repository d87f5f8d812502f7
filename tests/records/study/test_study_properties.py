"""Whatever goes in, nothing but studies or a RecordError comes out; and any study that can be made reads back."""

import json
import zlib
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from diarygames import RecordError, load, load_all
from diarygames.records.link import base62, game_link, study_link
from diarygames.records.link.reader import linked
from diarygames.records.link.study_link import SharedStudy
from diarygames.records.replica import Author
from diarygames.records.study import edits, serial
from diarygames.records.study.document import COMMENT, StudyDocument
from diarygames.records.study.study import Study
from tests.records.study.test_study import CLEAN, OTHER
from tests.records.text.test_reading_properties import GAMES, PIECES, SEEDED, VALUES, mutated

STUDY_PIECES = [*PIECES, "(", ")", "(c4-c7)", "{a}", "$1", "\n\n", '[Game "Enclosures"]', "a6-e6", "A title\n"]
NUMBERS = st.integers(0, 999)
CHANGES = st.lists(st.tuples(st.sampled_from("mmmcpd"), NUMBERS, NUMBERS, VALUES), max_size=10)
TEXTS = st.one_of(
    VALUES,
    st.binary(),
    st.lists(st.sampled_from(STUDY_PIECES)).map(lambda more: '[Game "Enclosures"] c4-c8 ' + " ".join(more)),
    st.builds(
        mutated, st.sampled_from([CLEAN + OTHER, OTHER]), st.just(STUDY_PIECES), st.randoms(use_true_random=True)
    ),
)


def read_or_refused(text):
    try:
        studies = load_all(text)
    except RecordError as error:
        assert str(error).isprintable() and len(str(error)) < 300
        return None
    assert load_all("\n".join(study.dump() for study in studies)) == studies
    return studies


def changed(document, how, where, which, comment):
    study = document.study()
    at = study.order[where % len(study.order)]
    line = study.game_at(at).moves
    if how == "m" and (moves := study.entries[at].state.legal_moves()):
        edit = edits.play(document, [*line, moves[which % len(moves)]])
    elif how == "p" and study.fork_of(at):
        edit = edits.promote(document, study.fork_of(at))
    elif how == "d" and at:
        edit = edits.delete(document, at)
    else:
        edit = edits.comment(document, line, comment, document.facts_at(abs(at), COMMENT))
    return document.edited(edit, Author())


def after(document, changes):
    for change in changes:
        document = changed(document, *change)
    return document


STARTS = st.sampled_from([GAMES[0].upto(3), GAMES[-1].upto(2), GAMES[0].upto(1).resign(0)])


@settings(SEEDED, max_examples=80)
@given(STARTS, CHANGES, NUMBERS)
def test_any_study_reads_back_from_its_text_and_its_link(game, changes, where):
    document = after(StudyDocument.of(Study.of(game)), changes)
    study = document.study()
    node = abs(study.order[where % len(study.order)])
    sent, shared = linked(study_link.write(SharedStudy("k", document, node)))
    assert shared == ("k", document, node)
    for copy in (sent, *load_all(study.dump()), *load_all(study.dump().encode("utf-16"))):
        assert copy.game == study.game
        assert [copy.entries[at][:2] + copy.entries[at][3:5] for at in copy.order] == [
            study.entries[at][:2] + study.entries[at][3:5] for at in study.order
        ]


@SEEDED
@given(TEXTS)
def test_any_text_is_read_or_refused_and_a_record_is_the_same_game_either_way(text):
    studies = read_or_refused(text)
    with suppress(RecordError):
        game = load(text)
        assert studies and studies[0].game.moves == game.moves[: len(studies[0].game.moves)]
        assert len(studies) > 1 or studies[0].game == game


@SEEDED
@given(
    st.text(".(){}a\n[", max_size=12).map(str.encode) | st.binary(), st.integers(0, 4), st.randoms(use_true_random=True)
)
def test_a_link_with_a_good_checksum_and_any_outline_is_read_or_refused(outline, at, chance):
    squeezed, game = zlib.compress(outline, 9, -15), GAMES[0].upto(outline.count(b"."))
    notes = base62.count(at) + base62.count(len(squeezed)) + base62.packed(squeezed, 256)
    body = notes + game_link.body_of(game.header, game.moves, game.state.size)
    for each in (body, mutated(body, base62.DIGITS, chance)):
        read_or_refused("#/link/" + game_link.sealed(each, "4"))


@settings(SEEDED, max_examples=60)
@given(STARTS, st.lists(CHANGES, min_size=4, max_size=4))
def test_three_copies_merge_to_one_study_in_any_order_and_keep_every_new_comment(game, changes):
    base = after(StudyDocument.of(Study.of(game)), changes[0])
    one, two, three = copies = [after(base, each) for each in changes[1:]]
    both = one.merged(two).merged(three)
    assert both == three.merged(one.merged(base)).merged(two) == both.merged(both).merged(one)
    assert both.study() == two.merged(three.merged(one)).study()
    for copy in copies:
        for fact in copy.facts.items.keys() - base.facts.items.keys():
            assert fact.kind != COMMENT or fact.text in both.study().entries[fact.node].comment


@SEEDED
@given(st.randoms(use_true_random=True))
def test_a_link_of_version_5_with_a_good_checksum_and_any_contents_is_read_or_refused(chance):
    text = json.dumps({"id": "k", **serial.write(StudyDocument.of(load_all(CLEAN)[0]), 0)})
    pieces = [*'[]{},:"01 ', "-1", "null", '"move"', '"played"', '"end"', '"order"', '"Resigned 9"', "a1-a1", "Size"]
    squeezed = zlib.compress(mutated(text, pieces, chance).encode(), 9, -15)
    read_or_refused("#/link/" + game_link.sealed(base62.count(len(squeezed)) + base62.packed(squeezed, 256), "5"))
