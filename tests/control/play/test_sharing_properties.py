"""Play by link as a state machine: links are opened late, twice, out of order and by anybody."""

import asyncio
from itertools import combinations

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from diarygames.control.play.controller import PlayController
from diarygames.play import distant, series
from diarygames.play.player import HERE, Computer
from tests.control.tabs import Tab, guide, send, shown

TABLES = [
    ("enclosures", {"size": "8"}, "human remote"),
    ("enclosures", {"size": "8"}, "remote human"),
    ("counterpoint", {"rounds": "3"}, "human remote"),
    ("counterpoint", {"rounds": "3", "mode": "three"}, "human remote remote"),
    ("counterpoint", {"rounds": "3", "mode": "three"}, "beginner remote human"),
    ("counterpoint", {"rounds": "2", "mode": "four"}, "human beginner remote remote"),
    ("counterpoint", {"rounds": "2", "mode": "teams"}, "remote human remote beginner"),
]
any_one = st.integers(0, 59)


class Device(Tab):
    """Its computer makes a move of its own choice, so that two devices that both moved for it would be found out."""

    def __init__(self, number):
        super().__init__()
        self.number, self.play, self.chosen, self.notes = number, None, set(), []

    async def run(self, job, game, *arguments):
        return game.state.legal_moves()[self.number % len(game.state.legal_moves())]

    def open(self, link):
        if self.play:
            self.play.close()
        self.play = self.follow(link)
        self.notes.append(guide(self.play))

    def tables(self):
        return [self.library.read(each.id) for each in self.library.summaries()]

    def games(self):
        return {(table.game.moves, table.game.result) for table in self.tables()}


class PlayByLink(RuleBasedStateMachine):
    @initialize(table=st.sampled_from(TABLES), count=st.integers(2, 4))
    def start(self, table, count):
        game, options, players = table
        self.devices, self.links = [Device(number) for number in range(count)], []
        host = self.devices[0]
        host.play, host.chosen = (
            host.start("", players.replace(" ", ","), game, **options),
            {players.split().index("human")},
        )
        self.has_shared_seat = False
        self.links.append(shown(host.play))
        self.settle()

    def one_of(self, number, fits=lambda play: True):
        ready = [device for device in self.devices if device.play and fits(device.play)]
        return ready[number % len(ready)] if ready else None

    def settle(self):
        asyncio.get_event_loop().wait(0)
        while any(device.play and device.play.opponent.thinking.is_running for device in self.devices):
            asyncio.get_event_loop().wait(0.8)

    @rule(number=any_one, choice=st.integers(0, 1), sends=st.booleans())
    def move(self, number, choice, sends):
        if device := self.one_of(number, lambda play: play.board.scene.active):
            state = device.play.table.game.state
            if device.play.table.unclaimed:
                assert len(state.scores) == 2
                self.choose(device, {state.mover})
            assert state.mover in device.chosen
            assert device.play.board.type_move(str(state.legal_moves()[-choice]))
            self.links.append(shown(device.play))  # The computer may still be thinking.
            self.settle()
            if sends and device.play.view.friends.send_label:
                self.links.append(send(device.play))

    @rule(number=any_one, sends=st.booleans())
    def pass_a_link(self, number, sends):
        play = self.one_of(number).play
        self.links.append(send(play) if sends and play.view.friends.send_label else shown(play))

    @rule(number=any_one, age=st.sampled_from([0, 0, 0, 1, 2, 5]), seat=any_one | st.none())
    def open_a_link(self, number, age, seat):
        device = self.devices[number % len(self.devices)]
        device.open(self.links[-1 - age % len(self.links)])
        if seat is not None and device.play.view.friends.people:
            # Mostly a seat that is free, but it may be anybody's, or none.
            people = [person.seat for person in device.play.view.friends.people]
            free = [each for each in people if not any(each in other.chosen for other in self.devices)]
            offered = free if free and seat < 45 else people
            self.choose(device, {offered[seat % len(offered)]} if seat < 55 else set())
            device.play.friends.take_seats(device.chosen)
        self.settle()

    def choose(self, device, seats):
        self.has_shared_seat |= any(seats & other.chosen for other in self.devices)
        device.chosen = seats

    @rule(number=any_one, how=st.sampled_from(["resign", "stop", *["nothing"] * 4]))
    def end(self, number, how):
        device = self.one_of(number, lambda play: play.view.can_resign)
        if device and how == "resign":
            device.play.early_end.ask_to_resign()
            device.play.early_end.resign()
            assert int(device.play.table.game.tags["Resigned"]) - 1 in device.chosen
        elif device and how == "stop":
            device.play.early_end.stop()

    @invariant()
    def a_device_has_only_the_seats_that_were_chosen_on_it(self):
        for device in self.devices:
            for table in device.tables():
                assert {seat for seat, player in enumerate(table.players) if player == HERE} == device.chosen
                assert [isinstance(player, Computer) for player in table.players] == self.computers()

    def computers(self):
        return [isinstance(player, Computer) for player in self.devices[0].play.table.players]

    def teardown(self):
        if not hasattr(self, "devices"):
            return
        made = {table.game.moves for device in self.devices for table in device.tables()}
        # A computer may still have moves to make when a link arrives, so it takes a few rounds.
        for _ in range(4):
            links = {table.record.link() for each in self.devices for table in each.tables()}
            for device in self.devices:
                for link in sorted(links):
                    device.open(link)
            self.settle()
            if all(device.games() == self.devices[0].games() for device in self.devices):
                break
        games = self.devices[0].games()
        for device in self.devices:
            assert device.games() == games
            assert len(device.tables()) == len(games)
            assert len(games) == 1 or any("both are kept" in note for note in device.notes)
        assert all(any(moves[: len(each)] == each for moves, _ in games) for each in made), "a move was lost"
        if not self.has_shared_seat:
            assert len(games) == 1
        for (one, result), (other, _) in combinations(sorted(games, key=lambda game: len(game[0])), 2):
            assert one != other[: len(one)] or result, "two games that are one"


