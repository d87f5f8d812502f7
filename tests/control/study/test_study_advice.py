"""What the computer adds to a study: its best moves, the review, and learning from mistakes."""

import re

import pytest

from diarygames.storage.player.settings import PENCIL
from tests.control.study.studying import main_rows, new_study, study_of, studying, text_of
from tests.control.tabs import Tab, guide, listed, scores, status, typed
from tests.positions import LAST_SWITCH, MIDDLE_GAME

WINS = "Better was c3-e5. The better move wins the game."


@pytest.fixture
def missed(tab, clock):
    """The first player missed the win, c3-e5, and the second did not."""
    study = study_of(tab, tab.start("a2-b1 c3-e5", game="counterpoint", **LAST_SWITCH))
    clock.wait()
    return study


def drawn(study):
    return [(str(move), label) for move, label, _ in study.board.drawing.labelled]


def test_three_moves_are_listed_and_drawn_with_their_leads_and_then_it_rests(tab, clock):
    study = new_study(tab, "c4-c8 a6-e6")
    assert study.view.lines.placeholder == "Thinking…"
    clock.wait()
    rows = study.view.lines.rows
    assert len(rows) == 3 and drawn(study) == [(row.move, row.lead) for row in rows] and tab.jobs == []


def test_choosing_a_line_plays_it_out_and_one_undo_takes_it_away(tab, clock):
    study = new_study(tab, "c4-c8 a6-e6")
    clock.wait()
    row = study.view.lines.rows[1]
    study.play_line(row.move)
    assert listed(study) == f"c4-c8 a6-e6 {row.move}"
    clock.wait(8)
    assert row.sequel and listed(study) == f"c4-c8 a6-e6 {row.move} {row.sequel}" and study.view.lines.rows
    study.undo()
    assert text_of(study) == "c4-c8 a6-e6"


def test_commenting_stops_a_line_where_it_is(tab, clock):
    study = new_study(tab, "c4-c8 a6-e6")
    clock.wait()
    study.play_line(first := study.view.lines.rows[0].move)
    study.ask_comment()
    clock.wait(8)
    assert listed(study) == f"c4-c8 a6-e6 {first}" and study.view.lines.rows


def test_the_lines_can_be_switched_off_for_good(tab, clock):
    tab.is_busy, study = True, new_study(tab, "c4-c8 a6-e6")
    clock.wait()
    assert tab.jobs
    study.switch_lines(False)
    again = studying(tab)
    clock.wait()
    assert (tab.jobs, again.view.lines.is_on, drawn(again)) == ([], False, [])


def test_the_analysis_can_be_stopped_and_started_again(tab, clock):
    study, tab.is_busy = study_of(tab, tab.start("c3-e5", game="counterpoint", **LAST_SWITCH)), True
    clock.wait()
    assert (study.view.review.verdict, study.view.review.analyse_label) == ("Analysing…", "Stop")
    study.toggle_analysis()
    clock.wait()
    assert (study.view.review.analyse_label, study.view.review.judged, tab.jobs) == ("Analyse", 0, [])
    study.toggle_analysis()
    tab.is_busy = False
    clock.wait()
    assert (study.view.review.verdict, study.view.review.judged) == ("No clear mistake.", 1)


def test_every_move_shows_what_it_lost_and_each_side_has_a_summary(missed):
    first, second = main_rows(missed)
    assert (first.is_mistake, second.is_mistake, second.lost) == (True, False, "0.0") and float(first.lost[1:]) >= 5
    assert [each[1:] for each in missed.view.review.summaries] == [
        ("1 mistake", f"In all, the moves cost {first.lost[1:]} points."),
        ("0 mistakes", "In all, the moves cost 0.0 points."),
    ]


def test_a_marked_move_is_drawn_beside_the_better_one_and_a_move_made_there_replaces_it(missed):
    missed.jump(main_rows(missed)[0].place)
    assert [move for move, _ in drawn(missed)] == ["c3-e5", "a2-b1"] and listed(missed) == ""
    assert status(missed).startswith("1. The move was a2-b1. Player 1’s move cost")
    assert guide(missed) == WINS
    missed.step(1)
    assert listed(missed) == "a2-b1"
    missed.show_next_mistake()
    assert text_of(typed(missed, "c3-e5")) == "a2-b1 (c3-e5) c3-e5"


