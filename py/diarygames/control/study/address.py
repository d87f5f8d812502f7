"""The addresses by which one screen hands a position to another."""

from diarygames.control.base.addresses import address_with
from diarygames.core.starts import START_POSITION
from diarygames.records.game import Game


def study_address(game: Game, at: int | None = None) -> str:
    """A new study of a game's rules and moves. It opens after so many of them, or else at the end.

    >>> from diarygames import new_game
    >>> study_address(new_game("enclosures", size=8, player1="Ann").play("c2-c5").play("b3-d3"), at=1)
    '#/enclosures/study?size=8&moves=c2-c5,b3-d3&at=1'
    """
    line = {"moves": ",".join(map(str, game.moves)), "at": "" if at is None else str(at)}
    given = {key: value for key, value in line.items() if value}
    return address_with(f"#/{game.kind.key}/study", game.kind.rule_tags(game.tags) | given)


def setup_address(game: Game) -> str:
    return address_with(f"#/{game.kind.key}/setup", {START_POSITION: game.state.position()})
