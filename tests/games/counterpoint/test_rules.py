"""Each ruling on switches and seats, and the words of each refusal. tests/cases has the rulings on shapes."""

from collections import Counter

import pytest

from diarygames import IllegalMove, RecordError, new_game

# e4-e5 completes Red's top row.
DEAL = "RRRRY/YGBPR/GBPYG/BPYGB/PYGBP"


def start(**options):
    return new_game("counterpoint", deal=DEAL, **options)


@pytest.mark.parametrize(
    ("moves", "move", "refusal"),
    [
        ([], "a1-f1", "f1 is off the field, which runs from a1 to e5."),
        ([], "a6-a1", "a6 is off the field, which runs from a1 to e5."),
        ([], "a1-a1", "A switch takes two different chips."),
        ([], "a5-b5", "Both chips are Red. Switch two chips of different colours."),
        (["e4-e5"], "a1-a5", "Red was just used. Switch two of Green, Blue and Purple."),
        (["e4-e5"], "b1-c1", "Yellow was just used. Switch two of Green, Blue and Purple."),
    ],
)
def test_a_refusal_names_the_rule(moves, move, refusal):
    with pytest.raises(IllegalMove) as error:
        start().play_all(moves).play(move)
    assert str(error.value) == refusal


@pytest.mark.parametrize("mode", ["duel", "teams", "three", "four"])
def test_only_the_colours_of_the_move_just_before_are_barred(mode):
    game = start(mode=mode).play("e4-e5").play("a1-a2").play("a4-a5")
    assert [len(state.legal_moves()) for state in game.states] == [250, 75, 75, 75]


@pytest.mark.parametrize(
    ("mode", "scores"), [("duel", (5, 0)), ("teams", (5, 0, 5, 0)), ("three", (0, 0, 5)), ("four", (0, 0, 0, 5))]
)
def test_who_gets_the_points_of_the_first_move(mode, scores):
    assert start(mode=mode).play("e4-e5").state.scores == scores


@pytest.mark.parametrize(
    ("mode", "winners"), [("duel", (0,)), ("teams", (0, 2)), ("three", (0, 1)), ("four", (0, 1, 2))]
)
def test_the_game_ends_the_moment_a_score_reaches_the_target(mode, winners):
    assert start(mode=mode, target=5).play("e4-e5").result == (winners, "A score reached 5.")


@pytest.mark.parametrize(("mode", "target"), [("duel", 75), ("teams", 75), ("three", 50), ("four", 40)])
def test_each_mode_has_the_diarys_target(mode, target):
    assert start(mode=mode, target=target) == start(mode=mode) != start(mode=mode, target=target + 1)


def test_a_shape_counts_down_from_5_to_1_and_stays_there():
    game = start()
    for _ in range(7):
        game = game.play_all(["e4-e5", "a1-a2"] * 2)
    assert [state.scores[0] for state in game.states[1::4]] == [5, 9, 12, 14, 15, 16, 17]


def test_rounds_end_the_game_with_their_own_reason():
    assert start(rounds=1).play("e4-e5").play("a1-a2").result == ((0,), "Everyone has had 1 turn.")


def test_a_switch_is_read_in_either_order_and_written_in_one():
    assert start().play("b1-a5").dump().endswith("a5-b1\n")


@pytest.mark.parametrize(
    ("mode", "seat", "winners"), [("duel", 0, (1,)), ("teams", 2, (1, 3)), ("three", 0, (1,)), ("four", 1, (0, 2))]
)
def test_after_a_resignation_the_best_of_the_others_wins(mode, seat, winners):
    assert start(mode=mode).play("e4-e5").resign(seat).result.winners == winners


def test_a_seed_repeats_a_deal_and_no_colour_favours_a_cell():
    deals = [new_game("counterpoint", seed=seed).tags["Deal"] for seed in range(500)]
    assert deals[7] == new_game("counterpoint", seed=7).tags["Deal"]
    assert len(set(deals)) == 500
    counts = Counter(placed for deal in deals for placed in enumerate(deal.replace("/", "")))
    assert len(counts) == 125
    assert all(60 < count < 140 for count in counts.values())  # 100 is expected, with a deviation of 9.


@pytest.mark.parametrize(
    ("deal", "refusal"),
    [
        (DEAL[:-1], "Deal must be 5 rows of 5 letters"),
        (DEAL.replace("/", ""), "Deal must be 5 rows of 5 letters"),
        (DEAL[:-1] + "X", 'Deal has "X", which is not a colour. Use R, Y, G, B and P.'),
        (DEAL[:-1] + "R", "Deal must have 5 chips of each colour, but has 6 of Red."),
    ],
)
def test_a_bad_deal_is_refused_with_its_fault(deal, refusal):
    with pytest.raises(RecordError, match=refusal):
        new_game("counterpoint", deal=deal)
