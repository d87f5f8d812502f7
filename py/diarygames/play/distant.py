"""Where a game with distant friends stands: who sits where, and what they have seen."""

from binascii import crc32
from collections.abc import Collection
from dataclasses import replace

from diarygames.core import Move
from diarygames.play.player import DISTANT, HERE, Computer
from diarygames.play.table import Table
from diarygames.records.game import Game

TAG = "Distant"
"""In a record's text, it says that the people played apart, so that a device which is given it asks who plays there."""
# These are said and spelled much alike in many languages, so that friends who play in two languages can compare them.
_CHECK_WORDS = """
    alfa banjo bingo bravo cargo casino cobra delta disco domino fiesta flamingo gala gorilla hotel judo
    karate kilo kimono kiwi koala lama lava lotus mambo mango menu metro motor ninja nova oasis
    omega opera panda papaya pasta piano pizza polo puma radio robot rodeo rumba safari salsa samba
    sauna sofa solo sumo sushi tango taxi tempo tofu tornado trio turbo video villa yoga zebra
"""


def steps(game: Game) -> int:
    """How much there is for a friend to see: each move, and an early ending."""
    return len(game.moves) + bool(game.result and not game.state.is_over)


def is_watched(table: Table) -> bool:
    """People play it, and none of them at this device."""
    return DISTANT in table.players and HERE not in table.players


def can_send(table: Table) -> bool:
    """Somebody here plays a distant friend, and nothing is left to play at this device."""
    return DISTANT in table.players and HERE in table.players and not table.moves_here


def is_unsent(table: Table) -> bool:
    """A friend lacks news that this device has. On a call they have heard the moves, but cannot enter an early end."""
    moves = len(table.game.moves)
    if steps(table.game) == moves and (table.is_on_call or moves - 1 in table.entered):
        return False
    return can_send(table) and (not table.shared or table.sent < steps(table.game))


def waits_here(table: Table) -> bool:
    """A friend is waiting for this device to move, or to send."""
    return DISTANT in table.players and (table.moves_here or is_unsent(table))


def recipients(table: Table) -> list[str]:
    """Whom the link is for: the friend who moves next, or every friend once the game is over."""
    if table.next_player:
        return [table.names[table.acting_seat]]
    return [name for name, player in zip(table.names, table.players, strict=True) if player == DISTANT]


def as_sent(table: Table) -> Table:
    """The table once its link has gone. A link names a level, so every device's rematch is against that one."""
    players = tuple(Computer(each.level) if isinstance(each, Computer) else each for each in table.players)
    return replace(table, players=players, sent=steps(table.game), shared=True, undone=())


def with_seats(table: Table, here: Collection[int]) -> Table:
    """The table with these people at this device, and the others far away. With nobody here, it is watched."""
    players = list(table.players)
    for seat in table.people:
        players[seat] = HERE if seat in here else DISTANT
    # Redo must not play a friend's moves.
    sent = table.sent if DISTANT in players else 0
    return replace(table, players=tuple(players), undone=(), sent=sent, unclaimed=False, entered=(), is_on_call=False)


def with_entered_move(table: Table, move: Move) -> Table:
    """The table after a move that was made far away, and told to the player. Raises IllegalMove."""
    return replace(table.play(move), entered=(*table.entered, len(table.game.moves)))


def first_misheard(table: Table, game: Game) -> int | None:
    """The first move of a friend's copy that is in a seat of this device, and was not made here."""
    own = (at for at, state in enumerate(game.states[:-1]) if table.players[state.mover] == HERE)
    return next((at for at in own if table.game.moves[at : at + 1] != game.moves[at : at + 1]), None)


def corrected(table: Table, game: Game, at: int) -> Table:
    """The table with a friend's copy in place of the moves from `at` on, as far as that has this device's own right."""
    wrong = first_misheard(table, game)
    game, entered = game if wrong is None else game.upto(wrong), table.entered[: table.entered.index(at)]
    if len(table.people) == 2:
        return as_sent(replace(table, game=game, entered=entered))
    # The link may be from a third friend, who only heard the moves too. So another link can correct them again.
    heard = (each for each in range(at, len(game.moves)) if table.players[game.states[each].mover] != HERE)
    return replace(table, game=game, entered=(*entered, *heard), undone=(), sent=min(table.sent, at))


def check_word(game: Game) -> str:
    """A word and two digits that follow from the start and every move. Different games share one once in 5,760."""
    text = " ".join([game.states[0].position(), *map(str, game.moves)])
    words = _CHECK_WORDS.split()
    number, word = divmod(crc32(text.encode()), len(words))
    return f"{words[word]} {10 + number % 90}"


def record_text(table: Table) -> str:
    return (table.record.tagged({TAG: "yes"}) if DISTANT in table.players else table.record).dump()
