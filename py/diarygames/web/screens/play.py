"""Playing a game."""

import asyncio
from typing import Any

from diarygames.core import IllegalMove, Move, RecordError
from diarygames.play.table import Table
from diarygames.players.player import COMPUTERS, DISTANT, HERE, Computer
from diarygames.web import friend, invitation
from diarygames.web.board.widget import Scene
from diarygames.web.opponent import Opponent
from diarygames.web.platform import navigation, storage
from diarygames.web.platform import packs as later
from diarygames.web.platform import worker as background
from diarygames.web.platform.dom import Element, by_id, set_class
from diarygames.web.platform.navigation import Route
from diarygames.web.screens import settings as preferences
from diarygames.web.screens.board import BoardScreen


def begin(table: Table, replace: bool = False) -> None:
    """Store a new table, and go to it."""
    navigation.go(f"#/games/{storage.save(table).id}", replace)


class Play(BoardScreen):
    table: Table

    def __init__(self, route: Route) -> None:
        super().__init__(route)
        self._opponent = Opponent(self._on_computer_move)
        self._resigner = 0
        self.hinting: asyncio.Future[Any] | None = None

    def enter(self) -> None:
        try:
            self.table = storage.library.open(self.route.parts[1])
        except RecordError as error:
            self.show_problem("This game cannot be opened", str(error))
            return
        kind = self.table.game.kind
        self.take_stage("play", kind.name)
        by_id("new-game-link").href = f"#/{kind.key}/new"
        self._show()
        if self.table.next_player and any(isinstance(player, Computer) for player in self.table.players):
            background.warm_up()

    def leave(self) -> None:
        self._opponent.cancel()
        self._drop_hint()
        super().leave()

    def refresh(self) -> None:
        if self.stage.scene is None:
            return
        if storage.library.is_stale(self.table.id):
            self.leave()
            self.enter()
        elif self.stage.scene != self._scene():
            self._show()

    def on_move(self, move: Move) -> None:
        try:
            table = self.table.play(move)
        except IllegalMove as refusal:
            self.stage.refuse(str(refusal))
            return
        self.change(table, animate=0 if self._opponent.is_skipping else 0.6 if self.table.is_solo_run else 1)

    def _on_computer_move(self, move: Move) -> None:
        """Every tab that shows the game thinks for the computer, and the first answer stands."""
        if storage.library.is_stale(self.table.id):
            self.refresh()
        else:
            self.on_move(move)

    def change(self, table: Table | None, animate: float = 0, news: str = "") -> None:
        """Store and show the table's next form."""
        if table is None:
            return
        self._opponent.cancel()
        self.table = storage.save(table)
        if self.table.id != table.id:
            navigation.rename(f"#/games/{self.table.id}")
            news = "Another tab changed this game, so your line is kept as a game of its own."
        self._show(animate, news)

    def _scene(self) -> Scene:
        table = self.table
        aids = table.next_player is None or not preferences.is_on("pencil")
        coach = aids and DISTANT not in table.players and preferences.coaches({*table.players} == {HERE, COMPUTERS[0]})
        return Scene(table.game, table.names, table.next_player == HERE, aids, coach)

    def _show(self, animate: float = 0, news: str = "") -> None:
        table, scene = self.table, self._scene()
        self._opponent.is_skipping &= isinstance(table.next_player, Computer)
        self._show_buttons()
        self._announce(scene, news)
        self.stage.show(scene, animate)
        friend.prompt(table)
        invitation.show_under_board(table)
        self._drop_hint()
        by_id("hint").disabled = not (scene.active and scene.aids)
        if isinstance(table.next_player, Computer):
            self._opponent.think(table)

    def _announce(self, scene: Scene, news: str) -> None:
        game, names, board = scene.game, scene.names, scene.game.kind.board
        last = board.narrate(game.states[-2], game.moves[-1], names, scene.aids) if game.moves else ""
        # The board shows where a move was made, so the words may leave that out.
        place = f"The move was {game.moves[-1]}. " if last and str(game.moves[-1]) not in last else ""
        if game.result:
            headline, reason = self.table.verdict()
            self.stage.say(reason, headline, f"{place or 'The last move: '}{last}" if last else "", game.result.winners)
            return
        name = names[game.state.mover]
        turn = f"{name} is thinking…" if isinstance(self.table.next_player, Computer) else f"{name} to move."
        if name == "You":
            is_first = len(game.moves) < len(names)
            turn = f"You are {game.state.seat_names[names.index(name)]}. " * is_first + "Your move."
        self.stage.say(f"{news or last} {turn}".strip(), unseen=place + board.aside(game.state))

    def _show_buttons(self) -> None:
        table, is_over = self.table, self.table.next_player is None
        set_class("table", "over", is_over)
        by_id("undo").disabled = not table.can_undo
        by_id("redo").disabled = is_over or not table.undone
        by_id("skip").hidden = not table.is_solo_run or self._opponent.is_skipping
        by_id("afterwards").hidden = not is_over
        by_id("same-deal").hidden = not any(option.chance for option in table.game.kind.options)
        by_id("resign").hidden = table.resigner is None
        by_id("stop").hidden = is_over

    def do_undo(self, button: Element) -> None:
        self.change(self.table.undo(), news="Taken back.")

    def do_redo(self, button: Element) -> None:
        self.change(self.table.redo(), animate=1)

    def do_skip(self, button: Element) -> None:
        self._opponent.is_skipping = True
        self._show()

    def do_rematch(self, button: Element) -> None:
        begin(self.table.rematch(same_deal=button.id == "same-deal"), replace=True)

    def do_share(self, button: Element) -> None:
        from diarygames.web import sharing  # Its buttons are disabled until it has arrived.

        sharing.ACTIONS[button.dataset.what](self, button)

    def do_hint(self, button: Element) -> None:
        if later.is_ready():
            from diarygames.web import hints

            hints.press(self, allow=button.id == "allow-hints")
        else:
            friend.tell("Hints are still on their way. Try again in a moment.")

    def _drop_hint(self) -> None:
        if self.hinting:
            self.hinting.cancel()
            self.hinting = None

    def do_review(self, button: Element) -> None:
        navigation.go(f"#/games/{self.table.id}/review")

    def do_decline_lessons(self, button: Element) -> None:
        invitation.withdraw(self.table.game.kind)

    def do_ask_resign(self, button: Element) -> None:
        self._resigner = self.table.resigner or 0
        name = self.table.names[self._resigner]
        by_id("resign-title").textContent = "Resign this game?" if name == "You" else f"Does {name} resign?"
        navigation.open_dialog("resigning")

    def do_resign(self, button: Element) -> None:
        navigation.close_dialogs()
        if self.table.next_player:
            self.change(self.table.resign(self._resigner))

    def do_stop(self, button: Element) -> None:
        navigation.close_dialogs()
        if self.table.next_player:
            self.change(self.table.stop())
