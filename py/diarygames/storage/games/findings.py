"""The computer's findings about a game's moves, kept so that they are made once. docs/formats.md describes the form."""

from binascii import crc32
from collections.abc import Mapping
from contextlib import suppress
from itertools import accumulate
from math import isfinite

from diarygames.core import Move, State
from diarygames.learn.review import Finding, Findings, Look
from diarygames.records.game import Game
from diarygames.storage.games import reviews
from diarygames.storage.store import Store


def read(store: Store, review_id: str, game: Game) -> dict[int, Finding]:
    return from_texts(reviews.texts(store, review_id), game)


def write(store: Store, review_id: str, game: Game, findings: Findings) -> None:
    names = names_of(game)
    reviews.add(store, review_id, {names[at]: as_text(finding) for at, finding in findings.items()})


def from_texts(texts: Mapping[str, str], game: Game) -> dict[int, Finding]:
    """What is known of this game's moves. Anything damaged is left out, to be found again."""
    found = {}
    for at, name in enumerate(names_of(game) if texts else ()):
        with suppress(ValueError, KeyError):
            found[at] = _decoded(texts[name], game.states[at], game.moves[at])
    return found


def names_of(game: Game) -> list[str]:
    """For each move a checksum of the rules and the moves so far, so that no finding is shown for another position."""
    rules = " ".join(f"{tag}={value}" for tag, value in sorted(game.kind.rule_tags(game.tags).items()))
    words = (f" {move}".encode() for move in game.moves)
    sums = accumulate(words, lambda so_far, word: crc32(word, so_far), initial=crc32(rules.encode()))
    return [f"{each:08x}" for each in sums][1:]


def as_text(finding: Finding) -> str:
    *figures, best, own = finding
    return ";".join([*map(str, figures), " ".join(map(str, best)), " ".join(map(str, own[1:]))])


def _decoded(text: str, state: State, move: Move) -> Finding:
    look, *figures, best, replies = text.split(";")
    lead, lost, suspected = map(float, figures)
    if not (isfinite(lead + lost + suspected) and lost >= 0 and best.split()):
        raise ValueError(text)
    is_close = look != Look.GLANCE
    lines = (_line(state, moves, is_close) for moves in (best.split(), [str(move), *replies.split()]))
    return Finding(Look(look), lead, lost, suspected, *lines)


def _line(state: State, moves: list[str], is_checked: bool) -> tuple[Move, ...]:
    """Only the lines of a close look are ever played out, so only they are worth the time to check."""
    if not is_checked:
        return tuple(map(Move.parse, moves))
    line = []
    for move in moves:
        line.append(state.read(move))
        state = state.after(line[-1])
    return tuple(line)
