import json
from pathlib import Path
from textwrap import wrap

import pytest

from diarygames import RecordError, load, new_game
from diarygames.games import catalog
from diarygames.records.link import base62
from diarygames.records.link.game_link import sealed
from diarygames.records.link.reader import from_link, from_record_or_link

SENT, SENT_2, SENT_3 = (json.loads((Path(__file__).parent / f"links_v{each}.json").read_bytes()) for each in "123")
GAME = load('[Game "Enclosures"] [Id "0mjl3k2a9x7qz"] [Player1 "Ann"] c4-c8 a6-e6 c8-f8')
DATA = GAME.link()
ADDRESS = "https://example.org/link/games/#/link/"
URL = ADDRESS + DATA
LONG_GAME = load(SENT_2[1]["record"])
SHORT_AND_LONG = pytest.mark.parametrize("game", [GAME, LONG_GAME], ids=["short", "long"])


@pytest.mark.parametrize("sent", SENT + SENT_2 + SENT_3, ids=lambda sent: sent["about"])
def test_a_link_that_was_sent_opens_for_ever(sent):
    assert from_link(sent["link"]).dump() == sent["record"]


def test_a_link_has_breaks_just_when_it_is_long():
    lengths = set()
    for letters in range(100, 350):
        game = GAME.tagged({"Note": "R" * 24 + "z" * letters})
        link = game.link()
        runs = [len(run) for run in link.split("-")]
        assert 0 < min(runs) <= max(runs) <= 200
        assert (link[0], len(runs) > 1) == ("3", sum(runs) > 200)
        assert from_record_or_link(link) == game
        lengths.add(sum(runs))
    assert {200, 201, 400, 401} <= lengths


@pytest.mark.parametrize("sent", SENT[:2], ids=lambda sent: sent["about"])
def test_seventy_moves_take_at_most_250_characters(sent):
    game = load(sent["record"])
    assert len(game.moves) == 70
    assert len(f"/link/{game.link()}") <= 250


@SHORT_AND_LONG
def test_a_link_is_found_in_whatever_was_pasted(game):
    data = game.link()
    url = ADDRESS + data
    for text in [
        data,
        f" {data}\n",
        f"/link/{data}",
        f"#/link/{data}",
        url,
        f"Your move, Bob! ({url}). See you",
        f"[{url}]({url})",
        *(f"{url}{after}" for after in ("-", "-your move", " - 2 to go", "—Ann", ",", "%E2%80%AC")),
        f"\u202a{data}\u202c\xa0",
        f"\u2068{url}\u2069",
        "\u200b".join(url),
        *("> " + "\r\n> ".join(wrap(url, width)) + "\r\n> Ann" for width in (50, 72, 250)),
        f"https://example.org/scan?url=https%3A%2F%2Fexample.org%2F%23%2Flink%2F{data}&checked=1",
    ]:
        assert from_link(text) == from_record_or_link(text) == from_record_or_link(text.encode("utf-16")) == game, text


def test_a_record_that_mentions_a_link_is_still_a_record():
    assert from_record_or_link(f'{{from {URL}}} [Game "Enclosures"] c2-c4').dump().endswith("\nc2-c4\n")


@pytest.mark.parametrize("after", ["", "…", " and that is all that I have to say about this game of ours for today"])
@SHORT_AND_LONG
def test_a_link_that_was_cut_short_anywhere_says_so(game, after):
    data = game.link()
    for length in range(len(data)):
        with pytest.raises(RecordError, match="This link was cut short"):
            from_link(f"#/link/{data[:length]}{after}")


@SHORT_AND_LONG
def test_a_link_with_any_one_character_changed_is_refused(game):
    data = game.link()
    for at, letter in enumerate(data):
        for other in set("012aZ-") - {letter}:
            with pytest.raises(RecordError, match="This link was"):
                from_link(f"#/link/{data[:at]}{other}{data[at + 1 :]}")


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("#/link/6" + DATA[1:], "made by a newer version"),
        ("9" + SENT_2[1]["link"][1:], "made by a newer version"),
        ("#/link/2" + DATA[1:], "changed on its way"),
        (SENT_2[1]["link"][:-9] + "0" * 9, "changed on its way"),
        ("3-1", "This is not a link to a game"),
        (URL.lower(), "This link was"),
        ("https://example.org/#/games", "This is not a link to a game"),
        ("Your move!", "This is not a link to a game"),
        (f"{URL}\n> #/link/{GAME.upto(2).link()}", "more than one link"),
        (f"{URL[:-9]}\n> #/link/{GAME.upto(2).link()}", "cut short"),
        (URL + " " * 2_000_000, "at most 1 MB"),
        (sealed("10A" + base62.count(25) + base62.count(20_001), "3"), "at most 20,000 moves"),
        (sealed("10A" + base62.count(25) + "1" + "00", "3"), r"Move 1 \(a1-a1\): A line joins two different points"),
        (sealed("10A" + base62.count(25) + "0" + "0", "3"), "changed on its way"),
    ],
    ids=lambda text: text[:30],
)
def test_what_is_no_good_link_is_refused_with_the_cause(text, refusal):
    with pytest.raises(RecordError, match=refusal):
        from_link(text)


def test_a_game_that_the_format_has_never_heard_of_gets_links(monkeypatch):
    known = catalog.GAMES[0]
    paper = known.options[0]._replace(tag="Paper")
    third = known._replace(name="Fences", options=(paper,), set_up=lambda tags: known.start({"Size": tags["Paper"]}))
    monkeypatch.setattr(catalog, "GAMES", (*catalog.GAMES, third))
    game = new_game("fences", paper=8).play("c2-c5")
    assert from_link(game.link()).dump() == '[Game "Fences"]\n[Paper "8"]\n\nc2-c5\n'
