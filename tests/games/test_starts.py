"""The HeadStart and StartPosition tags, from the rules to the computer."""

import re

import pytest

from diarygames import RecordError, analyse, choose_move, load, new_game, review
from diarygames.engine.engine import finish
from diarygames.learn import hints
from tests.playing import SETTINGS, label, played

DEAL = "RRRRY/YYGGR/BPBPG/PBYBP/GYPGB"
# Green closes a box by d4-d2, with three sides to one.
BOX = "size 8; green d4-b4-b2 g7-g6; red a2-f2"
CLOSED_BOX = "size 8; green b2-b4-d4-d2; red b2-d2"


def enclosures(position, **options):
    return new_game("enclosures", startposition=position, **options)


def counterpoint(position, **options):
    return new_game("counterpoint", startposition=f"chips {DEAL}; {position}", **options)


@pytest.mark.parametrize("setting", SETTINGS, ids=label)
def test_play_goes_on_from_a_position_just_as_it_would_have(setting):
    whole = played(setting, 0, 60)
    for at in {0, 1, 2, len(whole.moves) // 2, len(whole.moves)}:
        state = whole.states[at]
        rest = new_game(whole.kind.key, startposition=state.position()).play_all(whole.moves[at:])
        assert rest.states == whole.states[at:]
        assert (rest.states[0].legal_moves(), rest.state.scores) == (state.legal_moves(), whole.state.scores)
        assert load(rest.dump()) == load(rest.link()) == rest


def test_positions_are_written_as_the_docs_say():
    paper = load('[Game "Enclosures"] [HeadStart "0 2"] c4-c8 a6-e6 c8-e8').state
    assert paper.position() == "size 12; headstart 0 2; green c4-c8-e8; red a6-e6; turn red"
    field = new_game("counterpoint", deal=DEAL, target=30).play("e4-e5").state
    assert field.position() == (
        "mode duel; target 30; chips RRRRR/YYGGY/BPBPG/PBYBP/GYPGB; points 5 0; values 455/555/555/555/555; "
        "barred RY; played 1; turn 2"
    )


def test_a_position_is_read_as_people_type_it():
    assert enclosures(" Red A6 – E6;GREEN c8—c4, c8-d8\u200b d8-e8 ;\nturn Red; ") == enclosures(
        "green c4-c8-e8; red a6-e6; turn red"
    )


def test_a_head_start_counts_in_the_score_and_decides_the_game():
    assert enclosures(CLOSED_BOX).state.scores == (1, 0)
    state = enclosures(CLOSED_BOX, headstart="0 2").state
    assert (state.scores, state.winners) == ((1, 2), (1,))
    assert new_game("enclosures", startposition=state.position(), headstart=(0, 2)).state == state


def test_a_head_start_counts_towards_the_target_and_for_both_partners():
    state = new_game("counterpoint", deal=DEAL, mode="teams", target=10, headstart="5 9").play("e4-e5").state
    assert (state.scores, state.winners) == ((10, 9, 10, 9), (0, 2))


def test_no_head_start_is_no_tag():
    assert new_game("enclosures", headstart="0 0", startposition="none").tags == {"Game": "Enclosures"}


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        *(({"headstart": bad}, "two whole numbers from 0 to 50") for bad in ("6", "0 51", "-1 2", "1 2 3", "1.5 0")),
        ({"headstart": "0 6", "mode": "three"}, "only for two sides"),
        ({"headstart": "0 20", "target": 20}, "below the target of 20"),
    ],
)
def test_a_bad_head_start_gets_the_reason(options, reason):
    with pytest.raises(RecordError, match=reason):
        new_game("counterpoint", **options)


@pytest.mark.parametrize(
    ("make", "position", "reason"),
    [
        (enclosures, BOX, "Green has 3 open ends, at d4, g6 and g7"),
        (enclosures, "green a1-c1; red b1-d1", "b1-c1 is drawn in both colours"),
        (enclosures, "size 8; green a1-i1", "a1-i1 leaves the paper"),
        (enclosures, "green a1-b2", "does not run along a row or a column"),
        (enclosures, "green a1", '"a1" is not a line'),
        (enclosures, f"{CLOSED_BOX} g2-g3; turn green", "Green has no open end"),
        (enclosures, "turn red", "Green draws the first line"),
        (enclosures, "turn blue", "must be green or red"),
        (enclosures, "green a1-a2; green b1-b2", '"green" twice'),
        (enclosures, f"chips {DEAL}", 'no part called "chips"'),
        (enclosures, "green " + "a1-a2 " * 700, "at most 4,000 characters"),
        (counterpoint, "points 5 0", "two colours are barred"),
        (counterpoint, "barred R", "bars two colours, not 1"),
        (counterpoint, "barred RY; played 0", "No colour is barred before the first move"),
        (counterpoint, "barred RY; points 75 75", "Only one side can have 75"),
        (counterpoint, "barred RY; points 85 0", "No score can be 85"),
        (counterpoint, "barred RY; points 1 2 3", "must be 2 whole numbers"),
        (counterpoint, "barred RY; values 655/555/555/555/555", "15 digits from 1 to 5"),
        (counterpoint, "barred RY; played 3; turn 1", "After 3 moves it is Player 2's turn"),
        (counterpoint, "barred RY; rounds 2; played 5", "ends after 4 moves"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_an_impossible_position_gets_the_reason(make, position, reason):
    with pytest.raises(RecordError, match=re.escape(reason)):
        make(position)


def test_a_record_names_the_line_of_a_position_that_does_not_suit_its_tags():
    with pytest.raises(RecordError, match="Line 3: StartPosition: It is for Size 8, but the game has Size 10"):
        load(f'[Game "Enclosures"]\n[Size "10"]\n[StartPosition "{CLOSED_BOX}"]')


def test_a_misspelt_position_is_refused_but_a_note_on_who_starts_is_kept():
    with pytest.raises(RecordError, match="Did you mean StartPosition"):
        load(f'[Game "Enclosures"] [Start "{CLOSED_BOX}"]')
    assert load('[Game "Enclosures"] [Start "Green at noon"]').tags["Start"] == "Green at noon"


def test_the_computer_knows_that_a_head_start_has_brought_the_target_near():
    state = new_game("counterpoint", deal=DEAL, target=20, headstart="15 19").state
    assert all(state.play(choose_move(state, level, 0.05, seed=0)).winners == (0,) for level in (1, 12, 20))


@pytest.mark.parametrize("position", ["size 8", "size 8; green c3-c6", "size 8; green b2-b4-d4; red a2-f2"])
def test_the_lead_includes_the_head_start(position):
    assert analyse(enclosures(position, headstart="0 40").state, 0.05, 1).lines[0].lead * (
        1 if position.endswith("c6") else -1
    ) == pytest.approx(40, abs=20)


def test_a_drawing_in_several_pieces_gets_moves_hints_and_a_review():
    game = enclosures("size 8; green b2-c2-c3-b3-b2 f5-f7; red e1-g1-g3-e3-e1 a6-c6; turn red", headstart="3 0")
    assert game.state.play(finish(hints.find(game.state)).move).scores[0] >= 3
    for level in (1, 7, 12, 20):
        game = game if game.result else game.play(choose_move(game.state, level, 0.05, seed=0))
    assert [(each.seat, each.move) for each in review(game, 0.2)] == [
        (state.to_move, move) for state, move in zip(game.states, game.moves, strict=False)
    ]
