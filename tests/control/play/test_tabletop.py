"""A device laid flat between its players."""

import pytest

from diarygames.control.base.platform import DeviceForm
from tests.control.tabs import tap
from tests.positions import DEAL


@pytest.mark.parametrize(
    ("form", "mode", "players", "edges"),
    [
        (DeviceForm.PHONE, "duel", "human,human", "bottom top"),
        (DeviceForm.PHONE, "three", "human,human,human", None),
        (DeviceForm.TABLET, "four", "human,human,human,human", "bottom left top right"),
        (DeviceForm.TABLET, "three", "club,human,human", "right bottom left"),
        (DeviceForm.TABLET, "duel", "human,club", None),
        (DeviceForm.TABLET, "duel", "human,remote", None),
        (DeviceForm.COMPUTER, "duel", "human,human", None),
    ],
)
def test_people_who_share_a_touch_screen_get_an_edge_each_if_there_is_room(tab, form, mode, players, edges):
    tab.form = form
    view = tab.start("", players, "counterpoint", mode=mode).view.tabletop
    assert (" ".join(view.edges) if view.is_on else None) == edges


def test_a_rematch_passes_the_first_move_on_and_leaves_everybody_at_their_edge(tab):
    tab.form = DeviceForm.TABLET
    play = tab.start("", "human,human,human", "counterpoint", mode="three", player1="A", player2="B", player3="C")
    before = dict(zip(play.table.names, play.view.tabletop.edges, strict=True))
    play.early_end.stop()
    play.result.play_next_game()
    again = tab.playing()
    assert dict(zip(again.table.names, again.view.tabletop.edges, strict=True)) == before
    assert again.table.names[0] != play.table.names[0]


def test_only_the_movers_panel_can_confirm_and_switching_off_lasts(tab):
    tab.form = DeviceForm.TABLET
    play = tab.start("c4-c8")
    tap(play, "a6", "e6")
    assert [bool(each.confirm_label) for each in play.seat_controls] == [False, True]
    play.tabletop.switch(False)
    assert not tab.reloaded().playing().view.tabletop.is_on


def test_the_screen_stays_awake_only_while_people_play_together(tab):
    tab.start("", "human,club", "counterpoint", deal=DEAL)
    assert not tab.is_awake
    play = tab.start()
    assert tab.is_awake
    play.close()
    assert not tab.is_awake
