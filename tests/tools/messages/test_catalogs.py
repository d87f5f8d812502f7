import json

import pytest

from diarygames import RecordError, load
from diarygames.i18n import _, date, decimal, join_list, language, ngettext, number, pgettext, sentences
from tools.messages import catalogs, extract, worksheet
from tools.messages.message import Found
from tools.site import languages

SEND = Found("Send b2-b4 to {player}", "a.py")
STEPS = Found("{count} step", "a.py", plural="{count} steps")
READ = Found("Read <a>the <b>rules</b></a>.", "a.html")


def catalog_of(code, answers):
    """A catalog that has been written and read again. Its translations are not checked."""
    catalog = catalogs.new(code)
    catalogs.update(catalog, extract.grouped(answers))
    for found, text in answers.items():
        catalogs.entries(catalog)[found.key].string = text
    return catalogs.read(catalogs.written(catalog), code)


def faults(catalog, *uses):
    return [fault for key, fault in catalogs.faults(catalog, extract.grouped(uses))]


@pytest.mark.parametrize("code", catalogs.files())
def test_a_language_is_whole_and_right(code):
    catalog = catalogs.read(catalogs.files()[code].read_bytes(), code)
    found = list(catalogs.faults(catalog, extract.everything()))
    assert not found, f"Run ./build.sh messages, and translate what is new: {found[:10]}"


@pytest.mark.parametrize(
    ("found", "text", "fault"),
    [
        (SEND, "{player} b2-b4 senden", None),
        (SEND, "", "It is not translated."),
        (SEND, "b2-b4 senden", "It lacks the place {player}."),
        (SEND, "{Spieler} b2-b4 senden", "There is no place {Spieler}."),
        (SEND, "{player:d} b2-b4 senden", "There is no place {player:d}."),
        (SEND, "{player b2-b4 senden", "It is malformed"),
        (SEND, "{player} b2-b5 senden", "The points that it names must be b2 b4."),
        (STEPS, ("ein Schritt", "{count} Schritte"), None),
        (STEPS, ("{count} Schritt", "Schritte"), "It lacks the place {count}."),
        (STEPS, ("{count} Schritt", ""), "It needs 2 plural forms."),
        (READ, "<a><b>Regeln</b></a> lesen.", None),
        (READ, "<a>Die</a> <b>Regeln</b> lesen.", "Its tags must be <a><b></b></a>."),
        (READ, "<a><b>Regeln</a></b>", "It is malformed"),
        (READ, "</a>", "It is malformed"),
    ],
)
def test_the_check_names_what_is_wrong_with_a_translation(found, text, fault):
    named = faults(catalog_of("de", {found: text}), found)
    assert [each[: len(fault or each)] for each in named] == ([fault] if fault else [])


def test_a_reworded_message_is_missing_and_stale_then_fuzzy_and_then_whole_again():
    catalog, reworded = catalog_of("de", {SEND: "{player} b2-b4 senden"}), SEND._replace(text="Send b2-b4 to {player}!")
    assert faults(catalog, reworded) == ["It is not in the file.", "It is no longer used."]
    catalogs.update(catalog, extract.grouped([reworded]))
    catalog = catalogs.read(catalogs.written(catalog), "de")
    assert faults(catalog, reworded) == ["It is fuzzy."]
    assert languages.read(catalogs.written(catalog), "de").forms == {}

    *_, now, line = worksheet.lines_to_do(catalog)
    assert now == "# Now: {player} b2-b4 senden"
    name = line.split()[0]
    assert len(worksheet.fill(catalog, f"{name} Senden!\nnothing Senden!")) == 2
    assert worksheet.fill(catalog, f"{name} {{player}} b2-b4 senden~!") == []
    assert languages.read(catalogs.written(catalog), "de").forms == {reworded.key: "{player} b2-b4 senden\xa0!"}


def test_updating_twice_changes_nothing():
    catalog = catalog_of("ja", {SEND: "{player}にb2-b4を送る", STEPS: ("{count}歩",)})
    before = catalogs.written(catalog)
    catalogs.update(catalog, extract.grouped([SEND, STEPS]))
    assert catalogs.written(catalog) == before and faults(catalog, SEND, STEPS) == []


@pytest.fixture
def speak():
    def speak(code, answers):
        translation = languages.read(catalogs.written(catalog_of(code, answers)), code)
        language.install(json.dumps(languages.language_of(translation, translation.forms)._asdict()))

    yield speak
    language.install("")


@pytest.mark.parametrize(
    ("code", "forms", "counts", "expected"),
    [
        ("de", ("{count} a", "{count} b"), [0, 0.5, 1, 1.5, 2, 1001], "0 b|½ b|1 a|1½ b|2 b|1.001 b"),
        ("fr", ("{count} a", "{count} b"), [0, 0.5, 1, 1.5, 2, 1001], "0 a|½ a|1 a|1½ a|2 b|1\xa0001 b"),
        ("ja", ("{count} a",), [0, 1, 2.5], "0 a|1 a|2½ a"),
        ("ru", ("{count} a", "{count} b", "{count} c"), [21, 2.5, 311, 322], "21 a|2½ b|311 c|322 b"),
    ],
)
def test_plurals_follow_the_language_for_halves_too(speak, code, forms, counts, expected):
    speak(code, {STEPS: forms})
    assert "|".join(ngettext(STEPS.text, STEPS.plural, count) for count in counts) == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("de", ["4. März 2027", "4. März", "2,5", "A. B."]),
        ("es", ["4 mar 2027", "4 mar", "2,5", "A. B."]),
        ("fr", ["4 mars 2027", "4 mars", "2,5", "A. B."]),
        ("ja", ["2027年3月4日", "3月4日", "2.5", "A.B."]),
    ],
)
def test_dates_figures_and_the_gap_between_sentences_follow_the_language(speak, code, expected):
    speak(code, {})
    assert [date(2027, 3, 4), date(None, 3, 4), decimal(2.5), sentences("A.", "B.")] == expected
    assert number(12) == "12"


def test_a_context_a_list_and_a_records_error_are_translated_and_anything_else_stays_english(speak):
    answers = {
        Found("Open", "a.py", context="verb"): "開く",
        Found("{first}, {next}", "a.py"): "{first}、{next}",
        Found("{first} and {last}", "a.py"): "{first}と{last}",
        Found("The record is empty.", "a.py"): "棋譜が空です。",
    }
    speak("ja", answers)
    assert (pgettext("verb", "Open"), _("Open"), join_list("赤緑青")) == ("開く", "Open", "赤、緑と青")
    with pytest.raises(RecordError, match="棋譜が空です。It should begin"):
        load("")
