"""Whatever a hint says is true. Each kind of phrase is read back here, and checked by playing moves."""

import re
from dataclasses import replace
from random import Random

import pytest

from diarygames import choose_move, load, new_game
from diarygames.core import Point
from diarygames.engine.engine import finish
from diarygames.games.catalog import game_of
from diarygames.learn.hints import find, hint_for
from tests.playing import played


def lead(state, seat):
    return state.scores[seat] - state.scores[1 - seat]


def as_if(state, seat):
    return replace(state, turn=seat)


def can_cut(state, seat, end):
    supposed = as_if(state, seat)
    return any(end not in supposed.after(line).ends[1 - seat] for line in supposed.legal_moves())


def best_line(state, seat):
    supposed = as_if(state, seat)
    return max(lead(supposed.after(line), seat) for line in supposed.legal_moves()) - lead(state, seat)


def ways(state, seat, ends):
    return sum(line.start in ends for line in replace(state, turn=seat, played=2).legal_moves())


def enclosures_claims(was, move, now, me):
    you, rose = 1 - me, [after - before for before, after in zip(was.scores, now.scores, strict=True)]
    rival = was.seat_names[you]
    return {
        rf"wins the game, {now.scores[me]} to {now.scores[you]}": lambda: now.winners == (me,),
        rf"draws the game, {now.scores[me]} to {now.scores[you]}": lambda: now.winners == (0, 1),
        f"cuts off both of {rival}'s ends": lambda: (len(was.ends[you]), now.ends[you]) == (2, ()),
        f"cuts off {rival}'s last end": lambda: (len(was.ends[you]), now.ends[you]) == (1, ()),
        rf"cuts off {rival}'s end at (\w+)": lambda end: {*was.ends[you]} - {*now.ends[you]} == {Point.parse(end)},
        r"wins (\d+) enclosures?": lambda won: rose[me] == int(won) and rose[you] <= 0,
        rf"wins (\d+) enclosures? while {rival} gets (\d+)": lambda won, lost: (
            (rose[me], rose[you]) == (int(won), int(lost))
        ),
        rf"costs {rival} (\d+) enclosures?": lambda lost: rose[you] == -int(lost),
        f"takes that end out of {rival}'s reach": lambda: can_cut(was, you, move.start) > can_cut(now, you, move.end),
        f"threatens to cut off {rival} at (.*)": lambda ends: all(
            can_cut(now, me, Point.parse(end)) for end in ends.split(" or ")
        ),
        r"prepares (\S+), which would gain (\d+)": lambda line, gain: (
            lead(as_if(now, me).play(line), me) - lead(now, me) == int(gain)
        ),
        rf"holds {rival}'s next line to a gain of (\d+)": lambda gain: (
            best_line(now, you) == int(gain) < best_line(was, you)
        ),
        f"leaves {rival} no line that gains": lambda: best_line(now, you) <= 0 < best_line(was, you),
        f"ends the game, {now.scores[me]} to {now.scores[you]}": lambda: now.winners == (you,),
        f"closes that end with the score at {now.scores[me]} to {now.scores[you]}": lambda: (
            move.end not in now.ends[me]
        ),
        r"leaves (\d+) ways to go on from its two ends": lambda count: ways(now, me, move) == int(count),
        rf"keeps that end (open|out of {rival}'s reach)": lambda how: (
            move.end in now.ends[me] and (how == "open" or not can_cut(now, you, move.end))
        ),
    }


def makes(state, colour, shape=None):
    """Some switch would make the shape, were no colour barred."""
    free = replace(state, barred="", played=1)
    formed = (each for move in free.legal_moves() for each in free.formed_by(move))
    return any(each.colour == colour[0] and shape in (None, each.place.shape) for each in formed)


def survives(state, colour, shape):
    replies = [state.after(reply) for reply in state.legal_moves()]
    return all(
        any((f.colour, f.place.shape) == (colour[0], shape) for m in after.legal_moves() for f in after.formed_by(m))
        for after in replies
    )


def counterpoint_claims(was, move, now, me):
    def gain(before, after):
        return max(new - old for old, new in zip(before.scores, after.scores, strict=True))

    def paid(seat, points, shapes):
        worth = sum(was.value(colour[0], shape) for colour, shape in re.findall(r"a (\w+) (\w+)", shapes))
        return now.scores[seat] - was.scores[seat] == int(points) == worth

    use = "give back" if was.lowest_wins else "score"
    return {
        r"scores (\d+) with (.*)": lambda points, shapes: paid(me, points, shapes),
        r"gives the player before (\d+) with (.*)": lambda points, shapes: paid(me - 1, points, shapes),
        "wins the game": lambda: me in now.winners,
        "ends the game": lambda: now.is_over,
        r"sets up a (\w+) (\w+) that the reply cannot touch": lambda *what: survives(now, *what) > makes(was, *what),
        r"keeps ready a (\w+) (\w+) that the reply cannot touch": lambda *what: (
            survives(now, *what) and makes(was, *what)
        ),
        r"brings (\w+) within one switch of a (\w+)": lambda *what: makes(now, *what) > makes(was, *what),
        r"spoils a (\w+) (\w+) that was one switch away": lambda *what: makes(was, *what) > makes(now, *what),
        r"bars (.*), which (?:is|are) one switch from a shape": lambda colours: all(
            colour[0] in now.barred and makes(now, colour) for colour in colours.split(" and ")
        ),
        rf"leaves the next player (?:nothing|at most (\d+)) to {use}": lambda most: (
            max(gain(now, now.after(reply)) for reply in now.legal_moves()) == int(most or 0)
        ),
    }


