import pytest

from diarygames import IllegalMove, RecordError, load, new_game

GAME = load('[Game "Enclosures"] [Player1 "Ann"] c4-c8 a6-e6 c8-e8 a6-a1 e8-e6')


def test_dump_writes_the_game_then_the_rules_that_differ_then_the_rest():
    deal = "BBRYR/PPPYB/RGGBP/GRYPR/GYBYG"
    game = load(f'[Event "Club"] [Target "030"] [Mode "duel"] [Deal "{deal}"] [Id "x"] [Game "Counterpoint"] d4-d2')
    assert game.dump() == f'[Game "Counterpoint"]\n[Deal "{deal}"]\n[Target "30"]\n[Event "Club"]\n[Id "x"]\n\nd2-d4\n'


def test_playing_leaves_the_game_that_was_played_on_alone():
    assert (len(GAME.play("a1-b1").moves), len(GAME.moves)) == (6, 5)


def test_resigning_loses_even_when_ahead_and_stopping_lets_the_score_stand():
    assert GAME.result is None
    assert GAME.resign(0).result == ((1,), "Ann resigned.")
    assert GAME.stop().result == ((0,), "The players stopped the game, and the score stands.")


@pytest.mark.parametrize("ended", [GAME.resign(0), GAME.stop()])
def test_a_game_that_was_ended_early_takes_nothing_more_until_that_is_taken_back(ended):
    for more in (lambda: ended.play("a1-b1"), lambda: ended.resign(1), ended.stop):
        with pytest.raises(IllegalMove, match="The game is over"):
            more()
    assert not ended.state.is_over
    assert ended.upto(5) == GAME


@pytest.mark.parametrize("changes", [{"Size": "8"}, {"Game": "Counterpoint"}, {"Resigned": "3"}, {"a b": ""}, {"": ""}])
def test_a_game_cannot_be_given_tags_that_would_not_read_back(changes):
    with pytest.raises(RecordError):
        GAME.tagged(changes)


def test_a_name_is_kept_exactly_and_shown_on_one_line():
    game = new_game("enclosures", player1=" Ann\n\x1b[2J\u202e  Lee", player2="\n")
    assert game.tags["Player1"] == " Ann\n\x1b[2J\u202e  Lee"
    assert game.names == ("Ann [2J Lee", "Red")


def test_a_game_shows_itself_briefly():
    assert repr(GAME) == "<Game of Enclosures, 5 moves>"


def test_new_game_takes_options_as_a_program_would_give_them():
    game = new_game("Counterpoint", 1, mode="THREE", quiet_opening=True, diagonals=False, target=30, rounds=None)
    assert {**game.tags, "Deal": ""} == {
        "Game": "Counterpoint",
        "Mode": "three",
        "Deal": "",
        "QuietOpening": "yes",
        "Target": "30",
    }


@pytest.mark.parametrize(
    ("name", "options", "refusal"),
    [
        ("chess", {}, 'Game must be Enclosures or Counterpoint, not "chess".'),
        (None, {}, 'Game must be Enclosures or Counterpoint, not "None".'),
        ("enclosures", {"mode": "duel"}, 'Enclosures has no option "mode". It has size, headstart and startposition.'),
        ("enclosures", {"size": 9}, 'Size must be 8, 10 or 12, not "9".'),
        ("enclosures", {"player1": "x" * 1_000_000}, "A record may be at most 1 MB."),
        ("counterpoint", {"target": 4}, 'Target must be a whole number from 5 to 200, not "4".'),
        ("counterpoint", {"target": 30.5}, 'Target must be a whole number from 5 to 200, not "30.5".'),
        ("counterpoint", {"rounds": 0}, 'Rounds must be a whole number from 1 to 500, not "0".'),
        ("counterpoint", {"rounds": True}, 'Rounds must be a whole number from 1 to 500, not "yes".'),
    ],
)
def test_new_game_refuses_a_bad_option_by_name(name, options, refusal):
    with pytest.raises(RecordError) as error:
        new_game(name, **options)
    assert str(error.value) == refusal
