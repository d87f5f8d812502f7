"""What the board of Counterpoint says."""

from collections.abc import Sequence

from diarygames.core import Move, Point
from diarygames.core.words import unseen
from diarygames.drawing.board import BoardDisplay
from diarygames.games.counterpoint.rules.field import CELLS, COLOURS, SIZE
from diarygames.games.counterpoint.rules.scoring import SHAPES
from diarygames.games.counterpoint.rules.state import CounterpointState
from diarygames.games.counterpoint.rules.threats import is_playable, threats
from diarygames.games.counterpoint.rules.words import colour_list, colour_name, coloured_shape
from diarygames.i18n import N_, _, is_you, join_choices, join_list, ngettext, sentences

TEAMS = (N_("Team A"), N_("Team B"))
PROMPTED_ROUNDS = 2
"""After each player's first two turns, the board no longer says how to begin a move."""


def seat_note(state: CounterpointState, seat: int) -> str:
    if state.lowest_wins:
        # Translators: under the name of the player who would get the next penalty points. About 8 letters fit.
        return _("at risk") if seat in state.receivers and not state.is_over else ""
    return _(TEAMS[seat % 2]) if state.rules.mode.partners else ""


def aim(state: CounterpointState) -> list[str]:
    """How the game is won, in short sentences."""
    rules = state.rules
    if state.lowest_wins:
        said = [_("Lowest wins."), _("Ends at {target}.", target=rules.target)]
    else:
        said = [_("First to {target}.", target=rules.target)]
    if rules.rounds:
        now = min(state.played // rules.mode.seats + 1, rules.rounds)
        said.append(_("Round {number} of {total}.", number=now, total=rules.rounds))
    return [*said, _("Diagonals count.")] if rules.diagonals else said


def prompt(state: CounterpointState, view: BoardDisplay, names: Sequence[str]) -> str:
    if view.selected:
        return _("Choose a second chip.")
    if state.played == 0 and state.rules.quiet_opening:
        return _("Switch any two chips. The first move scores nothing.")
    if view.coach and (warning := _warning(state)):
        return warning
    if _has_just_scored(state):
        return ""
    if state.lowest_wins:
        player = names[state.receivers[0]]
        if is_you(player):
            return _("A shape now gives you penalty points.")
        return _("A shape now gives {player} penalty points.", player=player)
    if not state.barred:
        return _("Switch two chips of different colours.")
    is_early = state.played < PROMPTED_ROUNDS * state.rules.mode.seats
    return _("Switch two chips, but not {colours}.", colours=_either(state.barred)) if is_early else ""


def _either(colours: frozenset[str]) -> str:
    return join_choices(colour_name(colour) for colour in COLOURS if colour in colours)


def _warning(state: CounterpointState) -> str:
    near = threats(state)
    if now := {threat.colour for threat in near if is_playable(state, threat)}:
        return _("Coach: you can score in {colours}.", colours=colour_list(now))
    if later := {threat.colour for threat in near}:
        return ngettext(
            "Coach: {colours} is one switch from a shape.",
            "Coach: {colours} are one switch from a shape.",
            len(later),
            colours=colour_list(later),
        )
    return ""


def preview(state: CounterpointState, move: Move, names: Sequence[str], aids: bool) -> str:
    said = _scoring(state, move, names) if aids else ""
    return sentences(unseen(f"{move.in_order()}:"), said or _("It bars {colours}.", colours=_switched(state, move)))


def narrate(before: CounterpointState, move: Move, names: Sequence[str]) -> str:
    player, colours = names[before.mover], _switched(before, move)
    if is_you(player):
        switch = _("You switched {colours}.", colours=colours)
    else:
        switch = _("{player} switched {colours}.", player=player, colours=colours)
    place = unseen(_("The move was {move}.", move=move))
    if scoring := _scoring(before, move, names):
        return sentences(unseen(switch), scoring, place)
    return sentences(switch, place)


def _switched(state: CounterpointState, move: Move) -> str:
    return colour_list([*map(state.colour_at, move)])


def _scoring(state: CounterpointState, move: Move, names: Sequence[str]) -> str:
    """What a switch forms, and who gets how much for it; or nothing."""
    formed = state.formed_by(move)
    if not formed:
        return ""
    shapes = join_list(coloured_shape(each.colour, each.place.shape) for each in formed)
    points, players = sum(each.points for each in formed), [names[seat] for seat in state.receivers]
    is_yours, player = any(map(is_you, players)), join_list(players)
    if state.lowest_wins and is_yours:
        # Translators: {shapes} is such as "Red line", here and in the messages that begin alike.
        return ngettext(
            "{shapes}: {count} penalty point for you.",
            "{shapes}: {count} penalty points for you.",
            points,
            shapes=shapes,
        )
    if state.lowest_wins:
        return ngettext(
            "{shapes}: {count} penalty point for {player}.",
            "{shapes}: {count} penalty points for {player}.",
            points,
            shapes=shapes,
            player=player,
        )
    if is_yours:
        return ngettext("{shapes}: {count} point for you.", "{shapes}: {count} points for you.", points, shapes=shapes)
    return ngettext(
        "{shapes}: {count} point for {player}.",
        "{shapes}: {count} points for {player}.",
        points,
        shapes=shapes,
        player=player,
    )


def _has_just_scored(state: CounterpointState) -> bool:
    return state.played > 0 and state.quiet == 0 and state.totals != state.rules.first_totals


def aside(state: CounterpointState) -> str:
    colours = [_(name) for colour, name in COLOURS.items() if colour in state.barred]
    barred = _("{colours} are barred.", colours=join_list(colours)) if colours and not state.is_over else ""
    score = _("The score is {scores}.", scores=", ".join(map(str, state.scores))) if _has_just_scored(state) else ""
    return sentences(barred, score)


def describe(state: CounterpointState) -> list[str]:
    said = [sentences(*aim(state)), aside(state) or _("No colour is barred.")]
    for row in reversed(range(SIZE)):
        chips = ", ".join(colour_name(state.colour_at(Point(col, row))) for col in range(SIZE))
        said.append(_("Row {row}, a to e: {colours}.", row=row + 1, colours=chips))
    for colour in COLOURS:
        cells = join_list(cell for cell in sorted(CELLS) if state.colour_at(cell) == colour)
        line, cross, square = (state.value(colour, shape) for shape in SHAPES)
        place = _("{colour} is on {cells}.", colour=colour_name(colour), cells=cells)
        worth = _("Worth: line {line}, cross {cross}, square {square}.", line=line, cross=cross, square=square)
        said.append(sentences(place, worth))
    return said


def describe_point(cell: Point, colour: str, is_barred: bool = False) -> str:
    if is_barred:
        return _("{cell}, {colour}, barred.", cell=cell, colour=_(COLOURS[colour]))
    return _("{cell}, {colour}.", cell=cell, colour=_(COLOURS[colour]))
