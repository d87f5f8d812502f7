"""A cause is given exactly when its definition in docs/api.md holds, which is checked by playing moves."""

import pickle
import re
from pathlib import Path
from random import Random

import pytest

import diarygames
from diarygames import choose_move, new_game
from diarygames.core.words import plain
from diarygames.games.catalog import GAMES, game_of
from tests.learn.by_playing import best_gain, cuttable, free_places, lead, made, most_made, ready, shapes


def enclosures(was, move, best):
    me, you, bad, good = was.mover, 1 - was.mover, was.play(move), was.play(best)
    return {
        "closed-end": len(bad.ends[me]) < len(was.ends[me]) and len(good.ends[me]) == len(was.ends[me]),
        "exposed-end": cuttable(bad, you) and not cuttable(good, you),
        "missed-cut": good.ends[you] != was.ends[you] and bad.ends[you] == was.ends[you],
        "missed-points": lead(good, me) > lead(bad, me),
        "cramped-end": free_places(good, me) - free_places(bad, me) >= 3,
        "missed-setup": best_gain(good, me) > best_gain(bad, me),
    }


def counterpoint(was, move, best):
    bad, good = was.play(move), was.play(best)

    def best_setup(state):
        return max((ready(state.after(reply)) for reply in state.legal_moves()), default=0)

    def threat(state):
        return max((points for (colour, _), points in shapes(state).items() if colour in state.barred), default=0)

    return {
        "missed-points": made(was, best) > made(was, move),
        "gave-points": most_made(bad) > most_made(good),
        "missed-setup": ready(good) > ready(bad),
        "allowed-setup": best_setup(bad) > best_setup(good),
        "missed-threat": threat(good) > threat(bad),
    }


@pytest.mark.parametrize(
    ("definitions", "options", "games"),
    [
        (enclosures, {"size": 8}, 10),
        (counterpoint, {"rounds": 4}, 4),
        (counterpoint, {"mode": "teams", "diagonals": True, "quiet_opening": True, "rounds": 3}, 1),
        (counterpoint, {"mode": "three", "rounds": 5}, 1),
    ],
    ids=["enclosures", "duel", "teams", "three"],
)
def test_the_causes_are_those_whose_definitions_hold(definitions, options, games):
    seen = set()
    for seed in range(games):
        state, chance = new_game(definitions.__name__, seed, **options).state, Random(seed)
        advice = game_of(state).advice()
        while not state.is_over:
            chosen, other = choose_move(state, 8, seed=seed), chance.choice(state.legal_moves())
            for move, best in ((other, chosen), (chosen, other)) if state.played > 1 else ():
                found = [*advice.causes(state, move, best)]
                expected = [cause for cause, holds in definitions(state, move, best).items() if holds]
                assert sorted(each.name for each in found) == sorted(expected), f"{move} {best}\n{state}"
                assert not any(re.search(r"\b[a-l]\d|[{}]", plain(advice.sentence(state, each))) for each in found)
                seen.update(expected)
            state = state.after(chance.choice((chosen, other)))
    assert seen == {*advice.CAUSES} or (len(seen) >= 3 and "mode" in options)


def test_a_review_names_the_cause_and_still_unpacks_as_four():
    game = new_game("counterpoint", deal="GPPYR/GBYGG/RRBRR/GPYYP/BYPBB", target=5).play("a2-b1").play("c3-e5")
    missed, taken = pickle.loads(pickle.dumps(diarygames.review(game, seconds=0.2)))
    seat, move, best, lost = missed
    assert (seat, str(move), str(best), lost >= 5) == (0, "a2-b1", "c3-e5", True)
    assert (missed.cause, taken.cause) == ("missed-points", None)


@pytest.mark.parametrize("kind", GAMES, ids=lambda kind: kind.key)
def test_every_cause_is_documented_and_has_a_title(kind):
    docs, advice = (Path(__file__).parents[2] / "docs/api.md").read_text(encoding="utf-8"), kind.advice()
    assert re.findall(rf"\| {kind.name} \| `([a-z-]+)` \|", docs) == [*advice.CAUSES]
    assert len({*map(advice.habit, advice.CAUSES)}) == len(advice.CAUSES)
