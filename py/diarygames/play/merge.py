"""Putting together what two devices know of one game. Whatever the order, the same copies give the same game."""

from dataclasses import replace

from diarygames.play import distant
from diarygames.play.player import DISTANT
from diarygames.play.table import Table
from diarygames.records.game import ENDING_TAGS, Game


def joined(own: Game, other: Game) -> Game | None:
    """The one game that both are parts of, or None if they differ in their start or in a move.

    A resignation or a stop may cross with moves that were on their way. Then the moves stand, and the ending follows.
    """
    short, long = sorted((other, own), key=lambda game: len(game.moves))
    if short.states[0] != long.states[0] or short.moves != long.moves[: len(short.moves)] or _played_on(short, long):
        return None
    ending = {} if long.state.is_over else min(_ending(own), _ending(other), key=_precedence)
    if long is own and ending == _ending(own):
        return own
    return long.tagged({**own.tags, **long.tags, **dict.fromkeys(ENDING_TAGS), **ending})


def whole_line(table: Table) -> Game:
    """A table's game, with the moves that Redo would play."""
    return table.game.play_all(table.undone) if table.undone else table.game


def holds(table: Table, other: Table) -> bool:
    """Everything that was played at the other table, taken back or not, is at this one too."""
    line = whole_line(table)
    return joined(line, whole_line(other)) is line


def has_own_moves(table: Table, other: Table) -> bool:
    """A person did something at this table that is not at the other. Two answers of the computer do not count."""
    if holds(other, table):
        return False
    line = whole_line(table)
    since = line.states[parting(line, whole_line(other)) : -1]
    return bool(_ending(line)) or any(state.mover in table.people for state in since)


def continued(table: Table, arrived: Game) -> Table | None:
    """The table with all that a game from outside adds to it, or None if that is another line."""
    game = joined(table.game, arrived)
    if game is None:
        return None
    if game is table.game:
        return table
    # Moves that were only taken back to look at the game are no outside help.
    line = whole_line(table)
    is_own = joined(line, game) is line
    undone = line.moves[len(game.moves) :] if is_own else ()
    if DISTANT not in table.players:
        return replace(table, game=game, undone=undone, helped=table.helped or not is_own)
    sent = max(len(arrived.moves), min(table.sent, len(table.game.moves)))
    is_all_in_link = len(arrived.moves) == len(game.moves) and _ending(game) == _ending(arrived)
    # Two friends whose links crossed each get the other's part. A third friend may have only one of the parts.
    have_both_parts = len(table.people) == 2 and table.sent >= distant.steps(table.game)
    if is_all_in_link or have_both_parts:
        sent = distant.steps(game)
    return replace(table, game=game, undone=(), sent=sent, shared=True)


def merged(own: Table, other: Table) -> Table | None:
    """One table for two copies of a game, or None if they are different lines. It is either one, if that will do."""
    if joined(whole_line(own), whole_line(other)) is None:
        return None
    # A copy that came as a record or a link knows less of the game than the device that it was played on.
    knows_better = (own.foreign or own.unclaimed) and not (other.foreign or other.unclaimed)
    if holds(own, other):
        return continued(other, whole_line(own)) if knows_better else own
    if holds(other, own) and (knows_better or own.players == other.players):
        return other
    return continued(replace(own, game=whole_line(own), undone=()), whole_line(other))


def reconciled(own: Table, other: Table) -> Table | None:
    """The same for two tabs, each of which thinks for the computer: of two different answers, one is dropped."""
    if both := merged(own, other):
        return both
    if own.game.states[0] != other.game.states[0]:
        return None
    return own if not has_own_moves(other, own) else other if not has_own_moves(own, other) else None


def parting(one: Game, other: Game) -> int:
    """How many moves two lines have in common."""
    pairs = zip(one.moves, other.moves, strict=False)
    return next((at for at, (own, theirs) in enumerate(pairs) if own != theirs), min(len(one.moves), len(other.moves)))


def _ending(game: Game) -> dict[str, str]:
    return {} if game.state.is_over else {tag: value for tag, value in game.header if tag in ENDING_TAGS}


def _precedence(ending: dict[str, str]) -> tuple[bool, list[tuple[str, str]]]:
    """Any ending before none, then a loss on time, a resignation and a stop, and then the earlier seat's."""
    return not ending, [*ending.items()]


def _played_on(ended: Game, longer: Game) -> bool:
    """Whoever ended the one game has moved since in the other, so the two did not merely cross."""
    ending, movers = _ending(ended), {state.mover for state in longer.states[len(ended.moves) : -1]}
    if ended.forfeit:
        return ended.forfeit.seat in movers
    return bool(ending) and len(movers) == len(ended.names)
