from urllib.parse import parse_qsl

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from diarygames import load, new_game
from diarygames.control.base.problem import Problem
from diarygames.control.play.new_game import NewGameController
from diarygames.control.study.setup import SetupController
from diarygames.core import Point
from diarygames.core.words import plain
from diarygames.games.catalog import game_named
from diarygames.input.board_input import Pointer
from tests.control.study.studying import studying
from tests.control.tabs import Tab
from tests.playing import played

DEAL = "RRRRY/YYGGR/BPBPG/PBYBP/GYPGB"
# Green wins the box on the left by 3 sides to 1, and the one on the right is a tie.
TWO_BOXES = "size 8; green b2-b4-d4-d2 f2-f4-h4; red a2-h2-h4"


def setup(tab, game="enclosures", **query):
    return SetupController(tab.device, game_named(game), query)


def query_of(address):
    return dict(parse_qsl(address.partition("?")[2]))


def drag(editor, *places, kind="touch"):
    pointers = [Pointer(Point.parse(place) if isinstance(place, str) else place, kind) for place in places]
    editor.press(pointers[0])
    for pointer in pointers[1:]:
        editor.move(pointer)
    editor.release(pointers[-1])


def tap(editor, *places):
    for place in places:
        drag(editor, place)


def entries(editor, label):
    return next(row.entries for row in editor.view.standing.details if row.label.startswith(label))


def press(editor, label, *names):
    for name in names:
        editor.choose(next(entry.choice for entry in entries(editor, label) if plain(entry.label) == name))


def scores(editor):
    return [seat.score for seat in editor.view.standing.seats]


def test_a_paper_is_copied_by_its_corners_and_by_drags_that_need_not_be_straight(tab):
    editor = setup(tab)
    tap(editor, "c4", "c8", "e8", "e6")
    editor.choose_tool("red")
    drag(editor, "e6", (2.4, 5.8), (0.1, 4.3))
    drag(editor, "a6", "a1")
    assert (scores(editor), editor.view.standing.status) == (["1", "0"], "Green to move.")
    press(editor, "To move", "Red")
    assert editor.view.standing.game.state == load('[Game "Enclosures"] c4-c8 a6-e6 c8-e8 a6-a1 e8-e6').state


def test_a_path_ends_at_a_second_tap_and_a_tap_out_of_line_begins_another(tab):
    editor = setup(tab)
    tap(editor, "a1", "a3", "a3", "a5", "c6", "c8")
    assert editor.draft.parts["green"] == "a1-a3 c6-c8"


def test_a_drag_off_the_board_or_a_cancelled_touch_draws_nothing(tab):
    editor = setup(tab)
    drag(editor, "c4", "c8", None, "c8")
    editor.press(Pointer((2, 3), "touch"))
    editor.move(Pointer((2, 7), "touch"))
    assert str(editor.input.preview) == "c4-c8"
    editor.cancel()
    editor.release(Pointer((2, 7), "touch"))
    assert not editor.view.can_undo


def test_the_keys_draw_and_say_where_they_are(tab):
    editor = setup(tab, size="8")
    for key in ("Enter", "ArrowUp", "ArrowUp", "Enter", "ArrowLeft", " ", "Escape", "ArrowDown", "Enter", "ArrowRight"):
        editor.key(key)
    assert (editor.draft.parts["green"], tab.heard) == ("d7-e7-e5", "e6, Green's line.")


def test_a_colour_replaces_the_other_and_rubbing_out_and_undo_take_lines_away(tab):
    editor = setup(tab, startposition="green a2-f2")
    editor.choose_tool("red")
    drag(editor, "e2", "h2")
    editor.choose_tool("rubber")
    tap(editor, "a2", "b2")
    assert editor.draft.text == "size 12; green b2-e2; red e2-h2"
    editor.clear()
    for _ in range(5):
        editor.undo()
    assert (editor.draft.text, editor.view.can_undo) == ("size 12; green a2-f2", False)


def test_a_paper_is_counted_enclosure_by_enclosure(tab):
    editor = setup(tab, startposition=TWO_BOXES)
    editor.choose_tool("count")
    told = []
    for _ in range(3):
        editor.count_on("1")
        told.append(tab.heard)
    assert told == [
        "Enclosure 1 of 2, at b3. Green 3 sides, Red 1. That makes it 1 to 0.",
        "Enclosure 2 of 2, at f3. 2 sides each: a tie. That makes it 1 to 0.",
        "Choose an enclosure, or go through them all.",
    ]
    tap(editor, (6.5, 1.5), (1.2, 1.2))
    assert (editor.view.guide, editor.view.can_undo) == (told[0], False)


