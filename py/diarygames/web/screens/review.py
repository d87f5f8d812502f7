"""Going over a saved game. Nothing here changes it."""

import asyncio
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from typing import Any

from diarygames.core import Move, RecordError
from diarygames.core.words import counted, spoken
from diarygames.learn.review import Mistake, sides
from diarygames.play.table import Table
from diarygames.players.player import DISTANT, HERE, Computer, Player
from diarygames.web import graph, hints
from diarygames.web.board.widget import Scene
from diarygames.web.platform import storage
from diarygames.web.platform import worker as background
from diarygames.web.platform.dom import Element, by_id, listen, write
from diarygames.web.platform.navigation import Route
from diarygames.web.screens import play
from diarygames.web.screens import settings as preferences
from diarygames.web.screens.board import BoardScreen

STEPS = {"ArrowLeft": -1, "ArrowRight": 1, "Home": -100_000, "End": 100_000}


@dataclass
class Findings:
    standings: dict[int, list[float]] = field(default_factory=dict)
    mistakes: dict[int, Mistake] = field(default_factory=dict)
    is_complete: bool = False
    at: int | None = None
    """Where the player was."""


@lru_cache(maxsize=1)
def _findings(record: str, players: tuple[Player, ...]) -> Findings:
    """Those of the last game that was reviewed are kept, for a player who comes back from trying a move again."""
    return Findings()


@cache
def _follow_slider() -> None:
    """A slider reports a change only when it is let go, but the board should follow it all the way."""
    listen(by_id("graph-slider"), "input", lambda event: event.target.click())


