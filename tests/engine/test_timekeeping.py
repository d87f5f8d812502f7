"""`analyse` and `review` keep to their seconds, by a clock on which only the search's own work takes time."""

import pytest

import diarygames
from diarygames.engine import engine, review
from diarygames.search import analysis
from diarygames.search.tree import Tree
from tests.playing import played

STEP = 0.01


@pytest.fixture
def clock(monkeypatch):
    """Each step of the search, and each line that is written out, takes one STEP."""
    now = [0.0]

    def timed(method):
        def take_a_step(*arguments):
            now[0] += STEP
            return method(*arguments)

        return take_a_step

    monkeypatch.setattr(Tree, "simulate", timed(Tree.simulate))
    monkeypatch.setattr(analysis.Analyser, "_line", timed(analysis.Analyser._line))
    for module in (engine, review, analysis):
        monkeypatch.setattr(module, "perf_counter", lambda: now[0])
    return lambda: now[0]


@pytest.mark.parametrize(("lines", "seconds"), [(3, 0.5), (40, 0.5), (40, 1.5)])
def test_analyse_keeps_back_the_time_to_write_out_its_lines(clock, lines, seconds):
    assert len(diarygames.analyse(diarygames.new_game("counterpoint", 1).state, seconds, lines).lines) == lines
    assert seconds / 2 < clock() <= seconds


def test_review_shares_its_seconds_among_the_moves(clock):
    game = played(("counterpoint", ()), most=10)
    assert len(diarygames.review(game, seconds=1)) == 10
    assert 0.5 < clock() <= 1
