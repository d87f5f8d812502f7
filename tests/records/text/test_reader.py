import re
import unicodedata
from random import Random

import pytest

from diarygames import RecordError, load, load_all

TAGS = '[Game "Enclosures"]\n[Size "10"]\n[Player1 "Zoë O’Neil"]\n\n'
CLEAN = TAGS + "c4-c8 a6-e6 c8-c10 e6-e9\n"
COUNTERPOINT = '[Game "Counterpoint"]\n[Deal "BBRYR/PPPYB/RGGBP/GRYPR/GYBYG"]\n'


def curled(text, quotes="“”"):
    return re.sub('"(.*)"', rf"{quotes[0]}\1{quotes[1]}", text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_a_file_loads_however_it_was_saved(encoding, line_end):
    assert load(curled(CLEAN).replace("8-", "8–").replace("\n", line_end).encode(encoding)).dump() == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("title", ["Наша игра", "一局", "— środa", "🎲"])
def test_a_title_in_any_script_does_not_hide_the_encoding(encoding, title):
    assert load(f"{title}\n{CLEAN}".encode(encoding)).dump() == CLEAN


@pytest.mark.parametrize(
    "record",
    [
        "\ufeff" + CLEAN,
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        bytearray(CLEAN.encode()),
        CLEAN + "\x1a",
        CLEAN.replace("\n", " "),
        CLEAN.replace("\n", ""),
        CLEAN.replace("\n", "\u2028"),
        CLEAN.replace("\n", " \t\n\n  "),
        CLEAN.replace('e "', 'e\xa0"').replace("8 ", "8\xa0"),
        CLEAN.upper().replace("ZOË O’NEIL", "Zoë O’Neil"),
        CLEAN.lower().replace("zoë o’neil", "Zoë O’Neil"),
        *(curled(CLEAN, quotes) for quotes in ("„“", "””", '“"', "«»", "''", "‘’", ("", ""))),
        CLEAN.replace("[", "[ ").replace("]", " ]"),
        CLEAN.replace(' "', ': "'),
        CLEAN.replace(' "', '"'),
        CLEAN.replace('"10"', '" 10 "'),
        '[Size "10"]\n' + CLEAN,
        "[Size 10]\n" + CLEAN.replace('[Size "10"]\n', ""),
        CLEAN.replace('[Size "10"]', "") + '[Size "10"]',
        CLEAN + '[Stopped "no"]',
        "Our game on Sunday\n" + CLEAN,
        "Re: [games] Ann's 3-1 win :-{\n=====\n\n" + CLEAN,
        "# How I won with c8-c10\n" + CLEAN,
        "Stopped early\n" + CLEAN,
        '{first we tried [Size "8"] and c2-c4}\n' + CLEAN,
        "On Sunday, Ann <ann@example.org> wrote:\n" + "".join(f"> {line}\n" for line in CLEAN.splitlines()),
        "".join(f">> > {line}\n" for line in CLEAN.splitlines()),
        f"```\n{CLEAN}```",
    ],
)
def test_a_record_as_people_write_it_loads_like_the_clean_one(record):
    assert load(record).dump() == CLEAN


@pytest.mark.parametrize(
    "moves",
    [
        "c4–c8 a6—e6 c8−c10 e6‑e9",
        "c4 - c8 a6 -e6 c8- c10 e6 -- e9",
        "c4c8 a6e6 c8c10 e6e9",
        "c4 c8\na6 e6\nc8 c10\ne6 e9",
        "c8-c4 e6-a6 c10-c8 e9-e6",
        "1. c4-c8 a6-e6 2. c8-c10 e6-e9",
        "1.c4-c8 1...a6-e6 2.c8c10 2… e6-e9 3.",
        "1) c4-c8\n2: a6-e6\n3\tc8-c10\n4 - e6-e9",
        "c4-c8, a6-e6,c8-c10; e6-e9.",
        "- c4-c8\n- a6-e6\n* c8-c10\n• e6-e9",
        "c4-c8! a6-e6?! c8-c10 e6-e9",
        'c4-c8{or c4-c7} a6-e6 {two\nlines, [Size "8"]} c8-c10 e6-e9 {}',
        "> c4-c8 a6-\n> e6 c8-c10 e6-e9",
        "c4-c8\u200b a6-e6 c8-c10 e6-e9",
        "c4-c8\u200ba6-e6\u200b\u200ec8-c10 e6-e9",
        "\u202ac4-c8\u202c \u2066a6-e6\u2069 c8-c10\u202c e6-e9 \u202a1-0\u202c",
    ],
)
def test_moves_as_people_write_them_load_like_the_clean_ones(moves):
    assert load(TAGS + moves).dump() == CLEAN


@pytest.mark.parametrize(
    "mark", "\xad\u061c\u200b\u200e\u200f\u202a\u202c\u2060\u2068\ufe0f\ufeff", ids=unicodedata.name
)
def test_an_invisible_character_changes_nothing_wherever_it_stands_outside_a_name(mark):
    name = range(CLEAN.index("Zoë"), CLEAN.index("Neil") + len('Neil"'))
    for at in range(len(CLEAN) + 1):
        record = CLEAN[:at] + mark + CLEAN[at:]
        assert load(record) == load(CLEAN).tagged({"Player1": record.split('"')[5] if at in name else "Zoë O’Neil"})


@pytest.mark.parametrize("space", "\xa0\u2003\u2009\u202f\u3000", ids=unicodedata.name)
def test_any_kind_of_space_is_a_space(space):
    record = '[ Game "Enclosures" ] [Size " 10 " ] [Player1 "Ann" ] 1. c4 - c8 1 - 0'
    assert load(record.replace(" ", space)).dump() == '[Game "Enclosures"]\n[Size "10"]\n[Player1 "Ann"]\n\nc4-c8\n'


@pytest.mark.parametrize(
    "name", ["\u200fשרה\u200f", "علی\u200cرضا", "👩\u200d🔬❤\ufe0f", "Ann\xa0Lee", "1\u200ba1", "\u200e"]
)
@pytest.mark.parametrize("form", ['"{}"', '\u200e"{}"\u202c\xa0', "“{}”"])
def test_a_name_keeps_its_invisible_characters(form, name):
    game = load(f'\u200e[Game "Enclosures"]\u200e [Player1 {form.format(name)}] [Player2 "Bob"] c4-c8\u202c')
    assert game.tags == {"Game": "Enclosures", "Player1": name, "Player2": "Bob"}


@pytest.mark.parametrize("result", ["*", "\n\n*\n\n", "\n*", "1-0", "Draw\n"])
@pytest.mark.parametrize("moves", ["", "c4-c8"])
def test_a_game_with_no_moves_ends_at_its_result(result, moves):
    with pytest.raises(RecordError, match="A second Game tag begins another game"):
        load(f'[Game "Enclosures"] [Size "8"] {result} [Game "Enclosures"] {moves}')


@pytest.mark.parametrize(
    "tags",
    [
        '[Game "Enclosures"] [Size "8"] [Game "Enclosures"]',
        '[Game "Enclosures"] [Size "8"] {*} [Game "Enclosures"]',
        '[Size "8"] * [Game "Enclosures"]',
        '* [Game "Enclosures"]\n* [Size "8"]\n* [Game "Enclosures"]\n*',
        '*[Game "Enclosures"]* [Size "8"] [Game "Enclosures"]',
    ],
)
def test_a_repeated_game_tag_or_a_bullet_begins_no_second_game(tags):
    assert load(f"{tags} c4-c8").dump() == '[Game "Enclosures"]\n[Size "8"]\n\nc4-c8\n'


@pytest.mark.parametrize(
    "result",
    [
        *("1-0", "0–1", "1/2-1/2", "½-½", "0.5-0.5", "*", "12 - 7", "5:3", "(5-3-2)", "1-0 {after e6-e9}"),
        *("Draw", "Green wins 5-3", "Result: 1-0", "Red resigns.", "Score: 0-0\nZoë won!"),
    ],
)
def test_a_result_after_the_moves_is_ignored(result):
    assert load(CLEAN + result).dump() == load(f"{CLEAN.strip()} {result}").dump() == CLEAN


@pytest.mark.parametrize(
    ("record", "refusal"),
    [
        ("", "The record is empty."),
        ("c4-c8 a6-e6", "The record has no Game tag."),
        ("{\\rtf1 " + CLEAN + "}", "This is not a game, but a document"),
        (CLEAN.encode("utf-16")[:-1], "The file begins as UTF-16 text, but is damaged or cut short."),
        ('\n[Game "Chess"]', 'Line 2: Game must be Enclosures or Counterpoint, not "Chess".'),
        ('[Game "Counterpoint"]', "A game of Counterpoint needs a Deal tag."),
        (CLEAN + "c4-d5", "Line 6, move 5 (c4-d5): A line is straight"),
        (CLEAN.replace("\n", "\r\n") + "{a\rb} c4-d5", "Line 7, move 5 (c4-d5): A line is straight"),
        (COUNTERPOINT + '[Rounds "1"] d2-d4 b2-c3\na1-a2', "Line 4, move 3 (a1-a2): The game is over."),
        (COUNTERPOINT.replace("BBR", "BB"), "Line 2: Deal must be 5 rows of 5 letters"),
        (COUNTERPOINT + '[target "201"]', 'Line 3: Target must be a whole number from 5 to 200, not "201".'),
        (COUNTERPOINT + f'[Target "{"9" * 5000}"]', "Line 3: Target must be a whole number from 5 to 200"),
        (COUNTERPOINT + '[Diagonals "maybe"]', 'Line 3: Diagonals must be no or yes, not "maybe".'),
        (TAGS + '[Szie "8\u202c"]', 'Line 5: "Szie" is not a tag of this game.'),
        ("\u200e\n" * 9 + CLEAN + "c4\u202c", 'Line 15, move 5: "c4" is not a move.'),
        (TAGS + '[SIZE "8"]', 'Line 5: Size is given twice, as "10" and as "8".'),
        (TAGS + '[Player1 "Bob"]', 'Line 5: Player1 is given twice, as "Zoë O’Neil" and as "Bob".'),
        (TAGS + '[Note "a"] [note "b"]', 'Line 5: Note is given twice, as "a" and as "b".'),
        (TAGS + '[Game "Counterpoint"]', 'Line 5: Game is given twice, as "Enclosures" and as "Counterpoint".'),
        (CLEAN + CLEAN, "Line 6: A second Game tag begins another game."),
        (CLEAN + '[Resigned "3"]', 'Line 6: Resigned must be a whole number from 1 to 2, not "3".'),
        (CLEAN + '[Resigned "0"]', 'Line 6: Resigned must be a whole number from 1 to 2, not "0".'),
        (CLEAN + '[Resigned ""]', 'Line 6: Resigned must be a whole number from 1 to 2, not "".'),
        (CLEAN + '[Stopped "1"]', 'Line 6: Stopped must be no or yes, not "1".'),
        (CLEAN + '[Resigned "1"]\n[Stopped "yes"]', "Line 7: A game cannot be both Resigned and Stopped."),
        (TAGS + '[Player2 "Bob', 'Line 5: "[Player2 "Bob" is not a whole tag.'),
        ('Size: 8\n[Game "Enclosures"]', 'Line 1: This looks like a tag. Write it as [Size "8"].'),
        ('Size "8"]\n[Game "Enclosures"]', 'Line 1: This looks like a tag. Write it as [Size "8"].'),
    ],
)
def test_what_is_wrong_is_refused_with_its_line_and_cause(record, refusal):
    with pytest.raises(RecordError) as error:
        load(record)
    assert str(error.value).startswith(refusal)


@pytest.mark.parametrize(
    ("record", "refusal"),
    [
        *((CLEAN + move, f'Line 6, move 5: "{move}" is not a move.') for move in ("c4", "c4-", "c4-4", "4c-1c")),
        *((CLEAN + move, f'Line 6, move 5: "{move}" is not a move.') for move in ("c4-c1-a1", "c4-c100", "(c4-c1)")),
        (CLEAN + "pass", 'Line 6, move 5: "pass" is not a move.'),
        (CLEAN + "c4-cl 1-0", 'Line 6, move 5: "c4-cl" is not a move.'),
        (CLEAN + "4-1\nc4-c1", 'Line 6, move 5: "4-1" is not a move.'),
        (CLEAN + "1-0 c4-c1", 'Line 6, move 5: "1-0" is not a move.'),
        (CLEAN + "Green wins with c4-c1", 'Line 6, move 5: "Green" is not a move.'),
        (CLEAN + "{good c4-c1", "Line 6: This comment is not closed."),
        (CLEAN + "{good c4-c1 {bad}", "Line 6: This comment is not closed."),
        (CLEAN + "[c4-c1]", 'Line 6: "[c4-c1]" is not a whole tag.'),
        (CLEAN + "[then c4-c1]", 'Line 6: "[then c4-c1]" is not a whole tag.'),
        (CLEAN + '[Note "x] c4-c1 [Site "y"]', 'Line 6: "[Note "x] c4-c1 [Site "y"]" is not a whole tag.'),
        ("c4-c8 a6-e6\n" + TAGS, 'Line 1: The move "c4-c8" stands above the tags.'),
        ("Sunday\n1. c4-c8\n" + TAGS + "a6-e6", 'Line 2: The move "c4-c8" stands above the tags.'),
        ("Moves: c4-c8\n" + TAGS + "a6-e6", 'Line 1: The move "c4-c8" stands above the tags.'),
        ("I play c4-c8\n" + TAGS, 'Line 1: The move "c4-c8" stands above the tags.'),
    ],
)
def test_no_move_is_dropped_silently(record, refusal):
    with pytest.raises(RecordError) as error:
        load(record)
    assert str(error.value).startswith(refusal)


@pytest.mark.parametrize(
    ("tag", "meant"),
    [
        ('Diagonal "yes"', "Diagonals"),
        ('Diagnoals "YES"', "Diagonals"),
        ('Quiet "yes"', "QuietOpening"),
        ('Quiet_Opening "yes"', "QuietOpening"),
        ('Quiet Opening "yes"', "QuietOpening"),
        ('QuiteOpenning "yes"', "QuietOpening"),
        ('Traget "30"', "Target"),
        ('TargetScore "30"', "Target"),
        ('GameMode "three"', "Mode"),
        ('Ronds "25"', "Rounds"),
        ('Resign "1"', "Resigned"),
        ('Stop "yes"', "Stopped"),
    ],
)
def test_a_near_miss_of_a_rule_tag_is_refused_when_its_value_fits(tag, meant):
    with pytest.raises(RecordError, match=rf"^Line 3: .* Did you mean {meant}\?"):
        load(f"{COUNTERPOINT}[{tag}]")


def test_a_misspelt_deal_is_named_rather_than_missed():
    with pytest.raises(RecordError, match=r"^Line 2: .* Did you mean Deal\?"):
        load(COUNTERPOINT.replace("Deal", "Dael"))


@pytest.mark.parametrize(
    "tag",
    [
        *('Site "8"', 'Round "3"', 'Result "1-0"', 'Diagonal "perhaps"', 'Model "T"', 'Name "Enclosures"'),
        *('X-Tool_2 ""', 'Größe "8"', 'Note "c4-c8 {a} [b] “c” \\"d\\" \\\\"', 'Note "  two  spaces "'),
    ],
)
@pytest.mark.parametrize("head", ['[Game "Enclosures"]\n', COUNTERPOINT], ids=["enclosures", "counterpoint"])
def test_an_unknown_tag_survives(head, tag):
    assert load(f"{head}[{tag}]").dump() == f"{head}[{tag}]\n"


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ('"Ann "Ace" Lee"', 'Ann "Ace" Lee'),
        ("“Ann “Ace” Lee”", "Ann “Ace” Lee"),
        ("“Ann [2]”", "Ann [2]"),
        (r'"C:\new\table"', r"C:\new\table"),
        (r'"C:\games\"', "C:\\games\\"),
        (r'"a\u000ab\\u000a"', "a\nb\\u000a"),
    ],
)
def test_a_value_is_read_as_it_was_meant(written, value):
    assert load(f"{TAGS}[Player2 {written}]").tags["Player2"] == value


@pytest.mark.parametrize("none", ["none", ""])
def test_rounds_may_be_given_as_none(none):
    assert load(f'{COUNTERPOINT}[Rounds "{none}"]') == load(COUNTERPOINT)


def test_the_moves_decide_a_game_that_they_finish():
    assert load(COUNTERPOINT + '[Rounds "1"] [Resigned "1"] d2-d4 b2-c3').result.reason == "Everyone has had 1 turn."


@pytest.mark.parametrize(
    "start",
    [b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff\xe0", b"GIF89a", b"\0\0\0 ftypheic", b"\xff\xfe", b"PK\3\4", b"%PDF-"],
)
@pytest.mark.parametrize("size", [2_000, 3_000_000])
def test_a_picture_or_another_binary_file_is_not_a_game_whatever_its_size(start, size):
    for read in (load, load_all):
        with pytest.raises(RecordError, match=r"^This is not a game"):
            read(start + b'[Size "9"] {' + Random(0).randbytes(size))


@pytest.mark.parametrize("thing", [None, 7, ["c4-c8"]])
def test_only_text_and_bytes_are_records(thing):
    with pytest.raises(TypeError, match="A record is text or bytes"):
        load(thing)
