"""What the play screen says: whose turn it is, how a match stands, and what a result did to the player's level."""

from diarygames.control.base.device import Device
from diarygames.control.board.controller import Status
from diarygames.control.board.scene import Scene
from diarygames.core.starts import head_start_in
from diarygames.i18n import join_list
from diarygames.play import distant
from diarygames.play.level import in_words
from diarygames.play.match import match_of, verdict
from diarygames.play.player import Computer
from diarygames.play.rating import Rating
from diarygames.play.results import result_of
from diarygames.play.table import Table


def title(table: Table, scene: Scene) -> str:
    """In a match's second game, the running total, which stands over the two seats."""
    if (match := match_of(table)) is None:
        return table.game.kind.name
    if not match.is_second:
        return "Match: game 1"
    return "Match: game 2" if scene.hides_scores else "Match: {}–{}".format(*match.totals)


def status(table: Table, scene: Scene, news: str, level_news: str) -> Status:
    game, last = scene.game, scene.last_move()
    # The board shows where a move was made, so the words may leave that out.
    place = f"The move was {game.moves[-1]}. " if last and str(game.moves[-1]) not in last else ""
    if game.result:
        headline, reason = verdict(table)
        unseen = f"{place or 'The last move: '}{last}" if last else ""
        return Status(reason, headline, f"{level_news} {unseen}".strip(), game.result.winners)
    seat = game.state.mover
    name = scene.names[seat]
    turn = (
        f"{name} is thinking…" if isinstance(table.next_player, Computer) and table.moves_here else f"{name} to move."
    )
    if name == "You":
        is_first = len(game.moves) < len(scene.names)
        turn = f"You are {game.state.seat_names[seat]}. Your move." if is_first else "Your move."
    said = f"{news or last or _before_the_first_move(table)} {turn}"
    return Status(said.strip(), unseen=place + game.kind.board.aside(game.state) + _new_total(table, scene))


def send_label(table: Table) -> str:
    if table.next_player is None:
        return "Send the result"
    return f"{'Send to' if table.game.moves else 'Invite'} {distant.recipients(table)[0]}"


def resign_question(table: Table, name: str) -> str:
    if match_of(table):
        return "Resign the whole match?" if name == "You" else f"Does {name} resign the whole match?"
    return "Resign this game?" if name == "You" else f"Does {name} resign?"


def next_game_label(device: Device, table: Table) -> str:
    """Nothing until the game is over."""
    if table.next_player:
        return ""
    if match := match_of(table):
        return "New match" if match.is_over else "Play game 2"
    return f"Next: level {device.results.rating(table.game.kind).level}" if table.follows_level else "Rematch"


def level_news(device: Device, table: Table) -> str:
    """What a finished game against the computer did to the level."""
    if (entry := result_of(table)) is None:
        return ""
    kind, record_id = table.game.kind, table.game.tags["Id"]
    log, ratings = device.results.log(kind), device.results.ratings(kind)
    at = device.results.place_of(kind, record_id)
    first = entry if at is None else log[at].entry
    if first.result != entry.result or (first.share and first != entry):
        return "Only a game’s first ending counts."
    if at is not None and first.share:
        return _change(ratings[at], ratings[at + 1])
    if table.helped and table.game.state.has_two_sides:
        return "Undo and hints leave your level alone."
    return "This game leaves your level alone."


def _change(before: Rating, after: Rating) -> str:
    """
    >>> _change(Rating(4.26, 1), Rating(4.9, 1)), _change(Rating(), Rating(4.9, 3))
    ('Your level rose from 4.3 to 4.9.', 'Your level rose to about 5: still a guess.')
    """
    was, now = (round(each.mean, 1 if after.is_sure else 0) for each in (before, after))
    verb = "rose" if now > was else "fell"
    if not after.is_sure:
        return f"Your level {'is' if now == was else f'{verb} to'} {in_words(after)}: still a guess."
    return f"Your level stays at {now:.1f}." if now == was else f"Your level {verb} from {was:.1f} to {now:.1f}."


def _before_the_first_move(table: Table) -> str:
    match, points = match_of(table), head_start_in(table.game.tags)
    if match and match.is_second:
        return "Game 1: {0} {2}, {1} {3}.".format(*table.sides, *match.carried)
    if any(points):
        return (
            f"Head start: {join_list(f'{name} {own}' for name, own in zip(table.sides, points, strict=True) if own)}."
        )
    return "The higher total of two games wins." if match else ""


def _new_total(table: Table, scene: Scene) -> str:
    match, has_scored = match_of(table), len({state.scores for state in table.game.states[-2:]}) > 1
    if match and match.is_second and has_scored and not scene.hides_scores:
        return " The match stands at {}, {}.".format(*match.totals)
    return ""