class FriendsWhoOnlySend(RuleBasedStateMachine):
    """Each has one seat, and sends a link only when asked to, and only to those whom the screen names."""

    @initialize(table=st.sampled_from(TABLES[2:]), is_match=st.booleans())
    def start(self, table, is_match):
        game, options, players = table
        self.chairs = [seat for seat, word in enumerate(players.split()) if word != "beginner"]
        self.devices, self.post = {chair: Device(chair) for chair in self.chairs}, []
        options = {**options, "match": "yes"} if is_match and "mode" not in options else options
        host = self.devices[players.split().index("human")]
        host.play = host.start("", players.replace(" ", ","), game, **options)
        self.settle()

    def settle(self):
        while any(device.play and device.play.opponent.thinking.is_running for device in self.devices.values()):
            asyncio.get_event_loop().wait(0.8)

    def those_who(self, can):
        return [device for device in self.devices.values() if device.play and can(device.play)]

    def post_link(self, play):
        table, chairs = play.table, series.chairs(play.table.game)
        seats = [table.acting_seat] if table.next_player else set(table.people) - {table.players.index(HERE)}
        link = send(play)
        self.post += [(chairs[seat], link) for seat in seats]

    def deliver(self, chair, link):
        device = self.devices[chair]
        held = {table.game.tags["Id"] for table in device.tables()}
        device.open(link)
        if device.play.view.friends.people:
            earlier = series.rematch_of(device.play.table.game)
            assert not (earlier and earlier.after in held), "it asks for a seat that it knows"
            device.play.friends.take_seats([series.chairs(device.play.table.game).index(chair)])
        self.settle()

    @rule(number=any_one, action=st.sampled_from(["move", "move", "send", "resign", "stop", "next"]), haste=any_one)
    def act(self, number, action, haste):
        can = {
            "move": lambda play: play.board.scene.active,
            "send": lambda play: play.view.friends.is_unsent,
            "next": lambda play: play.view.result.next_game_label,
        }.get(action, lambda play: play.view.can_resign)
        if not (ready := self.those_who(can)):
            return
        play = (device := ready[number % len(ready)]).play
        if action == "move":
            assert play.board.type_move(str(play.table.game.state.legal_moves()[number % 2]))
        elif action == "send":
            self.post_link(play)
        elif action == "next":
            play.result.play_next_game()
            play.close()
            device.play = device.playing()
        elif action == "stop":
            play.early_end.stop()
        else:
            play.early_end.ask_to_resign()
            play.early_end.resign()
        self.settle()
        if haste % 4 < 3 and device.play.view.friends.is_unsent:
            self.post_link(device.play)
            if haste % 4 < 2 and action == "move":
                self.deliver(*self.post.pop())

    @rule(number=any_one)
    def open_a_link(self, number):
        if self.post:
            self.deliver(*self.post.pop(number % len(self.post)))

    @invariant()
    def everybody_keeps_their_own_chair(self):
        for chair, device in self.devices.items():
            for table in device.tables():
                chairs = series.chairs(table.game)
                assert [chairs[seat] for seat, player in enumerate(table.players) if player == HERE] == [chair]

    def teardown(self):
        for _ in range(20 if hasattr(self, "devices") else 0):
            for device in self.devices.values():
                for table in filter(distant.is_unsent, device.tables()):
                    self.post_link(PlayController(device.device, table.id))
            if not self.post:
                break
            while self.post:
                self.deliver(*self.post.pop())
        else:
            assert not hasattr(self, "devices"), "the links never stop"
            return
        games = [table.game for device in self.devices.values() for table in device.tables()]
        for one, other in combinations(games, 2):
            if one.tags["Id"] == other.tags["Id"] and (one.result or other.result):
                assert (one.moves, one.result) == (other.moves, other.result)


def run(machine):
    options = settings(
        max_examples=120,
        stateful_step_count=30,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(machine, settings=options)


def test_friends_who_send_what_they_are_asked_to_agree_on_every_result_through_rematches(clock):
    run(FriendsWhoOnlySend)


def test_every_device_ends_with_the_same_game_and_moves_only_for_its_own_seat(clock):
    run(PlayByLink)
