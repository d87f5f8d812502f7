"""The coach as a player meets it: the quiet review, the story, the habits and their own mistakes."""

import re
from pathlib import Path

import pytest

from diarygames.control.base import jobs
from diarygames.control.learn.level import LevelController
from diarygames.control.study.controller import StudyController
from diarygames.control.study.session import StudySession
from diarygames.core.words import plain
from diarygames.games.catalog import game_named
from diarygames.learn import review
from diarygames.play.player import HERE, PLAYERS
from diarygames.play.table import Table
from diarygames.storage.games.reviews import REVIEWS
from diarygames.storage.player.mistakes import MISTAKES, clear_mistakes
from tests.control.study.studying import study_of, studying
from tests.control.tabs import Tab, guide, listed, status, typed
from tests.positions import LAST_SWITCH, MIDDLE_GAME

COUNTERPOINT = game_named("counterpoint")
OPENING = " ".join(MIDDLE_GAME.split()[:8])


@pytest.fixture(autouse=True)
def brief(monkeypatch):
    monkeypatch.setattr(review, "CONFIRMING_POSITIONS", 300)


def missed_win(tab, clock, **options):
    """The player passes over c3-e5, and the computer wins with it."""
    play = tab.start("a2-b1", "human,club", "counterpoint", rounds="1", **LAST_SWITCH, **options)
    clock.wait()
    assert play.table.game.result.winners == (1,)
    return play


def level_page(tab, clock):
    page = LevelController(tab.device)
    clock.wait()
    return page.view


def marks(study):
    return {label: str(move) for move, label, _ in study.board.drawing.labelled}


def test_a_game_is_judged_while_it_is_played_and_nothing_shows(tab, clock):
    tab.runs_idle_jobs, play = True, tab.start(OPENING)
    before = play.view, status(play), guide(play), play.board.drawing
    clock.wait()
    assert (play.view, status(play), guide(play), play.board.drawing) == before and tab.jobs == []
    play.early_end.stop()
    assert not play.table.helped
    tab.is_busy, study = True, study_of(tab, play)
    assert (study.view.review.judged, study.view.story.progress) == (8, "1 of 3")


def test_a_move_that_was_taken_back_does_not_lend_its_finding_to_another(tab, clock):
    tab.runs_idle_jobs, play = True, tab.start(OPENING)
    clock.wait()
    taken_back, tab.is_busy = play.table.game.moves[-1], True
    play.undo()
    play.play(next(move for move in play.table.game.state.legal_moves() if move != taken_back))
    play.early_end.stop()
    assert study_of(tab, play).view.review.judged == 7


def test_the_quiet_review_ends_even_if_nothing_can_be_stored(tab, clock):
    tab.runs_idle_jobs, play = True, tab.start(OPENING)
    play.early_end.stop()
    tab.disk.room = 0
    clock.wait()
    assert tab.jobs == [] and not tab.device.store.ids(REVIEWS)


def test_a_review_opens_with_three_steps_on_the_board_and_the_study_is_one_tap_on(tab, clock):
    study = study_of(tab, missed_win(tab, clock))
    assert study.view.story.text == status(study).strip() == "Looking through the game…"
    clock.wait()
    assert (study.view.story.title, listed(study)) == ("Where the game turned", "")
    assert marks(study) == {"Played": "a2-b1", "Better": "c3-e5"}
    assert re.fullmatch(
        r".* Your move could have cost \d+ points\. The better move wins the game\.", plain(study.view.story.text)
    )
    assert "Better was c3-e5." in status(study)
    study.go_on_with_story()
    assert study.view.story[1:4] == ("2 of 3", "Your best find", "No move stood out this time.")
    study.go_on_with_story()
    last = study.view.story
    assert (last.title, last.has_next) == ("To work on: Take the points on offer", False)
    assert last.lesson_address.startswith("#/counterpoint/learn/")
    study.leave_story()
    assert not study.view.story.is_open and study.board.scene.active and marks(study)["Better"] == "c3-e5"


def test_a_winner_is_praised_and_is_never_told_that_they_lost(tab, clock):
    study, said = study_of(tab, tab.start("c3-e5", "human,club", "counterpoint", **LAST_SWITCH)), []
    clock.wait()
    for _ in range(3):
        said.append(status(study))
        study.go_on_with_story()
    study.open_story()
    study.go_on_with_story()
    assert str(study.board.drawing.view.last) == "c3-e5"
    study.leave_story()
    assert "Your best find. Move 1: c3-e5. This move wins the game." in said[1]
    assert "lost" not in " ".join([*said, status(study), guide(study), str(study.view.review.summaries)])


def test_a_step_leaves_the_story_and_neither_a_reload_nor_an_unfinished_game_opens_it(tab, clock):
    study = study_of(tab, missed_win(tab, clock))
    clock.wait()
    study.step(1)
    assert not study.view.story.is_open and listed(study) == "a2-b1"
    again = studying(tab.reloaded())
    assert not again.view.story.is_open and again.view.has_story
    assert not study_of(tab, tab.start("c4-c8")).view.has_story


