import json
import pickle
import zlib
from pathlib import Path

import pytest

from diarygames import Move, RecordError, load, load_all
from diarygames.records.link import base62, game_link, study_link
from diarygames.records.link.reader import linked
from diarygames.records.link.study_link import SharedStudy

TAGS = '[Game "Enclosures"]\n[Player1 "Zoë"]\n\n'
CLEAN = TAGS + "{A trap.} c4-c8 a6-e6 {Long,\nbut é.}\n  (b5-d5 c8-f8\n    (c4-f4 {Also.}))\n  (b7-d7)\nc8-e8\n"
OTHER = '[Game "Enclosures"]\n[Size "8"]\n\nc2-c5\n'
CHIPS = '[Game "Counterpoint"]\n[Deal "RRRRY/YGBPR/GBPYG/BPYGB/PYGBP"]\n\n'
LINKS = Path(__file__).parents[1] / "link"
SENT = [each for version in "45" for each in json.loads((LINKS / f"links_v{version}.json").read_bytes())]


def read(text):
    [study] = load_all(text)
    return study


def outline(node):
    return (str(node.move), node.comment, *map(outline, node.children))


def moves(text):
    return [Move.parse(move) for move in text.split()]


def link_to(study, at=0):
    return study_link.write(SharedStudy.of(study, at))


def body(study):
    return " ".join(study.dump().partition("\n\n")[2].split())


def test_a_variation_replaces_the_move_before_it_and_a_comment_follows_its_move():
    study = read(CLEAN)
    first = ("a6-e6", "Long,\nbut é.", ("c8-e8", ""))
    second = ("b5-d5", "", ("c8-f8", ""), ("c4-f4", "Also."))
    assert outline(study.root) == ("None", "A trap.", ("c4-c8", "", first, second, ("b7-d7", "")))
    assert study.game == load(TAGS + "c4-c8 a6-e6 c8-e8") and study.dump() == CLEAN
    assert study.root.children[0].children[2].state == load(TAGS + "c4-c8 b7-d7").state
    assert study.root.children == study.root.children and pickle.loads(pickle.dumps(study.game)) == study.game


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("-", "–").encode("utf-8-sig"),
        "".join(f"> {line}\n" for line in CLEAN.splitlines()),
        "Our study\n" + CLEAN + "*",
        CLEAN.replace("(b5-d5", "( 2... B5D5!? $5").replace("c8-e8", "3. c8-e8 (Green wins)"),
        CLEAN.replace("(c4-f4 {Also.})", "({Also.} c4-f4)"),
        CLEAN.replace("{A trap.}", "{ A } {trap.} {}"),
        "{A trap.}\n" + CLEAN.replace("{A trap.}", ""),
    ],
    ids=range(8),
)
def test_a_study_is_read_as_people_write_it(text):
    assert read(text).dump() == CLEAN


@pytest.mark.parametrize("gap", ["", "\n", "\n1-0\n\n", "\nThe second game\n", "\n-----\n"])
def test_a_text_may_hold_several_games(gap):
    assert [each.dump() for each in load_all(gap.join([CLEAN, OTHER, CHIPS]))] == [CLEAN, OTHER, CHIPS[:-1]]


def test_tags_above_a_game_tag_go_with_it():
    first, second = load_all(OTHER + '\n[Event "Two"]\n[Game "Enclosures"]')
    assert (first.dump(), second.game.tags["Event"]) == (OTHER, "Two")


def test_load_drops_comments_and_refuses_variations_and_a_second_game():
    commented = read(OTHER + "{Good.}")
    assert load(commented.dump()).dump() == load(link_to(commented)).dump() == OTHER
    for text, cause in [(CLEAN, "variation"), (link_to(read(CLEAN)), "variation"), (OTHER * 2, "second")]:
        with pytest.raises(RecordError, match=cause):
            load(text)


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        (TAGS + "c4-c8\n(c4-c7", "Line 5: This variation is not closed"),
        (TAGS + "c4-c8 (c4-c7\n" + OTHER, "Line 4: This variation is not closed"),
        (TAGS + "c4-c8)", "Line 4: This . closes no variation"),
        (TAGS + "(c4-c8)", "must follow the move that it replaces"),
        (TAGS + "c4-c8 ({why})", "This variation has no move"),
        (TAGS + "c4-c8 (see below)", "Put remarks in|put remarks in"),
        (TAGS + "c4-c8 {open", "This comment is not closed"),
        (TAGS + "c4-c8 a6-e6\n(a1-e1)", r"Line 5, move 2 \(a1-e1\)"),
        (OTHER + OTHER.replace('"8"', '"9"'), "Line 6: Size must be"),
        ("", "empty"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_fault_is_refused_with_its_line_and_its_cause(text, refusal):
    with pytest.raises(RecordError, match=refusal):
        load_all(text)


def test_the_deepest_study_reads_back_and_goes_in_a_link():
    study = read(CHIPS + "a4-a5" + " (a4-a5 a1-a2 (a1-a2 a4-a5" * 50 + ")" * 100)
    assert study.variations == 100 and read(study.dump()) == study
    assert read(link_to(study)).game == study.game


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (CHIPS + "a1-a1" + " (a1-a1" * 101, "at most 100 deep"),
        (CHIPS + "a1-a1" + " (a1-a1)" * 20_000, "at most 20,000 moves"),
        ('[Game "Enclosures"] a1-a1\n' * 2001, "at most 2,000 games"),
        (CHIPS + "a1-a1 {" + "x" * 1_000_000 + "}", "at most 1 MB"),
    ],
    ids=["depth", "moves", "games", "bytes"],
)
def test_a_text_past_a_limit_is_refused_before_a_move_is_played(text, limit):
    with pytest.raises(RecordError, match=limit):
        load_all(text)


def test_a_line_longer_than_pythons_stack_is_read_and_sent():
    study = read(CHIPS + "a4-a5 a1-a2 " * 600 + "{The end.}")
    sent, shared = linked(link_to(study, 1200))
    assert (sent, sent.entries[shared.at].number) == (study, 1200)


@pytest.mark.parametrize("sent", SENT, ids=lambda sent: sent["about"])
def test_a_link_that_was_sent_opens_for_ever_at_its_move(sent):
    study, shared = linked(f"Look: https://example.org/#/link/{sent['link']}.")
    assert (study.dump(), str(shared.document.study().entries[shared.at].move)) == (sent["study"], sent["at"])
    assert load_all(sent["link"]) == (study,)


def test_the_link_to_a_game_is_a_study_too():
    assert read(load(OTHER).link()).dump() == OTHER


def test_a_short_link_cannot_unpack_to_more_than_the_limit():
    squeezed = zlib.compress(b"{" + b"x" * 5_000_000 + b"}", 9, -15)
    notes = "0" + base62.count(len(squeezed)) + base62.packed(squeezed, 256)
    with pytest.raises(RecordError, match="at most 1 MB"):
        load_all("#/link/" + game_link.sealed(notes + game_link.body_of([("Game", "Enclosures")], [], 12), "4"))


def test_nor_can_a_link_of_version_5():
    squeezed = zlib.compress(b" " * 9_000_000, 9, -15)
    with pytest.raises(RecordError, match="at most 1 MB"):
        load_all("#/link/" + game_link.sealed(base62.count(len(squeezed)) + base62.packed(squeezed, 256), "5"))
