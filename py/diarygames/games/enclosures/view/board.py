"""What Enclosures shows and says."""

from collections.abc import Sequence

from diarygames.core import Move, Point
from diarygames.drawing.board import Board, BoardDisplay, ScoredArea, Sound
from diarygames.drawing.picture import Picture, Spot
from diarygames.games.enclosures.rules.scoring import enclosure_at
from diarygames.games.enclosures.rules.state import COLOURS, EnclosuresState
from diarygames.games.enclosures.view import drawing, words
from diarygames.i18n import N_


class EnclosuresBoard(Board[EnclosuresState]):
    confirms_touch = True
    confirm_label = N_("Draw the line")
    join_label = N_("Join my ends and stop")
    plays_on_drag = True
    move_sound = Sound.PENCIL
    ring = 0.42
    counting_is_skill = True

    def draw(self, state: EnclosuresState, view: BoardDisplay) -> Picture:
        return drawing.draw(state, view)

    def blank(self, size: int) -> Picture:
        return drawing.blank(size)

    def either_way(self, state: EnclosuresState) -> bool:
        return state.is_opening

    def seat_ink(self, seat: int) -> str:
        return COLOURS[seat].lower()

    def seat_style(self, seat: int) -> str:
        return f"seat-{self.seat_ink(seat)}"

    def seat_note(self, state: EnclosuresState, seat: int) -> str:
        return words.seat_note(state, seat)

    def scored_areas(self, state: EnclosuresState) -> Sequence[ScoredArea]:
        return drawing.scored_areas(state)

    def scoring_spot(self, before: EnclosuresState, move: Move) -> Spot:
        made = drawing.new_enclosures(before, before.after(move))
        won = [ScoredArea(each.owner, each.squares) for each in made if each.owner is not None]
        return min(won, key=lambda area: len(area.squares)).middle if won else move.end

    def prompt(self, state: EnclosuresState, view: BoardDisplay, names: Sequence[str]) -> str:
        return words.preview(state, view.previewed, view.aids) if view.previewed else words.prompt(state, view)

    def narrate(self, before: EnclosuresState, move: Move, names: Sequence[str], aids: bool = True) -> str:
        return words.narrate(before, move, names, aids)

    def inspect(self, state: EnclosuresState, square: Point) -> str:
        enclosure = enclosure_at(state.enclosures(), square)
        return words.tally(enclosure) if enclosure else ""

    def why_not(self, state: EnclosuresState, point: Point) -> str:
        return words.why_not(state)

    def describe(self, state: EnclosuresState, aids: bool = True) -> list[str]:
        return words.describe(state, aids)

    def describe_point(self, state: EnclosuresState, point: Point, aids: bool = True) -> str:
        return words.describe_point(state, point, aids)


BOARD = EnclosuresBoard()
