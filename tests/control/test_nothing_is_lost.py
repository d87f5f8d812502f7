"""Every kind of stored thing at once, as a state machine: two devices with two tabs each, and all that can go wrong.

The model is a ledger of what players have made. A thing leaves the ledger only when a player deletes or changes it
while it is on their screen.
"""

import time
from itertools import count

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule, run_state_machine_as_test

from diarygames.control.base.unsaved import UnsavedController
from diarygames.control.library.games import GamesController
from diarygames.control.play.controller import PlayController
from diarygames.control.study.controller import StudyController
from diarygames.control.study.session import StudySession
from diarygames.games.catalog import game_named
from diarygames.play.merge import whole_line
from diarygames.records.bounded_json import checksum
from diarygames.records.study.document import COMMENT
from diarygames.storage import trash
from diarygames.storage.games import saved
from diarygames.storage.games.clocks import CLOCKS
from diarygames.storage.games.reviews import REVIEWS
from diarygames.storage.games.studies import STUDIES, Studies
from diarygames.storage.player.people import People
from diarygames.storage.player.settings import LINES, Setting
from diarygames.storage.player.tally import counted_games
from tests.control.study.studying import new_study, studying
from tests.control.tabs import Tab
from tests.tables import Disk, lines

KIND = game_named("enclosures")
TABS, PICKS = st.integers(0, 3), st.integers(0, 5)


def pick(choices, number):
    return choices[number % len(choices)]


def made_in_study(document):
    comments = {("comment", fact.text) for fact in document.facts.items if fact.kind == COMMENT}
    return comments | {("study move", *document.moves_to(node)) for node in document.children if node}


def made_in_game(table):
    moves = whole_line(table).moves
    return {("game move", table.game.tags["Id"], *moves[: at + 1]) for at in range(len(moves))}


def all_made(tab):
    """What a player can find on a device without looking among the deleted things."""
    found = {("puzzle", name) for name in tab.progress.ids("solved")}
    found |= {("result", each.record_id) for each in tab.device.results.log(KIND)}
    found |= {("tally", record_id) for record_id in counted_games(tab.device.store)}
    found |= {("clocks", name) for name in tab.device.store.ids(CLOCKS) if tab.device.store.get(CLOCKS, name).is_paused}
    found |= {("person", name) for name in People(tab.device.store).names()}
    for summary in tab.library.summaries(*saved.PLAYED):
        found |= made_in_game(tab.library.read(summary.id))
    for study_id in tab.device.store.ids(STUDIES):
        if stored := Studies(tab.device.store).get(study_id):
            stored.document.study().checked()
            found |= made_in_study(stored.document)
    return found


