from random import Random
from statistics import mean

import pytest

import diarygames
from diarygames.learn.trainer import DAYS_AWAY, LUCK, Trainer
from diarygames.play.rating import Rating

EVERY = diarygames.puzzles("enclosures")
POOL = [puzzle for puzzle in EVERY if puzzle.day is None]
TODAY = 20_000


class Player:
    def __init__(self, every=EVERY, tried=(), solved=()):
        self.stored, self.chance = set(), Random(1)
        self.trainer = lambda: Trainer(every, self.stored, tried, solved)

    def meet(self, puzzle, is_clean, day=TODAY):
        if trial := self.trainer().trial(puzzle, day, is_clean):
            self.stored.add(str(trial))
        return trial

    def choose(self, day=TODAY, **wishes):
        return self.trainer().choose(day, self.chance, **wishes)


@pytest.mark.parametrize("strength", [7, 15])
def test_a_players_level_is_found_and_they_solve_about_three_in_four_with_no_repeat_and_none_of_the_days(strength):
    player, met = Player(), {}
    for _ in range(150):
        puzzle = player.choose()
        met[puzzle] = player.chance.gauss(strength, LUCK) > puzzle.rung
        player.meet(puzzle, met[puzzle])
    assert len(met) == 150 and all(puzzle.day is None for puzzle in met)
    assert 0.67 < mean(met.values()) < 0.83
    assert player.trainer().rating.mean == pytest.approx(strength, abs=2.5)


def test_a_missed_puzzle_comes_back_until_it_is_clean_and_only_its_first_try_moves_the_level():
    player, hard = Player(), POOL[-1]
    player.meet(hard, False)
    level = player.trainer().rating
    assert player.meet(hard, True) is None and player.choose(TODAY + DAYS_AWAY - 1) != hard
    assert player.choose(TODAY + DAYS_AWAY) == hard
    player.meet(hard, False, TODAY + DAYS_AWAY)
    assert player.trainer().due(TODAY + 2 * DAYS_AWAY - 1) == []
    player.meet(hard, True, TODAY + 2 * DAYS_AWAY)
    assert player.trainer().due(TODAY + 99) == [] and player.trainer().rating == level != Rating()


def test_those_that_come_back_take_turns_with_new_ones():
    player, missed, were_missed = Player(), POOL[-3:], []
    for puzzle in missed:
        player.meet(puzzle, False)
    for _ in range(7):
        were_missed.append((puzzle := player.choose(TODAY + 9)) in missed)
        player.meet(puzzle, True, TODAY + 9)
    assert were_missed == [True, False, True, False, True, False, False]


def test_what_was_tried_before_there_were_trials_is_not_new():
    done, failed, new = POOL[:3]
    player = Player(POOL[:3], tried={done.id, failed.id, "gone"}, solved={done.id})
    assert (player.choose(), player.choose(other_than=failed.id)) == (failed, new)
    assert player.meet(done, True) is None and not player.meet(failed, True).is_first


def test_there_is_still_a_next_puzzle_when_all_are_done():
    player = Player(POOL[:2])
    for puzzle in POOL[:2]:
        player.meet(puzzle, True)
    assert player.choose(other_than=POOL[0].id) == POOL[1]


def test_a_theme_can_be_practised_and_the_weakest_needs_some_tries_and_a_rival():
    player, themes = Player(), ("splitting", "enclosing")
    for theme, results in zip(themes, ((True, True, True), (True, False, True)), strict=True):
        for is_clean in results:
            assert player.trainer().weakest(themes) is None
            puzzle = player.choose(theme=theme)
            assert theme in puzzle.themes
            player.meet(puzzle, is_clean)
    assert (player.trainer().weakest(themes), player.trainer().tally("enclosing")) == ("enclosing", (2, 3))


def test_of_two_devices_first_tries_the_earlier_counts_and_damage_is_passed_over():
    name, theme = POOL[0].id, POOL[0].themes[0]
    stored = [f"10 1 {name} first clean", f"9 5 {name} first missed", "9 6 gone first clean", f"x 1 {name} first", ""]
    assert Trainer(EVERY, stored, (), ()).tally(theme) == (0, 1)
