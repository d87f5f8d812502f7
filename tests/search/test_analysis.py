import pytest

from diarygames import IllegalMove, load
from diarygames.players.engine import analyse, finish
from tests.playing import SETTINGS, label, played


def sides(state):
    return {state.team(seat) for seat in range(len(state.scores))}


@pytest.mark.parametrize("setting", SETTINGS, ids=label)
def test_an_analysis_is_consistent_and_repeats(setting):
    states = played(setting).states[:-1]
    for state in {states[0], states[len(states) // 2], states[-1]}:
        asked = state.legal_moves()[-2:]
        analysis = finish(analyse(state, 30, asked))
        assert analysis == finish(analyse(state, 30, asked))
        assert analysis.best in state.legal_moves()
        assert set(analysis.values) == set(analysis.leads) == {analysis.best, *asked}
        assert analysis.value == analysis.standings[state.to_move] == max(analysis.values.values())
        assert min(analysis.standings) >= 0
        assert sum(analysis.standings[team[0]] for team in sides(state)) == pytest.approx(1)
        assert all(analysis.standings[team[0]] == analysis.standings[team[-1]] for team in sides(state))


@pytest.mark.parametrize("setting", SETTINGS, ids=label)
def test_at_the_end_only_the_winners_stand(setting):
    end = played(setting).state
    analysis = finish(analyse(end, 30))
    assert analysis.best is None
    assert tuple(seat for seat, standing in enumerate(analysis.standings) if standing) == end.winners


def test_leaving_a_last_end_to_be_cut_off_is_seen_as_a_blunder():
    state = load('[Game "Enclosures"] c4-c8 a6-e6 c4-a4 e6-e5 a4-a7 e5-f5 c8-f8 f5-g5 f8-h8').state
    blunder = state.read("g5-h5")
    analysis = finish(analyse(state, 200, [blunder]))
    assert analysis.leads[analysis.best] - analysis.leads[blunder] > 5
    assert analysis.values[blunder] < 0.01


def test_asking_about_an_illegal_move_says_why():
    with pytest.raises(IllegalMove, match="edge"):
        finish(analyse(load('[Game "Enclosures"]').state, 10, ["a1-a4"]))
