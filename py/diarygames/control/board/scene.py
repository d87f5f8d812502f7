"""A position as a screen presents it, and what follows from that alone: the scores, the list of moves, words."""

from collections.abc import Sequence
from typing import NamedTuple

from diarygames.core import Move, Point
from diarygames.i18n import _, join_choices, ngettext
from diarygames.records.game import Game


class Scene(NamedTuple):
    game: Game
    """The board shows its last state."""
    names: Sequence[str]
    active: bool = False
    """The player may move."""
    aids: bool = True
    coach: bool = False
    is_study: bool = False
    is_live: bool = False
    """The game is being played on this screen, so its first enclosure and its ending are given their moment."""
    is_loss: bool = False
    """The game is over, and the one person at this device has lost it."""
    lit: Sequence[int] = ()
    """The seats to light, in place of the mover or this game's winners."""
    is_simplified: bool = False
    """In a first lesson: no panel, and no marks for rules that have not been taught yet."""
    hides_last_move: bool = False
    """Its highlight and its points would draw the eye from what is being explained."""

    @property
    def hides_scores(self) -> bool:
        return self.game.kind.board.counting_is_skill and not self.aids

    def last_move(self) -> str:
        """What it did, if there is one."""
        game = self.game
        return game.kind.board.narrate(game.states[-2], game.moves[-1], self.names, self.aids) if game.moves else ""


class Seat(NamedTuple):
    name: str
    note: str
    score: str
    style: str
    """The CSS class for the seat's colour and mark."""
    is_lit: bool
    is_at_risk: bool = False


class Scoreboard(NamedTuple):
    seats: Sequence[Seat]
    seat_count: int
    game: str
    readings: Sequence[tuple[str, str]]
    """The text and the class of each cell of the game's panel."""
    has_panel: bool
    hides_panel: bool
    """It keeps its room, so that the board holds still from one lesson to the next."""
    rules_address: str
    strategy_address: str
    is_going: bool


class ListedMove(NamedTuple):
    seat: int
    score: str
    """What it changed, in a few characters; or nothing."""
    label: str


def scoreboard(scene: Scene) -> Scoreboard:
    state, result, kind = scene.game.state, scene.game.result, scene.game.kind
    board, lit = kind.board, scene.lit or (result.winners if result else (state.to_move,))
    scores = ["?" if scene.hides_scores else str(score) for score in state.scores]
    at_risk = () if result else board.seats_at_risk(state)
    seats = [
        Seat(name, board.seat_note(state, at), score, board.seat_style(at), at in lit, at in at_risk)
        for at, (name, score) in enumerate(zip(scene.names, scores, strict=True))
    ]
    readings, key = board.readings(state), kind.key
    return Scoreboard(
        seats=seats,
        seat_count=len(seats),
        game=key,
        readings=readings,
        has_panel=bool(readings),
        hides_panel=scene.is_simplified,
        rules_address=f"#/{key}/rules",
        strategy_address=f"#/{key}/strategy",
        is_going=result is None,
    )


def listed_move(scene: Scene, index: int) -> ListedMove:
    game = scene.game
    before, after = game.states[index : index + 2]
    seat, gain = before.mover, 0
    if not scene.hides_scores:
        changes = [now - was for was, now in zip(before.scores, after.scores, strict=True)]
        theirs = max(change for other, change in enumerate(changes) if other not in before.team(seat))
        gain = max(changes) if before.lowest_wins else changes[seat] - theirs
    entry = _("{number}. {player}: {move}", number=index + 1, player=scene.names[seat], move=game.moves[index])
    if not gain:
        return ListedMove(seat, "", entry)
    if gain < 0:
        # Translators: {move} is a listed move, such as "5. Ann: e8-e6". It loses, gives or gains points.
        return ListedMove(seat, f"−{-gain}", _("{move}, loses {points}", move=entry, points=-gain))
    if before.lowest_wins:
        return ListedMove(seat, f"+{gain}", _("{move}, gives {points}", move=entry, points=gain))
    return ListedMove(seat, f"+{gain}", _("{move}, gains {points}", move=entry, points=gain))


def position_in_words(scene: Scene) -> list[str]:
    state, result = scene.game.state, scene.game.result
    seats = zip(map(_, state.seat_names), scene.names, state.scores, strict=True)
    scores = [
        _("{seat}: {score}.", seat=seat, score=score)
        if name == seat
        else _("{seat} ({player}): {score}.", seat=seat, player=name, score=score)
        for seat, name, score in seats
    ]
    turn = _("The game is over.") if result else _("To move: {player}.", player=scene.names[state.mover])
    return [turn, *(() if scene.hides_scores else scores), *scene.game.kind.board.describe(state, scene.aids)]


def moves_in_words(scene: Scene) -> list[str]:
    moves: Sequence[Move] = () if scene.game.result else sorted(scene.game.state.legal_moves())
    ends: dict[Point, list[Point]] = {}
    for move in moves:
        ends.setdefault(move.start, []).append(move.end)
    lines = [_("From {point} to {points}.", point=start, points=join_choices(stops)) for start, stops in ends.items()]
    return [ngettext("{count} move can be played.", "{count} moves can be played.", len(moves)), *lines]
