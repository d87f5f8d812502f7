"""Whatever a hint says is true. Each kind of phrase is read back here, and checked by playing moves."""

import re
from dataclasses import replace
from random import Random

import pytest

from diarygames import choose_move, load, new_game
from diarygames.core import Point
from diarygames.games.catalog import game_of
from diarygames.learn.hints import find, hint_for
from diarygames.players.engine import finish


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
        rf"holds {rival}'s next line to a gain of (\d+)": lambda gain: best_line(now, you) == int(gain),
        f"leaves {rival} no line that gains": lambda: best_line(now, you) <= 0 < best_line(was, you),
        r"ends the game at (\d+) to (\d+)": lambda *scores: now.is_over and now.scores == tuple(map(int, scores)),
        r"closes that end at (\d+) to (\d+)": lambda *scores: (
            move.end not in now.ends[me] and now.scores == tuple(map(int, scores))
        ),
        r"leaves (\d+) ways to go on from its two ends": lambda count: ways(now, me, move) == int(count),
        rf"keeps that end (open|out of {rival}'s reach), with (\d+) ways? to go on": lambda how, count: (
            ways(now, me, [move.end]) == int(count) and (how == "open" or not can_cut(now, you, move.end))
        ),
    }


def makes(state, colour, shape=None):
    """Some switch would make the shape, were no colour barred."""
    free = replace(state, barred="")
    formed = (each for move in free.legal_moves() for each in free.formed_by(move))
    return any(each.colour == colour[0] and shape in (None, each.place.shape) for each in formed)


def survives(state, colour, shape):
    replies = [state.after(reply) for reply in state.legal_moves()]
    return all(
        after.is_over
        or any((f.colour, f.place.shape) == (colour[0], shape) for m in after.legal_moves() for f in after.formed_by(m))
        for after in replies
    )


def counterpoint_claims(was, move, now, me):
    def gain(before, after):
        return max(new - old for old, new in zip(before.scores, after.scores, strict=True))

    def paid(seat, points, shapes):
        worth = sum(was.value(colour[0], shape) for colour, shape in re.findall(r"a (\w+) (\w+)", shapes))
        return now.scores[seat] - was.scores[seat] == int(points) == worth

    return {
        r"scores (\d+) with (.*)": lambda points, shapes: paid(me, points, shapes),
        r"gives the player before (\d+) with (.*)": lambda points, shapes: paid(me - 1, points, shapes),
        "wins the game": lambda: me in now.winners,
        "ends the game": lambda: now.is_over,
        r"sets up a (\w+) (\w+) that the reply cannot touch": lambda colour, shape: survives(now, colour, shape),
        r"brings (\w+) within one switch of a (\w+)": lambda colour, shape: makes(now, colour, shape),
        r"spoils a (\w+) (\w+) that was one switch away": lambda *what: makes(was, *what) > makes(now, *what),
        r"bars (.*), which (?:is|are) one switch from a shape": lambda colours: all(
            colour[0] in now.barred and makes(now, colour) for colour in colours.split(" and ")
        ),
        r"leaves the next player (?:nothing|at most (\d+)) to score": lambda most: (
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
            played = choose_move(state, "beginner", seed=seed)
            for move in (played, chance.choice(state.legal_moves())):
                claims = CLAIMS[name](state, move, state.after(move), state.to_move)
                reasons = game_of(state).advice().reasons(state, move)
                assert reasons
                for reason in reasons:
                    ((pattern, match),) = [(each, found) for each in claims if (found := re.fullmatch(each, reason))]
                    assert claims[pattern](*match.groups()), f"{move} {reason}\n{state}"
                    seen.add(re.sub("Green|Red", "", pattern))
            state = state.after(played)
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


def test_a_hint_finds_the_win_and_says_why():
    record = '[Game "Enclosures"] [Size "8"] c2-c7 b4-g4 c7-g7 b4-b1 g7-g4 b1-d1 c2-f2 d1-d4'
    assert hint_for(load(record).state, load(record).state.read("f2-f7")).reason == "wins the game, 2 to 1"
    hint = finish(find('[Game "Counterpoint"] [Deal "GBYPG/RRRRB/YGPBP/BGYYR/PYGBP"] [Target "5"]'))
    assert hint.reason.startswith("scores 5 with a ")
    assert hint.reason.endswith(", and wins the game")
