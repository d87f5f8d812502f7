"""Going over a saved game. Nothing here changes it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from diarygames.control import jobs
from diarygames.control.board import BoardScreenController, Status
from diarygames.control.device import Device, address_of
from diarygames.control.graph import Graph, graph
from diarygames.control.problem import problem
from diarygames.control.scene import Scene
from diarygames.core import Move
from diarygames.core.words import counted, spoken
from diarygames.learn.review import Finding, Mistake, sides
from diarygames.play.table import Table
from diarygames.players.player import DISTANT, HERE, Computer

MOST_REDRAWS = 100
"""Of a very long game's graph, while it is analysed."""


@dataclass
class Findings:
    standings: dict[int, Sequence[float]] = field(default_factory=dict)
    mistakes: dict[int, Mistake] = field(default_factory=dict)
    is_complete: bool = False
    at: int | None = None
    """Where the player was."""


class ReviewView(NamedTuple):
    title: str
    game_address: str
    at: int
    moves: int
    place: str
    is_at_start: bool
    is_at_end: bool
    side_names: Sequence[str]
    side_count: int
    first_ink: str
    graph: Graph
    verdict: str
    analyse_label: str
    can_show_mistake: bool
    play_on_label: str


class ReviewController(BoardScreenController):
    def __init__(self, device: Device, game_id: str) -> None:
        super().__init__(device)
        with problem("This game cannot be opened"):
            self._table = device.library.read(game_id)
        self._sides = sides(self._table.game.state)
        self._analysing = self.new_task()
        self._begin()

    @property
    def view(self) -> ReviewView:
        table, found, at, moves = self._table, self._found, self._at, len(self._table.game.moves)
        chances = [[standings[team[0]] for team in self._sides] for standings in found.standings.values()]
        can_analyse = moves > 0 and not (self._aids.ban or found.is_complete)
        can_play_on = not (self._aids.ban or table.game.states[at].is_over)
        return ReviewView(
            title="Review",
            game_address=address_of(table),
            at=at,
            moves=moves,
            place=f"After {counted(at, 'move')}",
            is_at_start=at == 0,
            is_at_end=at == moves,
            side_names=[spoken(table.names[seat] for seat in team) for team in self._sides],
            side_count=len(self._sides),
            first_ink=table.game.kind.board.seat_ink(0),
            graph=graph(chances, moves, found.mistakes),
            verdict=self._verdict(),
            analyse_label="" if not can_analyse else "Stop" if self._analysing.is_running else "Analyse",
            can_show_mistake=bool(found.mistakes) and not self._analysing.is_running,
            play_on_label="" if not can_play_on else "Try again" if at in found.mistakes else "Play on",
        )

    def refresh(self) -> None:
        if self.device.aids(self._table).ban != self._aids.ban:
            self._begin()

    def go_to(self, at: int) -> None:
        """Show the position after so many moves, or the nearest that there is."""
        at = min(max(at, 0), len(self._table.game.moves))
        if at != self._at:
            self._show(at, animate=at == self._at + 1)

    def step(self, count: int) -> None:
        self.go_to(self._at + count)

    def show_next_mistake(self) -> None:
        places = sorted(self._found.mistakes)
        self.go_to(next((at for at in places if at > self._at), places[0]))

    def toggle_analysis(self) -> None:
        if self._analysing.is_running:
            self._analysing.cancel()
        else:
            self._analysing.start(self._analyse())

    def play_on(self) -> None:
        """A game of its own from here. Whoever was far away is played at this device."""
        players = [HERE if player == DISTANT else player for player in self._table.players]
        self.device.begin(replace(Table.seat(self._table.game.upto(self._at), players), helped=True))

    def _begin(self) -> None:
        table, self._aids = self._table, self.device.aids(self._table)
        self._analysing.cancel()
        subject = table.game, table.players, self._aids.ban
        self._found: Findings = self.device.place_in(subject) or Findings()
        self.device.keep_place(subject, self._found)
        self.board.mistakes = (*self._found.mistakes,)
        self._show(len(table.game.moves) if self._found.at is None else self._found.at)
        if self.view.analyse_label:
            self.toggle_analysis()

    async def _analyse(self) -> None:
        seats = range(len(self._table.players))
        people = [seat for seat in seats if not isinstance(self._table.players[seat], Computer)]
        seconds = self.device.settings.thinking_seconds
        await self.platform.run(jobs.review, self._table.game, people or seats, seconds, on_progress=self._learn)
        self._found.is_complete = True

    def _learn(self, finding: Finding) -> None:
        (_, at, value), moves = finding, len(self._table.game.moves)
        if isinstance(value, Mistake):
            self._found.mistakes[at] = value
            self.board.mistakes = (*self._found.mistakes,)
        else:
            self._found.standings[at] = value
        is_mistake = isinstance(value, Mistake)
        if is_in_view := at == self._at or (is_mistake and at == self._at - 1):
            self._explain()
        if is_in_view or is_mistake or at % (moves // MOST_REDRAWS + 1) == 0 or at == moves:
            self.on_change()

    def _verdict(self) -> str:
        found, moves = self._found, self._table.game.moves
        if found.is_complete:
            return f"{counted(len(found.mistakes), 'costly mistake')}." if found.mistakes else "No clear mistake."
        if self._analysing.is_running:
            return "Checking the costliest moves…" if len(found.standings) > len(moves) else "Analysing…"
        if self._aids.ban:
            return self._aids.ban.value
        return "Analysis stopped." if moves else "No moves yet."

    def _show(self, at: int, animate: bool = False) -> None:
        whole = self._table.game
        self._at = self._found.at = at
        game = whole if at == len(whole.moves) else whole.upto(at)
        self.board.show(Scene(game, self._table.names, aids=self._aids.shown, whole=whole), animate)
        self._explain()

    def _explain(self) -> None:
        at, game, mistakes = self._at, self._table.game, self._found.mistakes
        news, note, better = f"{at}. {self.board.scene.last_move()}" if at else "The start.", self._chances(), []
        if mistake := mistakes.get(at):
            name = self._table.names[game.states[at].mover]
            fall = f"{mistake.chance_before:.0%} to {mistake.chance_after:.0%}"
            news = f"{at + 1}. {name} played {game.moves[at]} here. Chances of winning fell from {fall}."
            note, better = f"Better: {mistake.better} {mistake.reason}.", [Move.parse(mistake.better)]
        elif at - 1 in mistakes:
            note = "That was a mistake. Step back to see a better move."
        self.board.say(Status(news, unseen=note))
        self.board.point_out(note, suggestions=better)

    def _chances(self) -> str:
        table, standings = self._table, self._found.standings.get(self._at)
        if self._at == len(table.game.moves) and table.next_player is None:
            return f"{table.verdict()[0]}."
        if standings is None:
            return ""
        shares = (f"{table.names[team[0]]} {standings[team[0]]:.0%}" for team in self._sides)
        return f"Chances: {', '.join(shares)}."
