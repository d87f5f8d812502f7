import pytest

from diarygames import load
from diarygames.core.words import isolated
from diarygames.play import distant
from diarygames.records.link.reader import from_link
from diarygames.storage.arrivals import receive
from diarygames.storage.games import saved
from diarygames.storage.games.library import Library
from tests.playing import played
from tests.tables import Saves, after, line, lines, seated, table


class Device(Library):
    def __init__(self):
        super().__init__(Saves().store)

    def send(self, table):
        return self.save(distant.as_sent(table)).record.link()

    def follow(self, link, seat=None):
        arrived, self.note = receive(self, from_link(link), by_link=True)
        arrived = self.open(arrived.id)
        return self.save(distant.with_seats(arrived, [seat])) if arrived.unclaimed and seat is not None else arrived


@pytest.fixture
def ann():
    return Device()


@pytest.fixture
def bob():
    return Device()


@pytest.mark.parametrize("setting", [("enclosures", ()), ("counterpoint", (("mode", "three"), ("rounds", "4")))])
def test_a_whole_game_goes_round_with_each_device_keeping_one_seat_and_one_game(setting):
    whole = played(setting)
    seats, options = len(whole.names), {tag: value for tag, value in whole.tags.items() if tag != "Game"}
    devices = [Device() for _ in range(seats)]
    here, at = table(players="human" + " remote" * (seats - 1), name=setting[0], **options), 0
    for move, state in zip(whole.moves, whole.states, strict=False):
        if state.to_move != at:
            assert distant.is_unsent(here)
            here, at = devices[state.to_move].follow(devices[at].send(here), state.to_move), state.to_move
            assert here.undo() is None
        assert here.players == seated(" ".join("human" if seat == at else "remote" for seat in range(seats)))
        here = devices[at].save(here.play(move))
    link = devices[at].send(here)
    for device in devices:
        assert device.follow(link).game.result == whole.result
        assert [each.stage for each in device.summaries()] == [saved.FINISHED]


def test_a_move_or_a_resignation_can_be_taken_back_until_it_is_sent():
    moved = table("c4-c8", "human remote")
    assert line(moved.undo()) == "" and distant.as_sent(moved).undo() is None
    resigned = distant.as_sent(moved).resign(0)
    assert distant.is_unsent(resigned) and resigned.undo().game == moved.game
    assert not distant.is_unsent(distant.as_sent(resigned)) and distant.as_sent(resigned).undo() is None


def test_an_invitation_is_listed_once_it_is_sent(ann, bob):
    invitation = table("", "remote human")
    assert distant.is_unsent(invitation) and saved.stage(invitation) == saved.EMPTY
    bob.follow(ann.send(invitation), 0)
    assert [each.stage for each in ann.summaries() + bob.summaries()] == [saved.GOING, saved.WAITING]


def test_a_game_that_is_resigned_before_its_first_move_is_finished():
    assert saved.stage(table("", "human club").resign(0)) == saved.FINISHED


def test_somebody_elses_result_stays_out_of_the_results(ann, bob):
    assert bob.follow(ann.send(table("c4-c8", "human club").resign(0)), 0).names == ("You", "Club")
    assert [each.outcome for each in ann.summaries() + bob.summaries()] == ["club lost", ""]


def test_a_very_long_name_is_shown_short_and_travels_whole(ann, bob):
    arrived = bob.follow(ann.send(table("c4-c8", "human remote", player1="n" * 5000)))
    assert (arrived.names[0], arrived.game.tags["Player1"]) == (isolated("n" * 39 + "…"), "n" * 5000)


def test_an_old_link_opens_the_longer_game_even_with_a_move_not_yet_sent(ann, bob):
    link = ann.send(table("c4-c8", "human remote"))
    bob.save(after(bob.follow(link, 1), "a6-e6"))
    assert distant.is_unsent(bob.follow(link)) and "earlier" in bob.note
    assert lines(bob) == ["c4-c8 a6-e6"]


def test_a_different_line_is_kept_beside_the_first_and_each_goes_on_by_itself(ann, bob):
    start = bob.follow(ann.send(table("c4-c8", "human remote")), 1)
    one, other = (after(start, move).game.link() for move in ("a6-e6", "b5-f5"))
    ann.follow(one)
    fork = ann.follow(other)
    assert "both are kept" in ann.note and fork.players == seated("human remote")
    assert ann.follow(other).id == fork.id
    assert ann.follow(after(fork, "c8-f8 f5-f7").game.link()).id == fork.id
    assert lines(ann) == ["c4-c8 a6-e6", "c4-c8 b5-f5 c8-f8 f5-f7"]


def test_a_resignation_does_not_end_a_game_in_which_the_resigner_played_on(ann):
    going = table("c4-c8", "human remote")
    ann.send(after(going, "a6-e6 c8-f8"))
    ann.follow(going.resign(0).game.link())
    assert sorted(each.stage for each in ann.summaries()) == [saved.FINISHED, saved.GOING]


def test_a_resignation_that_was_not_sent_is_still_to_be_sent_after_a_move_has_crossed_it(ann):
    going = distant.as_sent(table("c4-c8", "human remote"))
    ann.save(going.resign(0))
    both = ann.follow(after(going, "a6-e6").game.link())
    assert distant.is_unsent(both) and line(both.undo()) == "c4-c8 a6-e6" and both.undo().undo() is None


def test_a_link_that_plays_on_in_a_game_of_one_device_leaves_its_seats_as_they_are(ann):
    here = ann.save(table("c4-c8"))
    assert ann.follow(after(here, "a6-e6").game.link()).players == seated("human human")
    assert lines(ann) == ["c4-c8 a6-e6"]


def test_moves_from_outside_are_help_against_the_computer(ann):
    own = ann.save(table("c4-c8 a6-e6", "human club"))
    assert receive(ann, after(own, "c8-f8").game, by_link=False).table.helped


def test_the_same_id_on_another_board_is_another_game(ann):
    first = ann.save(table("c4-c8", "human remote"))
    ann.follow(load(f'[Game "Enclosures"] [Size "10"] [Id "{first.id}"] c4-c8 a6-e6').link())
    assert line(ann.read(first.id)) == "c4-c8" and len(ann.summaries()) == 2


@pytest.mark.parametrize("tag", ["", '[Id ""]', '[Id "../a b?c#d"]', '[Id "bad"]', '[Id "mine"]'])
def test_a_record_keeps_its_tags_under_a_safe_id_and_is_not_stored_twice(ann, tag):
    ann.store.add_copy("game:bad", "{")
    game = load(f'[Game "Enclosures"] [Event "Sunday"] {tag} c4-c8')
    first, second = (receive(ann, game, by_link=False).table for _ in range(2))
    assert first.id == second.id and first.id.isalnum() and first.players == seated("human human")
    assert {tag: value for tag, value in game.header if value}.items() <= second.game.tags.items()
    assert [*ann.store.copies_of("game:bad").values()] == ["{"] and len(ann.summaries()) == 1


def test_a_record_of_the_first_release_still_seats_the_computer_by_its_name(ann):
    game = load('[Game "Enclosures"] [Player2 "Club AI"] c4-c8')
    assert receive(ann, game, by_link=False).table.players == seated("human club")
