"""The addresses that lead straight to a board."""

from collections.abc import Mapping

from diarygames.control.base.addresses import address_with
from diarygames.control.base.device import Device, address_of
from diarygames.core import RecordError
from diarygames.games.game_type import GameType
from diarygames.play.lineup import Lineup
from diarygames.play.player import HERE
from diarygames.play.results import is_a_measure


def resume(device: Device, kind: GameType) -> None:
    """Go to a game's latest unfinished game, or else to a new one with the last settings."""
    for summary in device.library.unfinished(kind.key):
        try:
            table = device.library.read(summary.id)
        except RecordError:
            continue
        device.go(address_of(table), replace=True)
        return
    device.begin(next_lineup(device, kind).start(kind), replace=True)


def start(device: Device, kind: GameType, lineup: Lineup) -> None:
    """Go to a new game, and remember its choices for the next. Raises RecordError."""
    table = lineup.start(kind)
    device.settings.remember_lineup(table)
    device.begin(table, replace=True)


def next_lineup(device: Device, kind: GameType) -> Lineup:
    """The last settings. Against their own level, the player sits one seat on from their last result."""
    return _moved_on(device, kind, device.settings.last_lineup(kind))


def address_at_my_level(device: Device, kind: GameType) -> str:
    """It starts the next game at the player's own level: with the last settings, if those tell of the level."""
    last = device.settings.last_lineup(kind).start(kind)
    lineup = Lineup.of(last if last.follows_level and is_a_measure(last) else Lineup({}).start(kind))
    return address_with(f"#/{kind.key}/new", _moved_on(device, kind, lineup).as_query())


def address_of_short_game(device: Device, kind: GameType) -> str:
    """It starts a game of about five minutes at the player's own level."""
    return _address_with_rules(device, kind, kind.lengths.short_tags)


def address_of_full_game(device: Device, kind: GameType) -> str:
    """It starts the diary's game at the player's own level."""
    return _address_with_rules(device, kind, {})


def _address_with_rules(device: Device, kind: GameType, tags: Mapping[str, str]) -> str:
    lineup = Lineup.of(Lineup(tags).start(kind))
    return address_with(f"#/{kind.key}/new", _moved_on(device, kind, lineup).as_query())


def _moved_on(device: Device, kind: GameType, lineup: Lineup) -> Lineup:
    table = lineup.start(kind)
    is_alone = [table.players[seat] for seat in table.people] == [HERE]
    if table.follows_level and is_alone and (log := device.results.log(kind)):
        for _ in range((log[-1].entry.seat + 1 - table.people[0]) % len(table.players)):
            lineup = lineup.moved_on(kind)
    return lineup