class Review(BoardScreen):
    _table: Table
    _found: Findings

    def __init__(self, route: Route) -> None:
        super().__init__(route)
        self._task: asyncio.Future[None] | None = None
        self._at = 0
        self._secrecy = ""
        """Why the game may not be analysed yet, if it may not."""

    def enter(self) -> None:
        try:
            self._table = table = storage.library.read(self.route.parts[1])
        except RecordError as error:
            self.show_problem("This game cannot be opened", str(error))
            return
        game, self._secrecy = table.game, _secrecy(table)
        self._found = Findings() if self._secrecy else _findings(game.dump(), table.players)
        self.take_stage("review", "Review")
        _follow_slider()
        self.stage.lead_back("Game", f"#/games/{table.id}")
        teams = sides(game.state)
        names = [spoken(table.names[seat] for seat in team) for team in teams]
        graph.label(names, [game.kind.board.seat_ink(team[0]) for team in teams])
        self._go(len(game.moves) if self._found.at is None else self._found.at)
        if game.moves and not (self._secrecy or self._found.is_complete):
            self._task = asyncio.ensure_future(self._study())
        self._show_findings()

    def leave(self) -> None:
        self._cancel()
        for item in by_id("moves").querySelectorAll(".mistake"):
            item.classList.remove("mistake")
        super().leave()

    def refresh(self) -> None:
        if self.stage.scene and _secrecy(self._table) != self._secrecy:
            self.leave()
            self.enter()
        self.stage.easel.redraw()

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None

    async def _study(self) -> None:
        players = self._table.players
        seats = [seat for seat, player in enumerate(players) if not isinstance(player, Computer)] or list(
            range(len(players))
        )
        job, record = "diarygames.learn.review:study", self._table.game.dump()
        await background.run(job, record, seats, preferences.thinking_seconds(), on_progress=self._learn)
        self._task, self._found.is_complete = None, True
        self._show_findings()

    def _learn(self, finding: list[Any]) -> None:
        kind, at, value = finding
        if kind == "mistake":
            self._found.mistakes[at] = Mistake(*value)
        else:
            self._found.standings[at] = value
        # A very long game's graph is redrawn a hundred times, and not once for each move.
        moves = len(self._table.game.moves)
        if kind == "mistake" or at % (moves // 100 + 1) == 0 or at == moves:
            self._show_findings()
        if at == self._at or (kind == "mistake" and at == self._at - 1):
            self._explain()

    def _show_findings(self) -> None:
        found, game = self._found, self._table.game
        firsts = [team[0] for team in sides(game.state)]
        chances = [[standings[seat] for seat in firsts] for standings in found.standings.values()]
        graph.draw(chances, len(game.moves), [*found.mistakes])
        for at in found.mistakes:
            by_id("moves").children[at].classList.add("mistake")
        verdict = f"{counted(len(found.mistakes), 'costly mistake')}." if found.mistakes else "No clear mistake."
        if self._task:
            verdict = "Checking the costliest moves…" if len(chances) > len(game.moves) else "Analysing…"
        elif not found.is_complete:
            verdict = self._secrecy or ("Analysis stopped." if game.moves else "No moves yet.")
        write(by_id("verdict"), verdict)
        by_id("graph").dataset.judged = len(chances)
        by_id("analyse").hidden = bool(self._secrecy) or found.is_complete or not game.moves
        write(by_id("analyse"), "Stop" if self._task else "Analyse")
        by_id("next-mistake").hidden = bool(self._task) or not found.mistakes

    def _go(self, at: int) -> None:
        table, moves = self._table, self._table.game.moves
        at = min(max(at, 0), len(moves))
        is_next = at == self._at + 1 and self.stage.scene is not None
        self._at = self._found.at = at
        aids = table.next_player is None or not preferences.is_on("pencil")
        game = table.game if at == len(moves) else table.game.upto(at)
        self.stage.show(Scene(game, table.names, aids=aids, listed=moves), animate=is_next)
        # A disabled button would lose the focus to the board, which keeps the arrow keys for itself.
        for button in by_id("table").querySelectorAll(".step"):
            is_stuck = at == (0 if STEPS[button.dataset.like] < 0 else len(moves))
            button.setAttribute("aria-disabled", "true" if is_stuck else "false")
        by_id("play-on").hidden = bool(self._secrecy) or game.state.is_over
        self._explain()

    def _explain(self) -> None:
        table, at, found, scene = self._table, self._at, self._found, self.stage.scene
        game, names = table.game, table.names
        news, note, arrow = "The start.", self._chances(), None
        if at and scene:
            news = f"{at}. {game.kind.board.narrate(game.states[at - 1], game.moves[at - 1], names, scene.aids)}"
        if mistake := found.mistakes.get(at):
            name = names[game.states[at].mover]
            fall = f"{mistake.chance_before:.0%} to {mistake.chance_after:.0%}"
            news = f"{at + 1}. {name} played {game.moves[at]} here. Chances of winning fell from {fall}."
            note, arrow = f"Better: {mistake.better} {mistake.reason}.", Move.parse(mistake.better)
        elif at - 1 in found.mistakes:
            note = "That was a mistake. Step back to see a better move."
        self.stage.say(news, unseen=note)
        self.stage.point_out(note, arrow=arrow)
        write(by_id("play-on"), "Try again" if mistake else "Play on")
        graph.point_at(at, len(game.moves), f"After {counted(at, 'move')}")

    def _chances(self) -> str:
        table, standings = self._table, self._found.standings.get(self._at)
        if self._at == len(table.game.moves) and table.next_player is None:
            return f"{table.verdict()[0]}."
        if standings is None:
            return ""
        shares = (f"{table.names[team[0]]} {standings[team[0]]:.0%}" for team in sides(table.game.state))
        return f"Chances: {', '.join(shares)}."

    def on_key(self, key: str) -> bool:
        if key in STEPS and self.stage.scene:
            self._go(self._at + STEPS[key])
        return key in STEPS

    def do_step(self, button: Element) -> None:
        self._go(self._at + STEPS[button.dataset.like])

    def do_jump(self, item: Element) -> None:
        self._go(int(item.dataset.number))

    def do_slide(self, slider: Element) -> None:
        if int(slider.value) != self._at:
            self._go(int(slider.value))

    def do_next_mistake(self, button: Element) -> None:
        places = sorted(self._found.mistakes)
        self._go(next((at for at in places if at > self._at), places[0]))

    def do_analyse(self, button: Element) -> None:
        if self._task:
            self._cancel()
        else:
            self._task = asyncio.ensure_future(self._study())
        self._show_findings()

    def do_play_on(self, button: Element) -> None:
        """A game of its own from here. Whoever was far away is played at this device."""
        players = [HERE if player == DISTANT else player for player in self._table.players]
        play.begin(replace(Table.seat(self._table.game.upto(self._at), players), helped=True))


def _secrecy(table: Table) -> str:
    if table.next_player and preferences.is_on("pencil"):
        return "Pencil and paper: no analysis until the game is over."
    if table.next_player and hints.are_off(table):
        return "Hints are off, so no analysis until the game is over."
    return ""
