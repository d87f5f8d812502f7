import json
from pathlib import Path

import pytest

from diarygames import RecordError, load, new_game
from diarygames.games import catalog
from diarygames.records import base62
from diarygames.records.link import from_link, from_record_or_link, sealed, to_link

SENT = json.loads((Path(__file__).parent / "links_v1.json").read_text(encoding="utf-8"))
GAME = load('[Game "Enclosures"] [Id "0mjl3k2a9x7qz"] [Player1 "Ann"] c4-c8 a6-e6 c8-f8')
DATA = to_link(GAME)
URL = f"https://example.org/link/games/#/link/{DATA}"


@pytest.mark.parametrize("sent", SENT, ids=lambda sent: sent["about"])
def test_a_link_of_version_1_opens_for_ever(sent):
    assert from_link(sent["link"]).dump() == sent["record"]


@pytest.mark.parametrize("sent", SENT[:2], ids=lambda sent: sent["about"])
def test_seventy_moves_take_at_most_250_characters(sent):
    game = load(sent["record"])
    assert len(game.moves) == 70
    assert len(f"/link/{to_link(game)}") <= 250


@pytest.mark.parametrize(
    "text",
    [
        DATA,
        f" {DATA}\n",
        f"/link/{DATA}",
        f"#/link/{DATA}",
        URL,
        f"Your move, Bob! ({URL}). See you",
        f"[{URL}]({URL})",
        f"\u202a{DATA}\u202c\xa0",
        f"\u2068{URL}\u2069",
        "\u200b".join(URL),
        f"> {URL[:50]}\r\n> {URL[50:]}\r\n> Ann",
        f"https://example.org/scan?url=https%3A%2F%2Fexample.org%2F%23%2Flink%2F{DATA}&checked=1",
    ],
)
def test_a_link_is_found_in_whatever_was_pasted(text):
    assert from_link(text) == from_record_or_link(text) == from_record_or_link(text.encode("utf-16")) == GAME


def test_a_record_that_mentions_a_link_is_still_a_record():
    assert from_record_or_link(f'{{from {URL}}} [Game "Enclosures"] c2-c4').dump().endswith("\nc2-c4\n")


@pytest.mark.parametrize("after", ["", "…", " and that is all that I have to say about this game of ours for today"])
def test_a_link_that_was_cut_short_anywhere_says_so(after):
    for length in range(len(DATA)):
        with pytest.raises(RecordError, match="This link was cut short"):
            from_link(f"#/link/{DATA[:length]}{after}")


def test_a_link_with_any_one_character_changed_is_refused():
    for at, letter in enumerate(DATA):
        for other in set("01aZ") - {letter}:
            with pytest.raises(RecordError, match="This link was"):
                from_link(f"#/link/{DATA[:at]}{other}{DATA[at + 1 :]}")


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("#/link/2" + DATA[1:], "made by a newer version"),
        (URL.lower(), "This link was"),
        ("https://example.org/#/games", "This is not a link to a game"),
        ("Your move!", "This is not a link to a game"),
        (f"{URL}\n> #/link/{to_link(GAME.upto(2))}", "more than one link"),
        (f"{URL[:-9]}\n> #/link/{to_link(GAME.upto(2))}", "cut short"),
        (URL + " " * 2_000_000, "at most 1 MB"),
        (sealed("10A" + base62.count(25) + base62.count(20_001)), "at most 20,000 moves"),
        (sealed("10A" + base62.count(25) + "1" + "00"), r"Move 1 \(a1-a1\): A line joins two different points"),
        (sealed("10A" + base62.count(25) + "0" + "0"), "changed on its way"),
    ],
    ids=lambda text: text[:30],
)
def test_what_is_no_good_link_is_refused_with_the_cause(text, refusal):
    with pytest.raises(RecordError, match=refusal):
        from_link(text)


def test_a_game_that_the_format_has_never_heard_of_gets_links(monkeypatch):
    known = catalog.GAMES[0]
    paper = known.options[0]._replace(tag="Paper")
    third = known._replace(name="Fences", options=(paper,), set_up=lambda tags: known.set_up({"Size": tags["Paper"]}))
    monkeypatch.setattr(catalog, "GAMES", (*catalog.GAMES, third))
    game = new_game("fences", paper=8).play("c2-c5")
    assert from_link(to_link(game)).dump() == '[Game "Fences"]\n[Paper "8"]\n\nc2-c5\n'
