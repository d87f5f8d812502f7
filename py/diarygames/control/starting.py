"""The addresses that lead straight to a board."""

from diarygames.control.device import Device, address_of
from diarygames.core import RecordError
from diarygames.games.game_type import GameType
from diarygames.play.lineup import Lineup


def resume(device: Device, kind: GameType) -> None:
    """Go to a game's latest unfinished game, or else to a new one with the last settings."""
    for summary in device.library.unfinished(kind.key):
        try:
            table = device.library.read(summary.id)
        except RecordError:
            continue
        device.go(address_of(table), replace=True)
        return
    device.begin(device.settings.last_lineup(kind).start(kind), replace=True)


def start(device: Device, kind: GameType, lineup: Lineup) -> None:
    """Go to a new game, and remember its choices for the next. Raises RecordError."""
    table = lineup.start(kind)
    device.settings.remember_lineup(table)
    device.begin(table, replace=True)
