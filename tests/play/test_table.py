import pytest

from diarygames import RecordError
from diarygames.play.table import Table, new_id

DEAL = "GBYPG/RRRRB/YGPBP/BGYYR/PYGBP"


def table(players, moves="", name="enclosures", **options):
    seated = Table.start(name, options, players.split())
    for move in moves.split():
        seated = seated.play(move)
    return seated


def moves(table):
    return " ".join(map(str, table.game.moves))


def test_undo_goes_back_to_the_last_turn_of_a_person_and_redo_returns():
    undone = table("human club", "c4-c8 a6-e6 c8-f8 a6-a2").undo()
    assert (moves(undone), undone.helped) == ("c4-c8 a6-e6", True)
    assert moves(undone.undo().redo().redo()) == "c4-c8 a6-e6 c8-f8 a6-a2"


def test_between_two_people_undo_takes_back_one_move():
    assert moves(table("human human", "c4-c8 a6-e6").undo()) == "c4-c8"


def test_there_is_nothing_to_undo_before_a_person_has_moved():
    assert table("club human", "c4-c8").undo() is None
    assert (table("club human", "c4-c8").can_undo, table("human club", "c4-c8").can_undo) == (False, True)


def test_another_move_ends_the_redo():
    assert table("human human", "c4-c8 a6-e6").undo().play("a7-e7").redo() is None


def test_undo_takes_back_a_resignation_before_any_move():
    resigned = table("human club", "c4-c8 a6-e6").resign(0)
    assert resigned.verdict() == ("Club wins", "You resigned.")
    assert (moves(resigned.undo()), resigned.undo().mover) == ("c4-c8 a6-e6", "human")


def test_looking_back_through_a_finished_game_is_no_help_but_playing_there_is():
    ended = table("human club", "a1-c1 a3-a4 a1-c1 a3-a4", "counterpoint", deal=DEAL, rounds="2")
    assert ended.mover is None
    assert ended.undo().undo().redo().redo() == ended
    assert ended.undo().play(ended.game.moves[2]).helped


def test_a_rematch_moves_each_player_on_one_seat_and_can_keep_the_deal():
    first = table("human club master", "e2-e4", "counterpoint", mode="three", deal=DEAL, player1="Ann").stop()
    again = first.rematch(same_deal=True)
    assert again.names == ("Master", "Ann", "Club")
    assert (again.game.state, again.mover) == (first.game.states[0], "master")
    assert again.id != first.id
    assert first.rematch().game.tags["Deal"] != DEAL


@pytest.mark.parametrize(
    ("mode", "players", "headline"),
    [
        ("duel", "human club", "You win, 5 to 0"),
        ("teams", "human club master club", "You and Master win, 5 to 0"),
        ("three", "club human human", "Club and Player 2 win with 0"),
    ],
)
def test_the_verdict_gives_the_winners_and_the_score(mode, players, headline):
    finished = table(players, "e2-e4", "counterpoint", mode=mode, deal=DEAL, target="5")
    assert finished.verdict() == (headline, "A score reached 5.")


def test_equal_scores_are_a_draw():
    assert table("human human", "c4-c8").stop().verdict()[0] == "A draw, 0 all"


def test_computers_of_one_level_are_told_apart():
    assert table("human club club", "", "counterpoint", mode="three").names == ("You", "Club 2", "Club 3")


@pytest.mark.parametrize(("players", "cause"), [("human wizard", "wizard"), ("human", "2 seats")])
def test_a_bad_list_of_players_is_refused_with_the_cause(players, cause):
    with pytest.raises(RecordError, match=cause):
        table(players)


def test_ids_made_together_differ():
    assert len({new_id() for _ in range(50)}) == 50