def test_an_impossible_paper_is_still_counted_but_gets_the_reason_and_leads_nowhere(tab):
    editor = setup(tab, startposition=TWO_BOXES)
    drag(editor, "a6", "c6")
    drag(editor, "e6", "g6")
    assert editor.view.standing.reason == "Green has 4 open ends, at a6, c6, e6 and g6. A player has at most two."
    editor.study()
    editor.share()
    assert (scores(editor), editor.view.opponents, tab.address, tab.dialog) == (["1", "0"], [], "#/", None)


def test_closing_the_last_end_of_the_mover_passes_the_turn_and_a_finished_paper_has_a_winner(tab):
    editor = setup(tab, startposition="green b2-b4-d4; red a2-f2; turn green")
    drag(editor, "d4", "d2")
    assert editor.view.standing.status == "Red to move."
    editor.choose_tool("rubber")
    tap(editor, "a2", "b2", "b2", "d2", "f2")
    assert (editor.view.standing.status, editor.view.opponents) == ("All four ends are closed. Green wins.", [])


def test_a_smaller_paper_keeps_what_fits(tab):
    editor = setup(tab, startposition="green c4-c11-k11; red a6-l6")
    press(editor, "Paper", "8 × 8")
    assert editor.view.standing.game.state.position() == "size 8; green c4-c8; red a6-h6; turn green"


def test_chips_are_copied_colour_by_colour_and_the_last_colour_lays_itself(tab):
    editor, chips = setup(tab, "counterpoint"), new_game("counterpoint", deal=DEAL).state.chips
    for colour in "RYG":
        tap(editor, *(cell for cell in chips if chips[cell] == colour))
    view = editor.view
    assert (view.standing.status, view.standing.reason) == ("10 chips to go.", "")
    assert plain(view.guide) == "Choose the cells that have a Blue chip."
    tap(editor, *(cell for cell in chips if chips[cell] == "B"))
    assert "Only Purple was left, so it is laid for you." in tab.heard and plain(editor.view.guide) in tab.heard
    tap(editor, *(cell for cell in chips if chips[cell] == "P"))
    assert editor.view.standing.game.state == new_game("counterpoint", deal=DEAL).state
    drag(editor, "e4", "e5")
    assert editor.view.standing.game.state.chips == chips | {"e4": "Y", "e5": "R"}
    tap(editor, "a1")
    assert editor.view.standing.reason == "The field must have 5 chips of each colour, but has 4 of Green."


def test_the_details_give_all_that_a_switch_changed(tab):
    after = new_game("counterpoint", deal=DEAL, mode="three").play("e4-e5").state
    editor = setup(tab, "counterpoint", startposition="chips RRRRR/YYGGY/BPBPG/PBYBP/GYPGB; headstart 0 6")
    press(editor, "Table", "Three")
    editor.enter(entries(editor, "Points")[2].name, "5")
    assert "two colours are barred" in editor.view.standing.reason
    press(editor, "Barred", "Blue", "Red", "Yellow")
    press(editor, "A line", "Red", *["Green"] * 5)
    press(editor, "To move", "Player 2")
    assert (editor.view.standing.game.state, scores(editor)) == (after, ["0", "0", "5"])


def test_the_address_follows_the_draft_so_that_a_reload_keeps_even_an_unfinished_one(tab, clock):
    editor = setup(tab, "counterpoint")
    tap(editor, "a1", "c3")
    editor.enter("target", "7&é")
    clock.wait(1)
    assert tab.address.startswith("#/counterpoint/setup?")
    assert setup(Tab(), "counterpoint", **query_of(tab.address)).picture() == editor.picture()
    assert setup(Tab(), "counterpoint", **query_of(tab.address)).draft.parts["target"] == "7&é"


def test_coming_back_goes_on_with_the_draft_and_its_undo_but_a_link_starts_afresh(tab):
    drag(setup(tab, startposition="green a2-f2"), "f2", "f5")
    tab.has_gone_back = True
    assert setup(tab, startposition="green a2-f2").view.can_undo and setup(tab).draft.parts["green"] == "a2-f2-f5"
    assert setup(tab, startposition="green b2-b5").draft.parts["green"] == "b2-b5"