CLAIMS = {"enclosures": enclosures_claims, "counterpoint": counterpoint_claims}


@pytest.mark.parametrize(
    ("name", "options", "games", "kinds"),
    [
        ("enclosures", {"size": 8}, 8, 12),
        ("counterpoint", {"target": 20}, 1, 4),
        ("counterpoint", {"mode": "teams", "diagonals": True, "rounds": 6}, 1, 3),
        ("counterpoint", {"mode": "three", "quiet_opening": True, "rounds": 8}, 1, 3),
    ],
    ids=str,
)
def test_every_reason_is_true_of_its_position(name, options, games, kinds):
    seen = set()
    for seed in range(games):
        state, chance = new_game(name, seed, **options).state, Random(seed)
        while not state.is_over:
            chosen = choose_move(state, "beginner", seed=seed)
            for move in (chosen, chance.choice(state.legal_moves())):
                claims = CLAIMS[name](state, move, state.after(move), state.to_move)
                reasons = game_of(state).advice().reasons(state, move)
                assert reasons
                for reason in reasons:
                    ((pattern, match),) = [(each, found) for each in claims if (found := re.fullmatch(each, reason))]
                    assert claims[pattern](*match.groups()), f"{move} {reason}\n{state}"
                    seen.add(re.sub("Green|Red|[0-9]+", "", pattern))
            state = state.after(chosen)
    assert len(seen) >= kinds


def test_the_first_press_rings_one_of_the_moves_points_and_does_not_name_the_move():
    for name in CLAIMS:
        state = new_game(name, 1).state
        for _ in range(8):
            move = choose_move(state, "casual", seed=1)
            hint = hint_for(state, move)
            assert len({*hint.rings} & {*move}) == 1
            assert str(move.end) not in hint.nudge
            state = state.after(move)


def test_a_colour_is_not_said_to_be_brought_to_where_it_was():
    state = new_game("counterpoint", deal="GYGPR/RYGPY/RPBYP/BBYRB/BGGRP").play_all(["c4-d3", "a3-e1", "b1-c3"]).state
    assert makes(state, "Red", "square")
    assert makes(state.play("a4-c2"), "Yellow", "line") > makes(state, "Yellow", "line")
    hint = hint_for(state, state.read("a4-c2"))
    assert hint.reason.startswith("brings Yellow within one switch of a line")
    assert "Red" not in hint.nudge + hint.reason


@pytest.mark.parametrize("mode", ["duel", "three"])
def test_the_colour_to_look_at_is_the_first_that_the_reason_names(mode):
    compared = 0
    for state in played(("counterpoint", (("mode", mode),)), most=12).states:
        for move in Random(0).sample(state.legal_moves(), 10):
            hint = hint_for(state, move)
            nudged, *named = re.findall("Red|Yellow|Green|Blue|Purple", f"{hint.nudge} {hint.reason}")
            assert named[:1] in ([], [nudged]), hint
            assert {state.colour_at(cell) for cell in hint.rings} == {nudged[0]}
            compared += bool(named)
    assert compared > 20


def test_nothing_is_promised_for_a_turn_that_will_not_come():
    for rounds, is_promised in [(3, True), (2, False)]:
        state = new_game("counterpoint", deal="YRBBB/GRYYG/BBYPP/PGRPY/GRRGP", rounds=rounds).play("d3-e2").state
        state = state.play("b2-b4")
        assert ("cannot touch" in hint_for(state, state.read("d3-e1")).reason) == is_promised


def test_a_score_is_given_with_the_movers_own_first():
    told = set()
    for seed in (*range(12), 100, 112):
        for state in played(("enclosures", (("size", "8"),)), seed).states[-4:-1]:
            for move in state.legal_moves():
                if said := re.search(r"(\w+) th.* (\d+) to (\d+)$", hint_for(state, move).reason):
                    scores, me = state.play(move).scores, state.to_move
                    assert (int(said[2]), int(said[3])) == (scores[me], scores[1 - me])
                    told.add((said[1], me, scores[0] != scores[1]))
    assert {(verb, seat, True) for verb in ("wins", "ends", "closes") for seat in (0, 1)} <= told


def test_a_hint_finds_the_win_and_says_why():
    record = '[Game "Enclosures"] [Size "8"] c2-c7 b4-g4 c7-g7 b4-b1 g7-g4 b1-d1 c2-f2 d1-d4'
    assert hint_for(load(record).state, load(record).state.read("f2-f7")).reason == "wins the game, 2 to 1"
    hint = finish(find(load('[Game "Counterpoint"] [Deal "GBYPG/RRRRB/YGPBP/BGYYR/PYGBP"] [Target "5"]').state))
    assert hint.reason.startswith("scores 5 with a ")
    assert hint.reason.endswith(", and wins the game")
