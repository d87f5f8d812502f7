"""Texts in the forms that chess tools write."""

import json
from itertools import product
from pathlib import Path

import pytest

from diarygames import RecordError, load, load_all

CASES = json.loads((Path(__file__).parent / "cases" / "records.json").read_bytes())["cases"]
GAME = '[Game "Enclosures"]'
GAPS = [" ", "\n", "\n\n"]


def moves_of(game):
    return " ".join(map(str, game.moves))


def body(text):
    [study] = load_all(text)
    return " ".join(study.dump().partition("\n\n")[2].split())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_a_recorded_case(case):
    for study, expected in zip(load_all(case["text"]), case["games"], strict=True):
        tags = expected.get("tags", {})
        assert moves_of(study.game) == expected["moves"]
        assert {name: study.game.tags.get(name) for name in tags} == tags
        assert study.root.comment == expected.get("comment", "")
    if len(case["games"]) == 1 and "(" not in case["text"]:
        assert load(case["text"]) == study.game


@pytest.mark.parametrize("result", ["1-0", "*", "Green wins"])
@pytest.mark.parametrize("moves", ["c4-c8", ""])
def test_the_tags_after_a_result_are_the_next_games_however_they_are_spaced(moves, result):
    for one, two, three in product(GAPS, repeat=3):
        first, second = load_all(f'{GAME} {moves} {result}{one}[Event "Two"]{two}[Size "8"]{three}{GAME}')
        assert first.game.tags == {"Game": "Enclosures"}
        assert second.game.tags == {"Game": "Enclosures", "Size": "8", "Event": "Two"}


@pytest.mark.parametrize(("before", "after"), [*product(range(3), repeat=2)])
def test_without_a_result_two_games_part_at_the_widest_gap(before, after):
    first, second = load_all(f'{GAME} c4-c8{GAPS[before]}[Note "x"]{GAPS[after]}{GAME}')
    assert ("Note" in first.game.tags, "Note" in second.game.tags) == (before < after, before >= after)


@pytest.mark.parametrize("result", ["", " 1-0"])
@pytest.mark.parametrize(("before", "after"), [*product(range(3), repeat=2)])
def test_a_resignation_after_the_moves_stays_unless_it_is_nearer_the_next_game(result, before, after):
    first, second = load_all(f'{GAME} c4-c8{result}{GAPS[before]}[Resigned "2"]{GAPS[after]}{GAME}')
    assert (bool(first.game.result), bool(second.game.result)) == (before <= after, before > after)


@pytest.mark.parametrize(
    ("between", "last_moves", "next_games"),
    [
        (" 1-0 {a}\n\n{b}\n", "a", "b"),
        (" 1-0 {b} ", "", "b"),
        (" *\n{b}\n\n", "", "b"),
        (" 1-0\n\n{b}\nThe return game\n", "", "b"),
        (" 1-0\n\n; b\n% [Size 8] c4-c8 a6-e6\n", "", "b"),
        ("\n{a}\n", "a", ""),
        (" (c4-c7 1-0)\n{a}\n", "a", ""),
    ],
)
def test_a_comment_between_two_games_goes_to_one_of_them(between, last_moves, next_games):
    first, second = load_all(f"{GAME} c4-c8{between}{GAME}")
    assert (first.root.children[0].comment, second.root.comment) == (last_moves, next_games)


@pytest.mark.parametrize(
    "remark", ["better than c4-c7", "2 points (or {so)", '"bold"', "好棋", "a draw offer", "well-known", "Green wins"]
)
def test_a_study_keeps_the_words_after_a_semicolon(remark):
    text = f"{GAME} c4-c8 ; {remark}\na6-e6"
    assert load_all(text)[0].root.children[0].comment == remark
    assert moves_of(load(text)) == "c4-c8 a6-e6"


@pytest.mark.parametrize("moves", ["c4-c8; 2. A6 e6;", "c4-c8;a6e6; 1-0", "c4-c8; {} a6-e6", "c4-c8;\na6-e6"])
def test_a_semicolon_before_anything_else_hides_no_move(moves):
    assert body(f"{GAME}; {moves}") == "c4-c8 a6-e6"


@pytest.mark.parametrize("slip", ["ab-e6", "a6-e", "a6-e6 oops", "% a6-e6"])
def test_a_mistyped_move_after_a_semicolon_is_refused(slip):
    with pytest.raises(RecordError, match="is not a move"):
        load(f"{GAME} c4-c8; {slip}; c8-e8")


def test_comment_lines_above_the_tags_may_mention_tags_and_moves():
    text = f'% [Size "8"]\n; try [Size "10"] c2-c4 c3-c5\n{GAME}\n> % quoted\nc4-c8'
    assert load(text).dump() == f"{GAME}\n\nc4-c8\n"


@pytest.mark.parametrize("symbol", [*"=±∓⩲⩱∞□‼⁇⁉⁈+#", "+-", "-+", "+/-", "−/+", "+=", "=/∞", "$14"])
@pytest.mark.parametrize("gap", ["", " "])
def test_a_symbol_of_judgement_is_passed_over(symbol, gap):
    assert body(f"{GAME} c4-c8{gap}{symbol} (c4-c7{gap}{symbol}) a6-e6") == "c4-c8 (c4-c7) a6-e6"
    assert moves_of(load(f"{GAME} c4-c8{gap}{symbol} a6-e6")) == "c4-c8 a6-e6"


@pytest.mark.parametrize("result", ["1-0", "1/2-1/2", "*", "Green wins", "(0-1)"])
def test_a_result_inside_a_variation_ends_only_that_variation(result):
    assert body(f"{GAME} c4-c8 (c4-c7 {result}) a6-e6") == "c4-c8 (c4-c7) a6-e6"


def test_a_move_after_a_result_inside_a_variation_is_refused():
    with pytest.raises(RecordError, match='"1-0" is not a move'):
        load_all(f"{GAME} c4-c8 (c4-c7 1-0 a6-e6)")
