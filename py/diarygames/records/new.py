"""Starting a game from options, as a program or an address gives them."""

from random import Random

from diarygames.core import RecordError
from diarygames.core.words import quoted
from diarygames.games.catalog import game_named
from diarygames.i18n import _, join_list
from diarygames.records.game import Game
from diarygames.records.tags import PLAIN_TAGS


def new_game(game: str, seed: int | None = None, **options: object) -> Game:
    """A new game. Options are the record's tags in lower case, and a seed repeats the deal.

    >>> new_game("enclosures", size=8).tags
    {'Game': 'Enclosures', 'Size': '8'}
    """
    kind, chance = game_named(str(game)), Random(seed)
    known = {tag.lower(): tag for tag in (*(option.tag for option in kind.options), *PLAIN_TAGS)}
    tags = {option.tag: option.chance(chance) for option in kind.options if option.chance}
    for key, value in options.items():
        tag = known.get(key.lower().replace("_", ""))
        if tag is None:
            offered = join_list(option.tag.lower() for option in kind.options)
            raise RecordError(
                _(
                    "{game} has no option {name}. It has {options}.",
                    game=_(kind.name),
                    name=quoted(key.lower()),
                    options=offered,
                )
            )
        if value is not None:
            tags[tag] = _as_text(value)
    return Game.start(kind, tags)


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return " ".join(map(str, value)) if isinstance(value, tuple | list) else str(value)
