"""What the board says of a distant friend: send the move, or wait for the answer."""

from diarygames.play import distant
from diarygames.play.table import Table
from diarygames.players.player import DISTANT, Computer
from diarygames.web.board.widget import the_stage
from diarygames.web.platform.dom import by_id, set_class, speak, write


def prompt(table: Table) -> None:
    is_unsent = distant.is_unsent(table)
    is_waiting = table.next_player == DISTANT and not is_unsent
    by_id("friend").hidden = not (is_unsent or is_waiting)
    by_id("send").hidden = not is_unsent
    by_id("paste-reply").hidden = not is_waiting
    set_class("table", "sending", is_unsent or is_waiting)
    by_id("choose-seats").hidden = sum(not isinstance(player, Computer) for player in table.players) < 2
    if is_unsent:
        first, *others = distant.recipients(table)
        verb = "Send the result to" if not table.next_player else "Send to" if table.game.moves else "Invite"
        label = f"{verb} {'everybody' if others else first}"
        write(by_id("send"), label)
        speak(f"{label}, with the Share button.")
    elif is_waiting:
        the_stage().point_out("Open the link that comes back, or paste it here.")


def tell(note: str) -> None:
    """A passing remark under the board."""
    the_stage().point_out(note)
    speak(note)
