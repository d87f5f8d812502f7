"""Whatever goes in, nothing but studies or a RecordError comes out; and any study that can be made reads back."""

import zlib
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from diarygames import RecordError, load, load_all
from diarygames.records.link import base62, game_link, study_link
from diarygames.records.link.reader import linked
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


def changed(study, how, where, which, comment):
    at = study.order[where % len(study.order)]
    if how == "m" and (moves := study.entries[at].state.legal_moves()):
        return study.play(at, [moves[which % len(moves)]])[0]
    if how == "p" and study.fork_of(at):
        return study.promoted(at)
    return study.without(at) if how == "d" and at else study.commented(at, comment)


@settings(SEEDED, max_examples=80)
@given(st.sampled_from([GAMES[0].upto(3), GAMES[-1].upto(2), GAMES[0].upto(1).resign(0)]), CHANGES, NUMBERS)
def test_any_study_reads_back_from_its_text_and_its_link(game, changes, where):
    study = Study.of(game)
    for change in changes:
        study = changed(study, *change)
    index = where % len(study.order)
    sent, at = linked(study_link.write(study, study.order[index]))
    assert sent.order.index(at) == index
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
