"""What the play screen says: its title, what the last move did, and whose turn it is."""

from diarygames.control.board.controller import Status
from diarygames.control.board.scene import Scene
from diarygames.core.starts import head_start_in
from diarygames.i18n import _, is_you, sentences
from diarygames.play import series
from diarygames.play.match import Match
from diarygames.play.player import DISTANT, HERE, Computer
from diarygames.play.table import Table
from diarygames.play.verdict import ResultText, list_of_scores


def title(table: Table, standing: Match | None, scene: Scene) -> str:
    """In a match's second game, the running total, which stands over the two seats."""
    if standing is None:
        return _(table.game.kind.name)
    if not standing.is_second:
        return _("Match: game 1")
    first, second = standing.totals
    return _("Match: game 2") if scene.hides_scores else _("Match: {first}–{second}", first=first, second=second)


def at_the_end(table: Table, scene: Scene, verdict: ResultText, level_news: str) -> Status:
    """The result card shows all this, so it is for screen readers and programs."""
    winners = table.game.result.winners if table.game.result else ()
    return Status(verdict.reason, verdict.headline, sentences(level_news, scene.last_move()), winners)


def in_play(table: Table, standing: Match | None, scene: Scene, remark: str) -> Status:
    """One sentence is shown. The lit seat shows whose turn it is, so that is said only if there is nothing else."""
    game = scene.game
    happened = remark or scene.last_move() or _before_the_first_move(table, standing)
    turn, aside = _turn(table, scene), sentences(game.kind.board.aside(game.state), _new_total(table, standing, scene))
    if not remark and _is_entering(table, scene):
        return Status(turn, unseen=sentences(happened, aside))
    if remark or not happened or len(game.moves) < len(table.players) or DISTANT in table.players:
        return Status(sentences(happened, turn), unseen=aside, gives_way=not remark)
    return Status(happened, unseen=sentences(turn, aside), gives_way=True)


def _turn(table: Table, scene: Scene) -> str:
    seat = table.game.state.mover
    name, own = scene.names[seat], [at for at, player in enumerate(table.players) if player == HERE]
    is_news = len(own) == 1 and len(table.game.moves) <= own[0] and (is_you(name) or DISTANT in table.players)
    # Translators: {seat} is such as "Green" or "Player 2".
    who = _("You are {seat}.", seat=table.seat_names[own[0]]) if is_news else ""
    if is_you(name):
        return sentences(who, _("Your move."))
    if isinstance(table.next_player, Computer) and table.moves_here:
        return _("{player} is thinking…", player=name)
    if _is_entering(table, scene):
        return _("Enter the move that {player} tells you.", player=name)
    return sentences(who, _("{player} to move.", player=name))


def _is_entering(table: Table, scene: Scene) -> bool:
    return scene.active and not (table.moves_here or table.unclaimed)


def _before_the_first_move(table: Table, standing: Match | None) -> str:
    if standing and standing.is_second:
        return _("Game 1: {scores}.", scores=list_of_scores(zip(table.sides, standing.carried, strict=True)))
    if any(points := head_start_in(table.game.tags)):
        sides = ((name, own) for name, own in zip(table.sides, points, strict=True) if own)
        return _("Head start: {scores}.", scores=list_of_scores(sides))
    if standing:
        return _("The higher total of two games wins.")
    return _("The first move has passed on.") if series.rematch_of(table.game) else ""


def _new_total(table: Table, standing: Match | None, scene: Scene) -> str:
    has_scored = len({state.scores for state in table.game.states[-2:]}) > 1
    if standing and standing.is_second and has_scored and not scene.hides_scores:
        return _("The match stands at {first}, {second}.", first=standing.totals[0], second=standing.totals[1])
    return ""
