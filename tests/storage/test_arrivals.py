import pytest

from diarygames import load
from diarygames.play import distant
from diarygames.players.player import DISTANT, HERE
from diarygames.records.link import from_link, to_link
from diarygames.storage import saved
from diarygames.storage.arrivals import as_sent, receive, with_seats
from diarygames.storage.library import Library
from diarygames.storage.store import MemoryStore
from tests.playing import played
from tests.tables import DEAL, after, line, lines, seated, table


class Device(Library):
    def __init__(self):
        super().__init__(MemoryStore())

    def send(self, table):
        return to_link(self.save(as_sent(table)).record)

    def follow(self, link):
        arrival = receive(self, from_link(link), by_link=True)
        self.note = arrival.note
        return self.open(arrival.table.id)


@pytest.fixture
def ann():
    return Device()


@pytest.fixture
def bob():
    return Device()


@pytest.mark.parametrize("setting", [("enclosures", ()), ("counterpoint", (("mode", "three"), ("rounds", "4")))])
def test_a_whole_game_goes_round_with_each_device_keeping_one_seat_and_one_game(setting):
    whole = played(setting)
    seats = len(whole.names)
    devices = [Device() for _ in range(seats)]
    here, at = table(players="human" + " remote" * (seats - 1), name=setting[0], **options_of(whole)), 0
    for move, state in zip(whole.moves, whole.states, strict=False):
        if state.to_move != at:
            assert distant.is_unsent(here)
            here, at = devices[state.to_move].follow(devices[at].send(here)), state.to_move
            assert here.undo() is None
        assert here.players == tuple(HERE if seat == at else DISTANT for seat in range(seats))
        here = devices[at].save(here.play(move))
    link = devices[at].send(here)
    for device in devices:
        assert device.follow(link).game.result == whole.result
        assert [each.stage for each in device.summaries()] == [saved.FINISHED]


def options_of(game):
    return {tag: value for tag, value in game.tags.items() if tag != "Game"}


def test_a_move_or_a_resignation_can_be_taken_back_until_it_is_sent():
    moved = table("c4-c8", "human remote")
    assert line(moved.undo()) == "" and as_sent(moved).undo() is None
    resigned = as_sent(moved).resign(0)
    assert distant.is_unsent(resigned) and resigned.undo().next_player == DISTANT
    assert not distant.is_unsent(as_sent(resigned)) and as_sent(resigned).undo() is None


def test_an_invitation_is_listed_once_it_is_sent_and_gives_the_friend_the_first_move(ann, bob):
    invitation = table("", "remote human")
    assert distant.is_unsent(invitation) and saved.stage(invitation) == saved.EMPTY
    assert bob.follow(ann.send(invitation)).players == seated("human remote")
    assert [each.stage for each in ann.summaries() + bob.summaries()] == [saved.GOING, saved.WAITING]


def test_sharing_a_game_of_one_device_hands_on_the_turn_and_that_can_be_taken_back():
    apart = as_sent(table("c4-c8"))
    assert apart.players == seated("human remote")
    assert line(with_seats(apart, [0, 1]).undo()) == ""


def test_the_computer_keeps_its_seat_on_every_device(ann, bob):
    three = table("d2-d4", "human remote club", "counterpoint", mode="three", deal=DEAL)
    assert bob.follow(ann.send(three)).players == seated("remote human club")
    duel = table("c4-c8", "human master")
    assert as_sent(duel) == duel
    assert bob.follow(ann.send(duel)).players == seated("human master")


def test_somebody_elses_result_stays_out_of_the_tally(ann, bob):
    assert bob.follow(ann.send(table("c4-c8", "human club").resign(0))).names == ("Green", "Club AI")
    assert [each.outcome for each in ann.summaries() + bob.summaries()] == ["club lost", ""]


def test_a_very_long_name_is_shown_short_and_travels_whole(ann, bob):
    arrived = bob.follow(ann.send(table("c4-c8", "human remote", player1="n" * 5000)))
    assert (arrived.names[0], arrived.game.tags["Player1"]) == ("n" * 39 + "…", "n" * 5000)


def test_an_old_link_opens_the_longer_game_even_with_a_move_not_yet_sent(ann, bob):
    link = ann.send(table("c4-c8", "human remote"))
    bob.save(after(bob.follow(link), "a6-e6"))
    assert distant.is_unsent(bob.follow(link)) and "earlier" in bob.note
    assert lines(bob) == ["c4-c8 a6-e6"]


def test_a_different_line_is_kept_beside_the_first_and_each_goes_on_by_itself(ann, bob):
    start = bob.follow(ann.send(table("c4-c8", "human remote")))
    one, other = (to_link(after(start, move).game) for move in ("a6-e6", "b5-f5"))
    ann.follow(one)
    fork = ann.follow(other)
    assert "both are kept" in ann.note and fork.players == seated("human remote")
    assert ann.follow(other).id == fork.id
    assert ann.follow(to_link(after(fork, "c8-f8 f5-f7").game)).id == fork.id
    assert lines(ann) == ["c4-c8 a6-e6", "c4-c8 b5-f5 c8-f8 f5-f7"]


def test_a_finished_game_is_not_reopened_by_a_link_that_plays_on(ann):
    going = table("c4-c8", "human remote")
    ann.send(going.resign(0))
    ann.follow(to_link(after(going, "a6-e6").game))
    assert sorted(each.stage for each in ann.summaries()) == [saved.FINISHED, saved.WAITING]


def test_the_same_id_on_another_board_is_another_game(ann):
    first = ann.save(table("c4-c8", "human remote"))
    ann.follow(to_link(load(f'[Game "Enclosures"] [Size "10"] [Id "{first.id}"] c4-c8 a6-e6')))
    assert line(ann.read(first.id)) == "c4-c8" and len(ann.summaries()) == 2


@pytest.mark.parametrize("tag", ["", '[Id ""]', '[Id "../a b?c#d"]', '[Id "bad"]', '[Id "mine"]'])
def test_a_record_keeps_its_tags_under_a_safe_id_and_is_not_stored_twice(ann, tag):
    ann.put_all({"bad": "{"})
    game = load(f'[Game "Enclosures"] [Event "Sunday"] {tag} c4-c8')
    first, second = (receive(ann, game, by_link=False).table for _ in range(2))
    assert first.id == second.id and first.id.isalnum() and first.players == seated("human human")
    assert {tag: value for tag, value in game.header if value}.items() <= second.game.tags.items()
    assert ann.text("bad") == "{" and len(ann.summaries()) == 2


def test_an_earlier_record_of_ones_own_game_opens_as_it_is_written(ann):
    early = table("c4-c8")
    ann.save(after(early, "a6-e6"))
    assert line(receive(ann, early.game, by_link=False).table) == "c4-c8"
    assert lines(ann) == ["c4-c8", "c4-c8 a6-e6"]


@pytest.mark.parametrize("name", ["Club AI", " Master  AI "])
def test_a_friend_with_a_computers_name_stays_a_person(ann, bob, name):
    assert bob.follow(ann.send(table("c4-c8", "human remote", player2=name))).players == (DISTANT, HERE)


def test_a_record_of_the_first_release_still_seats_the_computer_by_its_name(ann):
    game = load('[Game "Enclosures"] [Player2 "Club AI"] c4-c8')
    assert receive(ann, game, by_link=False).table.players == seated("human club")
