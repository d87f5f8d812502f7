import pytest

from diarygames import RecordError, load
from diarygames.core.words import isolated
from diarygames.play.naming import players_in
from diarygames.play.player import HERE, Computer
from diarygames.play.table import new_id
from tests.tables import line, table

DEAL = "GBYPG/RRRRB/YGPBP/BGYYR/PYGBP"


def test_undo_goes_back_to_the_last_turn_of_a_person_and_redo_returns():
    undone = table("c4-c8 a6-e6 c8-f8 a6-a2", "human club").undo()
    assert (line(undone), undone.helped) == ("c4-c8 a6-e6", True)
    assert line(undone.undo().redo().redo()) == "c4-c8 a6-e6 c8-f8 a6-a2"


def test_between_two_people_undo_takes_back_one_move():
    assert line(table("c4-c8 a6-e6", "human human").undo()) == "c4-c8"


def test_there_is_nothing_to_undo_before_a_person_has_moved():
    assert table("c4-c8", "club human").undo() is None
    assert (table("c4-c8", "club human").can_undo, table("c4-c8", "human club").can_undo) == (False, True)


def test_another_move_ends_the_redo():
    assert table("c4-c8 a6-e6", "human human").undo().play("a7-e7").redo() is None


def test_undo_takes_back_a_resignation_before_any_move():
    resigned = table("c4-c8 a6-e6", "human club").resign(0)
    assert (resigned.verdict().headline, resigned.verdict().reason) == ("Club wins", "You resigned.")
    assert (line(resigned.undo()), resigned.undo().next_player) == ("c4-c8 a6-e6", HERE)


def test_looking_back_through_a_finished_game_is_no_help_but_playing_there_is():
    ended = table("a1-c1 a3-a4 a1-c1 a3-a4", "human club", "counterpoint", deal=DEAL, rounds="2")
    assert ended.next_player is None
    assert ended.undo().undo().redo().redo() == ended
    assert ended.undo().play(ended.game.moves[2]).helped


def test_a_rematch_moves_each_player_on_one_seat_and_can_keep_the_deal():
    first = table("e2-e4", "human club master", "counterpoint", mode="three", deal=DEAL, player1="Ann").stop()
    again = first.rematch(same_deal=True)
    assert again.names == ("Master", isolated("Ann"), "Club")
    assert (again.game.state, again.next_player) == (first.game.states[0], Computer(20))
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
    finished = table("e2-e4", players, "counterpoint", mode=mode, deal=DEAL, target="5")
    assert (finished.verdict().headline, finished.verdict().reason) == (headline, "A score reached 5.")


def test_equal_scores_are_a_draw():
    assert table("c4-c8", "human human").stop().verdict().headline == "A draw, 0 all"


def test_computers_of_one_level_are_told_apart():
    assert table("", "human club club", "counterpoint", mode="three").names == ("You", "Computer 2", "Computer 3")


@pytest.mark.parametrize(("players", "cause"), [("human wizard", "wizard"), ("human", "2 seats")])
def test_a_bad_list_of_players_is_refused_with_the_cause(players, cause):
    with pytest.raises(RecordError, match=cause):
        table(players=players)


def test_ids_made_together_differ():
    assert len({new_id() for _ in range(50)}) == 50


def test_a_level_with_a_name_goes_by_it_and_a_record_keeps_every_level():
    mixed = table("", "human 7 8 8", "counterpoint", mode="four")
    assert mixed.names == ("You", "Casual", "Computer 3", "Computer 4")
    assert players_in(load(mixed.record.link())) == (HERE, Computer(7), Computer(8), Computer(8))
