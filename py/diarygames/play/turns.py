"""The computer's turn as a background job, which is sent a record and answers with a move."""

from collections.abc import Generator

from diarygames.players.engine import think
from diarygames.records.reader import load


def choose(record: str, level: str, seconds: float) -> Generator[None, None, str]:
    return str((yield from think(load(record).state, level, seconds, None)))