def test_the_words_give_the_figures_that_the_graph_is_drawn_from(tab, clock):
    study = study_of(tab, tab.start(MIDDLE_GAME))
    clock.wait()
    graph = study.view.review.graph
    for number, point in enumerate(graph.lines[0].split()):
        study.slide(number)
        name, lead = re.findall(r"Outlook: (?:(\w+), \+([\d.]+) points|even)\.", guide(study))[0]
        plotted = (1 - float(point.split(",")[1]) / 50) * float(graph.top.removesuffix(" pts"))
        assert float(lead or 0) * (-1 if name == "Red" else 1) == pytest.approx(plotted, abs=0.01)
    assert number == 24


def test_the_review_is_kept_with_the_game_and_goes_in_the_export(tab, clock, missed):
    other = Tab()
    other.paste(tab.device.everything())
    other.go(tab.address)
    again = studying(other)
    assert again.view.review == missed.view.review and main_rows(again) == main_rows(missed)


def test_a_review_makes_way_for_a_game_when_storage_is_full(tab, missed):
    tab.disk.room = sum(map(len, tab.disk.items.values()))
    assert any("review" in key for key in tab.disk.items)
    tab.device.store.add_copy("more", "x" * 40)
    assert [key for key in tab.disk.items if "review" in key] == []


def test_learning_refuses_a_bad_move_takes_a_good_one_and_keeps_neither(tab, clock, missed):
    missed.learn()
    assert status(missed).endswith("Find a better move.") and [move for move, _ in drawn(missed)] == ["a2-b1"]
    for move, answer in (
        ("a2-b1", "That is the move that was played."),
        ("a1-b1", "That move would cost"),
        ("c3-e5", "The move was c3-e5. Yes"),
    ):
        typed(missed, move)
        clock.wait()
        assert status(missed).startswith(answer) and not missed.view.lines.rows
    missed.go_on_learning()
    assert (guide(missed), text_of(missed)) == ("You found a better move for 1 of 1.", "a2-b1 c3-e5")


def test_giving_up_shows_the_answer_and_does_not_count(missed):
    missed.learn()
    missed.give_up()
    assert status(missed) == WINS and missed.view.drill.next_label == "Finish"
    missed.go_on_learning()
    assert guide(missed) == "You found a better move for 0 of 1."


@pytest.mark.parametrize(("mode", "seats", "count"), [("duel", 2, 1), ("teams", 4, 1), ("three", 3, 3)])
def test_two_sides_share_a_line_of_the_graph_and_more_have_one_each(tab, clock, mode, seats, count):
    study = study_of(tab, tab.start("c3-e5", ",".join(["human"] * seats), "counterpoint", mode=mode, **LAST_SWITCH))
    clock.wait()
    assert len(study.view.review.graph.lines) == count
    assert study.view.review.summaries[0].name == ("Player 1 and Player 3" if mode == "teams" else "Player 1")


def test_studying_a_game_in_progress_counts_as_help_and_a_finished_one_does_not(tab):
    going, over = tab.start("c4-c8", "human,club"), tab.start("c3-e5", "human,club", "counterpoint", **LAST_SWITCH)
    for play in (going, over):
        study_of(tab, play)
    assert [tab.library.read(play.table.id).helped for play in (going, over)] == [True, False]


def test_pencil_and_paper_gives_nothing_away_until_it_is_switched_off(tab, clock):
    tab.settings.set(PENCIL, True)
    tab.is_busy, study = True, study_of(tab, tab.start(MIDDLE_GAME))
    study.step(-1)
    clock.wait()
    view = study.view
    assert (scores(study), status(study), tab.jobs) == (["?", "?"], "23. Green drew a line. The move was i11-k11.", [])
    assert view.review.verdict.startswith("Pencil and paper") and not any(row.score for row in main_rows(study))
    assert not (view.review.analyse_label or view.can_play_on or view.lines.is_offered or view.setup_address)
    tab.settings.set(PENCIL, False)
    study.refresh()
    assert (scores(study), study.view.review.verdict) == (["8", "6"], "Analysing…")


def test_a_game_with_a_distant_friend_is_not_analysed_while_its_hints_are_off(tab):
    play = tab.start("c4-c8", "human,remote")
    assert study_of(tab, play).view.review.verdict.startswith("Hints are off")
    play.early_end.stop()
    assert study_of(tab, play).view.review.verdict == "Analysing…"
