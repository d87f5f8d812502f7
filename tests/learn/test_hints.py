"""Whatever a hint says is true. Each kind of fact is checked by playing moves."""

import re
from random import Random

import pytest

from diarygames import choose_move, load, new_game
from diarygames.core.words import plain, symbol
from diarygames.engine.engine import finish
from diarygames.learn import wording
from diarygames.learn.hints import find, hint_for
from tests.learn.by_playing import best_gain, cuttable, free_places, lead, made, most_made, shapes, survives
from tests.playing import played


def endings(was, now):
    team = was.team(was.mover)
    return {
        "wins-game": lambda: now.winners == team,
        "draws-game": lambda: {*team} < {*now.winners},
        "ends-game": lambda: now.is_over and was.mover not in now.winners,
    }


def enclosures(was, move, now):
    me, you = was.mover, 1 - was.mover
    return {
        "cuts-end": lambda: (len(was.ends[you]), len(now.ends[you])) == (2, 1),
        "stops-rival": lambda: was.ends[you] and not now.ends[you],
        "gains": lambda points: lead(now, me) - lead(was, me) == points > 0,
        "escapes": lambda: move.start in cuttable(was, you) and move.end in {*now.ends[me]} - cuttable(now, you),
        "threatens-cut": lambda: cuttable(now, me) - cuttable(was, me),
        "prepares": lambda points: best_gain(now, me, move.end) == points > 0,
        "limits-rival": lambda: best_gain(now, you) < best_gain(was, you),
        "leaves-room": lambda places: free_places(now, me) == places,
        "gives-up-end": lambda: len(now.ends[me]) < len(was.ends[me]),
    }


def counterpoint(was, move, now):
    return {
        "makes": lambda colour, shape, points: made(was, move) == points == was.value(colour, shape),
        "makes-two": lambda one, other, points: made(was, move) == points and {one, other} == now.barred,
        "sets-up": lambda *what: survives(now, *what),
        "threatens": lambda *what: what in shapes(now) and what[0] in now.barred,
        "spoils": lambda *what: what in shapes(was) and what not in shapes(now),
        "leaves": lambda points: most_made(now) == points,
    }


def on_screen(text):
    return plain(re.sub("\u2062.*?\u2063", "", text)).strip()


@pytest.mark.parametrize(
    ("claims", "options", "games", "kinds"),
    [
        (enclosures, {"size": 8}, 8, 10),
        (counterpoint, {"target": 20}, 1, 5),
        (counterpoint, {"mode": "teams", "diagonals": True, "rounds": 6}, 1, 4),
        (counterpoint, {"mode": "three", "quiet_opening": True, "rounds": 8}, 1, 4),
    ],
    ids=["enclosures", "duel", "teams", "three"],
)
def test_every_reason_is_true_and_only_a_screen_reader_gets_coordinates(claims, options, games, kinds):
    seen = set()
    for seed in range(games):
        state, chance = new_game(claims.__name__, seed, **options).state, Random(seed)
        while not state.is_over:
            chosen = choose_move(state, "beginner", seed=seed)
            for move in (chosen, chance.choice(state.legal_moves())):
                hint, after = hint_for(state, move), state.after(move)
                holds = (endings(state, after) | claims(state, move, after))[hint.reason.name]
                assert holds(*hint.reason.details), f"{hint}\n{state}"
                nudge, in_full = wording.nudge(state, hint), wording.full_hint(state, hint)
                assert not re.search(r"\b[a-l]\d", on_screen(nudge + in_full))
                assert str(move) in plain(in_full) and str(hint.rings[0]) in plain(nudge)
                assert len({*hint.rings} & {*move}) == 1
                seen.add(hint.reason.name)
            state = state.after(chosen)
    assert len(seen) >= kinds


@pytest.mark.parametrize("mode", ["duel", "three"])
def test_the_colour_to_look_at_is_the_one_that_the_reason_names(mode):
    compared = 0
    for state in played(("counterpoint", (("mode", mode),)), most=12).states:
        for move in Random(0).sample(state.legal_moves(), 10):
            hint = hint_for(state, move)
            words = wording.nudge(state, hint) + wording.full_hint(state, hint)
            nudged, *named = re.findall("Red|Yellow|Green|Blue|Purple", words)
            assert not named or nudged in named, hint
            assert {state.colour_at(cell) for cell in hint.rings} == {nudged[0]}
            compared += bool(named)
    assert compared > 20


def test_nothing_is_promised_for_a_turn_that_will_not_come():
    for rounds, is_promised in [(2, True), (1, False)]:
        state = new_game("counterpoint", deal="RYBGB/GPPYR/YBYPR/GPBRG/BGYPR", rounds=rounds).state
        assert (hint_for(state, state.read("a3-c4")).reason.name == "sets-up") == is_promised


def test_a_colour_is_shown_with_its_symbol():
    state = new_game("counterpoint", deal="GPPYR/GBYGG/RRBRR/GPYYP/BYPBB").state
    words = wording.full_hint(state, hint_for(state, state.read("c3-e5")))
    assert words.endswith(f"This makes a shape worth 5 points: {symbol('♥')}Red line.")


def test_a_hint_finds_the_win_and_says_so():
    state = load('[Game "Counterpoint"] [Deal "GBYPG/RRRRB/YGPBP/BGYYR/PYGBP"] [Target "5"]').state
    assert on_screen(wording.full_hint(state, finish(find(state)))) == "This move wins the game."
