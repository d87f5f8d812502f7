import pytest

from tools.messages import extract, markup, python


def found_in(source):
    return [
        (each.context, each.text, each.plural, each.comment) for each in python.messages_in("a.py", source.encode())
    ]


def test_calls_are_found_wherever_they_stand_and_a_comment_goes_with_its_message():
    source = """
RED = N_("Red")
def say(row):
    # Translators: A verb,
    # on a button.
    print(pgettext("verb", "Open {name}", name=_("Nobody")), f"{_('Score')}: 3", _(row["name"]))
    return ngettext("{count} side", "{count} sides", 2)
"""
    assert found_in(source) == [
        ("", "Red", "", ""),
        ("verb", "Open {name}", "", "A verb, on a button."),
        ("", "Nobody", "", ""),
        ("", "Score", "", ""),
        ("", "{count} side", "{count} sides", ""),
    ]


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('TITLE = _("Rules")', "on import"),
        ('def f(title=_("Rules")): pass', "on import"),
        ('def f(): _(f"{name} wins")', "one literal"),
        ('def f(): _("Won" if won else "Lost")', "one literal"),
        ('def f(): _("{player} wins", name=name)', "Nothing fills the place {player}"),
        ('def f(): _("End it with }")', "no partner"),
        ('def f(): _(" and so on")', "fragment"),
        ('def f(): return name + _("wins")', "glued"),
        ("def f(): return f\"{name} {_('wins')}\"", "glued"),
        ("def f(): return f\"Not {_('yet')}\"", "glued"),
        ("def f(): return _(colour).lower()", "case"),
    ],
)
def test_a_message_that_cannot_be_translated_is_refused(source, fault):
    (found,) = python.faults_in("a.py", source.encode())
    assert found.startswith("a.py:1: ") and fault in found


def test_every_message_in_the_package_can_be_translated():
    assert not (faults := extract.faults_in_sources()), "\n".join(faults)


def test_a_lessons_texts_are_found_at_any_depth_and_its_moves_are_not():
    lesson = {"id": "tie", "moves": "no message", "steps": [{"choices": ["Green", "2½"], "wrong": {"Green": "No."}}]}
    assert [each.text for each in extract.in_json([lesson], "lessons.json")] == ["Green", "No."]


@pytest.mark.parametrize(
    ("html", "messages"),
    [
        ('<p>See <a href="x">this</a>\n and <a href="y">that</a>.</p>', ["See <a>this</a> and <a2>that</a2>."]),
        ("<li><strong>Sounds</strong> <small>Quiet ones.</small></li>", ["Sounds", "Quiet ones."]),
        ('<label>Your name <input placeholder="Anybody"></label>', ["Your name", "Anybody"]),
        ('<p>Sent to <span data-bind="text:name"></span></p>', ["Sent to <span/>"]),
        ('<p>Try <span translate="no">b2-b4</span> &amp; win.</p>', ["Try b2-b4 & win."]),
        ('<ol translate="no" aria-label="Moves"><li>not this</li></ol><td>5 4 <b>1</b></td>', ["Moves"]),
        ("<template><p>Later</p></template><script>not this</script>", ["Later"]),
    ],
)
def test_an_elements_own_text_is_one_message(html, messages):
    assert [found.text for unit in markup.units_in(html) for found in unit.found()] == messages


def test_a_translation_may_move_the_inline_elements():
    page, (unit,) = markup.mark('<p><input> See <a href="x">this</a> or <a href="y">that</a></p><br>')
    assert page.startswith("<p data-text=0><input>")
    german = markup.translated(unit, lambda key: "<a2>Das</a2> bei c4, <a>dies</a>")
    assert german == [[[0], " ", [2, ["Das"]], " bei ", [None, ["c4"]], ", ", [1, ["dies"]]]]


def test_the_loader_the_manifest_the_rules_and_the_lessons_are_among_the_sources():
    files = {use.file.rpartition("/")[2] for uses in extract.everything().values() for use in uses}
    assert {"loader.html", "manifest.webmanifest", "rules.html", "lessons.json", "scanner.py"} <= files