class TwoDevices(RuleBasedStateMachine):
    now = 1.8e9

    def __init__(self):
        super().__init__()
        self.disks = [Disk(), Disk()]
        self.tabs = [Tab(self.disks[at // 2]) for at in range(4)]
        self.games, self.studies = [None] * 4, [None] * 4
        """What each tab has open. It is not refreshed unless a rule says so, as in a tab that sleeps."""
        self.ledger, self.replaced, self.brought_back = set(), set(), False
        self.files, self.links, self.numbers, self.chosen = [], [], count(), []
        for tab in self.tabs:
            tab.settings.set(LINES, False)

    def remove(self, things):
        self.ledger -= things
        self.replaced |= {each for each in things if each[0] == "comment"}

    @initialize(is_shared=st.booleans())
    def begin(self, is_shared):
        self.start_a_game(0, "human,human")
        self.start_a_study(0)
        if is_shared:
            self.tabs[2].paste(self.tabs[0].device.everything())
        for at in range(4):
            self.open_a_study(at, 0, is_review=at % 2)
            self.open_a_game(at, 0)

    @rule(at=TABS, players=st.sampled_from(["human,human", "human,club"]))
    def start_a_game(self, at, players):
        self.games[at] = self.tabs[at].start("c4-c8", players)
        self.ledger |= made_in_game(self.games[at].table)
        if "club" in players:
            self.games[at].early_end.ask_to_resign()
            self.games[at].early_end.resign()
            self.ledger.add(("result", self.games[at].table.game.tags["Id"]))

    @rule(at=TABS, which=PICKS)
    def play_together_on_the_clock(self, at, which):
        play = self.tabs[at].start("c4-c8", player1=f"Guest {which}", player2="Ann", timecontrol="60+0")
        play.clocks.pause_or_resume()
        play.early_end.stop()
        record_id = play.table.game.tags["Id"]
        self.ledger |= {("tally", record_id), ("clocks", checksum(record_id)), ("person", f"Guest {which}")}
        self.ledger |= made_in_game(play.table)

    @rule(at=TABS, which=PICKS)
    def open_a_game(self, at, which):
        if games := self.tabs[at].library.summaries():
            self.games[at] = PlayController(self.tabs[at].device, pick(games, which).id)

    @rule(at=TABS, which=PICKS, takes_back=st.booleans())
    def move(self, at, which, takes_back):
        if (play := self.games[at]) and play.table.next_player:
            before = made_in_game(play.table)
            if takes_back and len(play.table.game.moves) > 1:
                play.undo()
                before |= made_in_game(play.table)
            table = play.table.play(pick(play.table.game.state.legal_moves()[:3], which))
            play.change(table)
            self.remove(before - made_in_game(table))
            self.ledger |= made_in_game(table) - before

    @rule(at=TABS)
    def start_a_study(self, at):
        self.studies[at] = new_study(self.tabs[at], "d4-d8 b6-f6")
        self.ledger |= made_in_study(self.studies[at].session.document)

    @rule(at=TABS, which=PICKS, is_review=st.booleans())
    def open_a_study(self, at, which, is_review):
        device = self.tabs[at].device
        if listed := device.library.summaries() if is_review else Studies(device.store).listed():
            opened = StudySession.of_game if is_review else StudySession.stored
            self.studies[at] = StudyController(device, opened(device, pick(listed, which).id))

    @rule(at=TABS, where=PICKS, which=PICKS, how=st.sampled_from(["move", "comment", "comment", "delete", "promote"]))
    def edit_a_study(self, at, where, which, how):
        if not (study := self.studies[at]):
            return
        session = study.session
        study.jump(pick(session.study.order, where))
        seen, line = session.document, [*map(str, session.study.game_at(session.at).moves)]
        if how == "move":
            move = pick(session.study.entries[session.at].state.legal_moves()[:3], which)
            study.play(move)
            self.ledger |= {("study move", *line, str(move))} - made_in_study(seen)
        elif how == "comment":
            self.remove({("comment", text) for text in study.ask_comment().split("\n")})
            for text in (f"Note {(number := next(self.numbers))}", f"Note {number}!"):
                study.comment(text)
            self.ledger.add(("comment", text))
        elif how == "delete" and study.view.can_delete:
            below = [node for node in seen.children if seen.moves_to(node)[: len(line)] == line]
            # A variation after a game's end repeats its last move, which stays when the variation goes.
            below = [node for node in below if node != seen.played_to]
            self.remove({("comment", fact.text) for node in below for fact in seen.facts_at(node, COMMENT)})
            self.remove({("study move", *seen.moves_to(node)) for node in below})
            study.delete()
        elif how == "promote" and study.view.is_in_variation:
            self.brought_back |= bool(session.table)  # The copy has the comments too.
            study.promote()

    @rule(at=TABS)
    def let_a_tab_wake(self, at):
        for screen in filter(None, (self.games[at], self.studies[at])):
            screen.refresh()

    @rule(at=TABS)
    def solve_a_puzzle_and_choose_a_setting_and_review(self, at):
        tab, name = self.tabs[at], f"p{next(self.numbers)}"
        tab.progress.add("solved", name)
        tab.settings.set(Setting(name, False), True)
        tab.device.store.merge(REVIEWS, name, (tab.device.store.stamp(), {"0": "glance"}))
        self.ledger.add(("puzzle", name))
        self.chosen.append(Setting(name, False))

    @rule(at=TABS, which=PICKS)
    def delete(self, at, which):
        tab = self.tabs[at]
        view = (games := GamesController(tab.device)).view
        if rows := [*view.unfinished.rows, *view.finished.rows, *view.studies.rows]:
            kind, thing_id = pick(rows, which).id.split(":")
            if kind == "game":
                self.remove(made_in_game(tab.library.read(thing_id)))
            else:
                self.remove(made_in_study(Studies(tab.device.store).read(thing_id).document))
            self.brought_back |= kind == "study"  # A tab that still shows it, or its link, brings it back whole.
            games.delete(f"{kind}:{thing_id}")

    @rule(at=TABS, which=PICKS)
    def restore_or_empty_the_trash(self, at, which):
        games = GamesController(self.tabs[at].device)
        if which and (rows := games.view.deleted.rows):
            games.restore(pick(rows, which).key)
            self.brought_back = True
        elif not which:
            games.empty_trash()

    @rule(at=TABS)
    def export(self, at):
        self.files.append(self.tabs[at].device.everything())

    @rule(at=TABS, as_text=st.sampled_from([False, False, True]))
    def share_a_study(self, at, as_text):
        if study := self.studies[at]:
            study.sharing.link()
            self.links.append(study.session.share_as_text() if as_text else study.view.share_panel.text)
            self.brought_back |= as_text  # A text has no history, so it cannot say what it replaces.

    @precondition(lambda self: self.files)
    @rule(at=TABS, which=PICKS)
    def import_a_file(self, at, which):
        error = self.tabs[at].paste(pick(self.files, which))
        assert not error or "storage is full" in error

    @precondition(lambda self: self.links)
    @rule(at=TABS, which=PICKS)
    def open_a_link(self, at, which):
        assert not self.tabs[at].paste(pick(self.links, which))
        self.studies[at] = studying(self.tabs[at])

    @rule(at=TABS)
    def reload(self, at):
        if UnsavedController(self.tabs[at].device).is_safe_to_leave():
            self.tabs[at], self.games[at], self.studies[at] = self.tabs[at].reloaded(), None, None

    @rule(at=TABS, is_full=st.booleans(), is_lagging=st.booleans())
    def change_the_conditions(self, at, is_full, is_lagging):
        disk = self.disks[at // 2]
        disk.room, disk.is_lagging = 0 if is_full else 10**9, is_lagging
        disk.deliver()

    @rule(days=st.sampled_from([-400, -1, 40, 365]))
    def let_the_clock_jump(self, days):
        TwoDevices.now += days * 86_400

    def teardown(self):
        for at, tab in enumerate(self.tabs):
            self.change_the_conditions(at, is_full=False, is_lagging=False)
            assert UnsavedController(tab.device).is_safe_to_leave()
        one, other = (Tab(disk) for disk in self.disks)
        assert self.ledger <= all_made(one) | all_made(other)

        def swap():
            assert not other.paste(one.device.everything()) and not one.paste(other.device.everything())
            return [(all_made(tab), listed(tab)) for tab in (one, other)]

        settled = swap()
        assert swap() == settled and self.ledger <= settled[0][0] and settled[0][0] == settled[1][0]
        assert all(tab.settings.get(setting) for tab in (one, other) for setting in self.chosen)
        assert self.brought_back or not self.replaced & settled[0][0]
        stored = [dict(disk.items) for disk in self.disks]
        swap()
        assert [disk.items for disk in self.disks] == stored


def listed(tab):
    store = tab.device.store
    return [sorted(each.id for each in things) for things in (tab.library.summaries(), Studies(store).listed())], {
        each.id for each in trash.contents(store)
    }


@pytest.mark.usefixtures("clock")
def test_nothing_that_a_player_made_is_lost_and_swaps_settle(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: TwoDevices.now)
    seeded = settings(
        phases=[Phase.generate],  # Shrinking a failure takes minutes.
        report_multiple_bugs=False,
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=80,
        stateful_step_count=30,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(TwoDevices, settings=seeded)


@pytest.mark.usefixtures("clock")
def test_notes_are_not_doubled_when_their_game_comes_back_as_two_lines():
    state = TwoDevices()
    state.begin(is_shared=True)
    state.edit_a_study(at=1, how="comment", where=0, which=0)
    state.move(at=2, takes_back=False, which=0)
    state.move(at=3, takes_back=False, which=1)
    state.tabs[3].paste(state.tabs[1].device.everything())
    state.teardown()


def test_a_game_that_was_deleted_and_lives_on_under_another_id_is_not_doubled(tab):
    other, table = Tab(), tab.start("c4-c8").table
    other.paste(tab.device.everything())
    other.library.add(table)
    GamesController(other.device).delete(f"game:{table.id}")
    PlayController(tab.device, table.id).change(table.play("a6-e6"))
    tab.paste(other.device.everything())
    assert lines(tab.library) == ["c4-c8 a6-e6"]
