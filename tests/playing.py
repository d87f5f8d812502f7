"""Games for tests to look at, made for whatever the catalog lists."""

import sys
from functools import cache
from random import Random

from diarygames import new_game
from diarygames.games.catalog import GAMES

IN_PYODIDE = sys.platform == "emscripten"


def _settings():
    """Each game as it comes, with each value of each option (the ends of a range), and with all options changed.

    Pyodide is slow, so it gets only the first and the last of these.
    """
    for kind in GAMES:
        changes = []
        for option in kind.options:
            values = option.choices or (option.numbers and (option.numbers[0], option.numbers[-1])) or ()
            changes += [(option.tag.lower(), str(value)) for value in values if value != option.default]
        tried = [{}, *(dict([change]) for change in changes), dict(changes)]
        if IN_PYODIDE:
            del tried[1:-1]
        yield from dict.fromkeys((kind.key, tuple(options.items())) for options in tried)


SETTINGS = list(_settings())


def label(setting):
    name, options = setting
    return " ".join([name, *(f"{tag}={value}" for tag, value in options)])


@cache
def played(setting, seed=0, most=100_000):
    """A game played to its end, or for so many moves. It scores when one of a few random moves would."""
    (name, options), chance = setting, Random(seed)
    game = new_game(name, seed=seed, **dict(options))
    state, moves = game.state, []
    while not state.is_over and len(moves) < most:
        tried = chance.choices(state.legal_moves(), k=8)
        moves.append(next((move for move in tried if state.play(move).scores != state.scores), tried[0]))
        state = state.play(moves[-1])
    return game.play_all(moves)
