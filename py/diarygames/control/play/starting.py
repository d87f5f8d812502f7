"""The addresses that lead straight to a board."""

from collections.abc import Mapping
from contextlib import suppress

from diarygames.control.base.addresses import address_with
from diarygames.control.base.device import Device, address_of
from diarygames.control.play.unfinished import to_continue
from diarygames.core import RecordError
from diarygames.games.game_type import GameType
from diarygames.play.lineup import Lineup
from diarygames.play.player import HERE
from diarygames.storage.player.people import People


def resume(device: Device, kind: GameType) -> None:
    """Go to a game's latest unfinished game, or else to a new one with the last settings."""
    for summary in to_continue(device.library):
        if summary.game == kind.key:
            with suppress(RecordError):
                device.go(address_of(device.library.read(summary.id)), replace=True)
                return
    device.begin(next_lineup(device, kind).start(kind), replace=True)


def start(device: Device, kind: GameType, lineup: Lineup) -> None:
    """Go to a new game, and remember its choices and its people for the next. Raises RecordError."""
    table = lineup.start(kind)
    device.settings.remember_lineup(table)
    People(device.store).remember(table)
    device.begin(table, replace=True)


def next_lineup(device: Device, kind: GameType) -> Lineup:
    """The last settings. Against the suggested level, the player sits one seat on from their last result."""
    return _moved_on(device, kind, device.settings.last_lineup(kind))


def prefers_full_game(device: Device, kind: GameType) -> bool:
    """The last new game had the diary's rules, and was against the computer."""
    last = device.settings.last_lineup(kind)
    is_alone = bool(last.players) and len(last.start(kind).people) == 1
    return is_alone and not any(option.tag.lower() in last.options for option in kind.options)


def address_at_my_level(device: Device, kind: GameType) -> str:
    """It starts a game that counts for the rating: the short one, unless the player last chose the diary's."""
    return (address_of_full_game if prefers_full_game(device, kind) else address_of_short_game)(device, kind)


def address_of_short_game(device: Device, kind: GameType) -> str:
    """It starts a game of about five minutes against the suggested level."""
    return _address_with_rules(device, kind, kind.lengths.short_tags)


def address_of_full_game(device: Device, kind: GameType) -> str:
    """It starts the diary's game against the suggested level."""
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
