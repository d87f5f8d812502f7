import pytest

from diarygames.control.review import ReviewController
from diarygames.storage.settings import PENCIL
from tests.control.tabs import guide, scores, status, typed
from tests.positions import LAST_SWITCH, MIDDLE_GAME
from tests.tables import lines


def review_of(tab, play):
    play.review()
    assert tab.address == f"#/games/{play.table.id}/review"
    return ReviewController(tab.device, play.table.id)


def test_a_game_is_stepped_through_and_never_past_its_ends(tab):
    review = review_of(tab, tab.start(MIDDLE_GAME))
    for count, at, news in ((0, 24, "24. Red"), (-1, 23, "23. Green"), (-99, 0, "The start"), (1, 1, "1. Green")):
        review.step(count)
        assert (review.view.at, len(review.board.scene.game.moves)) == (at, at) and status(review).startswith(news)
    review.go_to(99)
    assert review.view.is_at_end and lines(tab.library) == [MIDDLE_GAME]


def test_the_analysis_can_be_stopped_and_started_again(tab, clock):
    review, tab.is_busy = review_of(tab, tab.start("c3-e5", game="counterpoint", **LAST_SWITCH)), True
    clock.wait()
    assert (review.view.verdict, review.view.analyse_label) == ("Analysing…", "Stop")
    review.toggle_analysis()
    clock.wait()
    assert (review.view.verdict, review.view.graph.judged, tab.jobs) == ("Analysis stopped.", 0, [])
    review.toggle_analysis()
    tab.is_busy = False
    clock.wait()
    assert (review.view.verdict, review.view.graph.judged, review.view.analyse_label) == ("No clear mistake.", 2, "")


def test_a_mistake_is_shown_with_the_better_move_and_tried_again_in_a_game_of_its_own(tab, clock):
    play = tab.start("a2-b1 c3-e5", game="counterpoint", **LAST_SWITCH)
    review = review_of(tab, play)
    clock.wait()
    assert (review.view.verdict, review.board.mistakes) == ("1 costly mistake.", (0,))
    review.show_next_mistake()
    assert status(review).startswith("1. Player 1 played a2-b1 here") and review.view.play_on_label == "Try again"
    assert guide(review) == "Better: c3-e5 scores 5 with a Red line, and wins the game."
    review.play_on()
    again = typed(tab.playing(), "c3-e5")
    assert again.table.helped and lines(tab.library) == ["a2-b1 c3-e5", "c3-e5"]
    assert guide(ReviewController(tab.device, play.table.id)).startswith("Better: c3-e5")


@pytest.mark.parametrize(("mode", "seats", "count"), [("duel", 2, 1), ("teams", 4, 1), ("three", 3, 3)])
def test_two_sides_share_a_line_of_the_graph_and_more_have_one_each(tab, clock, mode, seats, count):
    play = tab.start("c3-e5", ",".join(["human"] * seats), "counterpoint", mode=mode, **LAST_SWITCH)
    review = review_of(tab, play)
    clock.wait()
    assert [len(line.split()) for line in review.view.graph.lines] == [2] * count
    assert review.view.side_names[0] == ("Player 1 and Player 3" if mode == "teams" else "Player 1")


def test_pencil_and_paper_gives_nothing_away_until_it_is_switched_off(tab):
    tab.settings.set(PENCIL, True)
    review = review_of(tab, tab.start(MIDDLE_GAME))
    review.step(-1)
    assert (scores(review), status(review)) == (["?", "?"], "23. Green drew i11-k11.")
    assert review.view.verdict.startswith("Pencil and paper")
    assert review.view.analyse_label == review.view.play_on_label == ""
    tab.settings.set(PENCIL, False)
    review.refresh()
    assert (scores(review), review.view.verdict) == (["8", "7"], "Analysing…")


def test_a_game_with_a_distant_friend_is_not_analysed_while_its_hints_are_off(tab):
    play = tab.start("c4-c8", "human,remote")
    assert review_of(tab, play).view.verdict.startswith("Hints are off")
    play.stop()
    assert review_of(tab, play).view.verdict == "Analysing…"