def test_old_games_are_judged_on_the_level_page_which_names_the_habit_with_examples(tab, clock):
    games = [missed_win(tab, clock).table.id for _ in range(2)]
    view = level_page(tab, clock)
    assert (view.habits, view.habit_summaries[1].summary) == ([], "Too few games to tell. Play 1 more game.")
    games.append(missed_win(tab, clock).table.id)
    tab.is_busy, page = True, LevelController(tab.device)
    clock.wait()
    assert page.view.habit_summaries[1].summary == "Looking through your games: 2 of 3." and tab.jobs == [jobs.review]
    tab.is_busy = False
    clock.wait()
    [habit] = page.view.habits
    assert (habit.cause, habit.trend) == ("missed-points", "Too soon to see a change") and "3 mistakes" in habit.cost
    game_id, move = re.fullmatch(r"#/games/(\w+)/review\?move=(\d+)", habit.examples[0].address).groups()
    study = StudyController(tab.device, StudySession.review_of(tab.device, game_id, move))
    assert game_id in games and marks(study) == {"Played": "a2-b1", "Better": "c3-e5"}
    other = Tab()
    other.paste(tab.device.everything())
    other.is_busy = True
    assert [each.cost for each in level_page(other, clock).habits] == [habit.cost]


def test_games_between_people_at_this_device_are_nobodys_habits(tab, clock):
    for _ in range(3):
        tab.start("a2-b1 c3-e5", game="counterpoint", **LAST_SWITCH)
    assert level_page(tab, clock).habit_summaries[1].summary == "Too few games to tell. Play 3 more games."


def test_the_level_page_says_why_games_did_not_count(tab, clock):
    missed_win(tab, clock)
    for _ in range(2):
        missed_win(tab, clock, headstart="3 0")
    missed_win(tab, clock, timecontrol="300+3")
    tab.start("c3-e5", "human,club,club", "counterpoint", mode="three", **LAST_SWITCH)
    tab.start("a2-b1", "human,club", "counterpoint", **LAST_SWITCH).early_end.stop()
    play = tab.start("", "human,club", "counterpoint", **LAST_SWITCH)
    play.hints.ask()
    typed(play, "c3-e5")
    rows = level_page(tab, clock).cards[1].uncounted
    assert rows[0] == ("Games with a head start do not count for your level.", "2 games")
    for row, word in zip(rows[1:], ("hints", "Stopped", "three or four", "clock"), strict=True):
        assert word in row.reason and row.games == "1 game"


def test_a_clear_mistake_is_kept_once_for_the_trainer_and_is_in_the_export(tab, clock):
    tab.runs_idle_jobs = True
    for _ in range(2):
        study_of(tab, missed_win(tab, clock))
        clock.wait()
        tab.day += 1
    [mistake] = clear_mistakes(tab.device.store, COUNTERPOINT)
    assert (str(mistake.played), mistake.cause, mistake.day) == ("a2-b1", "missed-points", 20_000)
    assert [mistake.game.play(move).result.winners for move in mistake.better] == [(0,)]
    other = Tab()
    other.runs_idle_jobs, other.day = True, 20_005
    missed_win(other, clock)
    level_page(other, clock)
    assert [each.id for each in clear_mistakes(other.device.store, COUNTERPOINT)] == [mistake.id]
    other.paste(tab.device.everything())
    assert clear_mistakes(other.device.store, COUNTERPOINT) == [mistake]
    before = other.device.everything()
    other.paste(tab.device.everything())
    assert other.device.everything() == before


def test_the_first_stored_form_of_mistakes_opens(tab):
    tab.put({"mistakes": (Path(__file__).parents[2] / "storage/formats/mistakes_v1.json").read_text(encoding="utf-8")})
    [mistake] = clear_mistakes(tab.device.store, COUNTERPOINT)
    assert (mistake.day, str(mistake.played), mistake.game.play(*mistake.better).state.scores) == (
        20_000,
        "a2-b1",
        (5, 0),
    )


def test_looking_at_a_game_starts_no_review(tab, clock):
    tab.start(OPENING).close()
    tab.runs_idle_jobs = tab.is_busy = True
    clock.wait()
    play = tab.playing()
    clock.wait()
    assert tab.jobs == []
    typed(play, MIDDLE_GAME.split()[8])
    clock.wait()
    assert tab.jobs == [jobs.judge_quietly]


def test_a_stored_line_that_makes_no_sense_is_passed_over(tab):
    tab.device.store.merge(MISTAKES, "", {"counterpoint": [7, "x", "1 missed-points a1 zz position"]})
    assert clear_mistakes(tab.device.store, COUNTERPOINT) == []


def test_moves_that_were_copied_from_another_game_are_not_the_players_mistakes(tab, clock):
    blunder = tab.start("a2-b1", "human,human", "counterpoint", rounds="1", **LAST_SWITCH).table.game
    for _ in range(3):
        tab.device.begin(Table.seat(blunder, [HERE, PLAYERS["club"]]))
        play = tab.playing()
        clock.wait()
        assert play.table.game.result.winners == (1,) and tab.library.read(play.table.id).copied == 1
    assert not level_page(tab, clock).habits
    assert play.table.undo().redo().copied == 1 and play.table.undo().play("c3-e5").copied == 0