@pytest.mark.parametrize("name", ["enclosures", "counterpoint"])
def test_a_position_leads_to_a_study_a_game_and_a_link(tab, clock, name):
    game = played((name, ()), 0, 9)
    editor = setup(tab, name)
    editor.use_text(f"Look: https://example.org/#/link/{game.link()}")
    editor.share()
    editor.share_panel.copy()
    clock.wait(0)
    assert (editor.view.share_panel.result, tab.paste(tab.clipboard)) == ("Copied.", "")
    assert studying(tab).session.study.game.state == game.state
    NewGameController(tab.device, game.kind, query_of(editor.view.opponents[-1].address))
    table = tab.playing().table
    assert (table.game.state, [*map(str, table.players)]) == (game.state, ["remote", "human"])
    editor.study()
    assert (tab.address.partition("?")[0], query_of(tab.address)) == (
        f"#/{name}/study",
        {"startposition": game.state.position()},
    )


def test_text_is_taken_as_people_paste_it_and_bad_text_changes_nothing(tab):
    editor = setup(tab)
    editor.use_text(f" [StartPosition “{TWO_BOXES}”]\n")
    editor.use_text("green a1-b2")
    assert (editor.draft.text, editor.view.text_error) == (TWO_BOXES, "a1-b2 does not run along a row or a column.")
    editor.use_text(f'[Game "Counterpoint"] [Deal "{DEAL}"]')
    assert editor.view.text_error == "This is a game of Counterpoint, and not of Enclosures."


@pytest.mark.parametrize("text", [DEAL, f'[Deal "{DEAL}"]', f"deal {DEAL}".lower(), DEAL.replace("/", "\r\n")])
def test_a_bare_deal_is_a_position(tab, text):
    editor = setup(tab, "counterpoint")
    editor.use_text(text)
    dealt = new_game("counterpoint", deal=DEAL).state
    assert editor.view.standing.game.state == setup(tab, "counterpoint", deal=DEAL).view.standing.game.state == dealt


def test_reasons_name_no_tags(tab):
    editor = setup(tab, "counterpoint", deal=DEAL, target="5")
    editor.enter("headstart 0", "9")
    assert editor.view.standing.reason == "The head start must be below the target of 5, not 9."
    editor.use_text("colour red")
    assert editor.view.text_error.startswith("The start position has no part called")
    with pytest.raises(Problem, match="The start position has"):
        setup(tab, startposition="size 8; size 8")
    form = NewGameController(tab.device, game_named("counterpoint"), {"target": "5", "headstart": "9 0"})
    assert form.view.error == "The head start must be below the target of 5, not 9."


def test_an_address_that_cannot_be_shown_gets_the_reason(tab):
    with pytest.raises(Problem, match="Size must be 8, 10 or 12"):
        setup(tab, size="9")


PARTS = ["size 8", "size", "green a1-a3", "red a2-a9", "turn red", "turn 9", "mode four", "mode", f"chips {DEAL}"]
PARTS += ["chips", "points 1 x 3 4 5", "values 9", "barred", "barred rxyg", "played -1", "headstart 9", "rounds 2"]


@settings(derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=[*HealthCheck])
@given(st.sampled_from(["enclosures", "counterpoint"]), st.lists(st.sampled_from(PARTS), max_size=5), st.randoms())
def test_whatever_is_pasted_pressed_and_typed_there_is_a_position_or_a_reason(tab, name, parts, chance):
    editor = setup(Tab(), name)
    for count in range(len(parts)):
        editor.use_text(";".join([editor.draft.text] * (count % 2) + [parts[count]]))
        row = chance.choice(editor.view.standing.details)
        entry = chance.choice(row.entries)
        editor.enter(
            entry.name, chance.choice(["", "7", "-1", "1e9", "1 2;"]) if row.template == "numbers" else entry.value
        )
        drag(editor, *((chance.uniform(-1, 12), chance.uniform(-1, 12)) for _ in range(2)))
        standing = editor.view.standing
        assert editor.picture().parts and standing.status
        assert bool(standing.game) != bool(standing.reason or editor.draft.lack)
