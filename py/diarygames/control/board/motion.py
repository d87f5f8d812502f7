"""How a move is played out: what moved, then what that made and who gained, and at the end the count."""

from collections.abc import Sequence
from typing import NamedTuple

from diarygames.control.board.scene import Scene
from diarygames.core import Point
from diarygames.drawing.board import ScoredArea, Sound
from diarygames.drawing.picture import Spot
from diarygames.i18n import is_you

# In milliseconds.
MOVE, EFFECT = 270, 350
WHOLE_COUNT, SLOWEST_STEP, AFTER_COUNT = 1800, 280, 550


class Moment(NamedTuple):
    """One instant of a motion. The first three fields are those of `BoardDisplay`."""

    progress: float = 1
    effect: float = 1
    counted: int | None = None
    scores: Sequence[int] | None = None
    """What the seats show while that is not yet the true score."""


class Motion(NamedTuple):
    """Times are in milliseconds from its start."""

    move: float = 0
    effect: float = 0
    """How long the move takes, and then the showing of what it scored."""
    gains: Sequence[tuple[int, int]] = ()
    """Each seat that points fly to, and how many."""
    origin: Spot = (0, 0)
    is_penalty: bool = False
    first_scores: Sequence[int] | None = None
    """The scores before the points arrive, or before the count."""
    ringed: Sequence[Point] = ()
    """The squares of a player's first enclosure."""
    areas: Sequence[ScoredArea] = ()
    """The areas to count up, at the end of a game."""
    ends_game: bool = False
    sounds: Sequence[tuple[float, Sound]] = ()

    @property
    def step(self) -> float:
        """The time that each area of the count takes."""
        return min(WHOLE_COUNT / max(len(self.areas), 1), SLOWEST_STEP)

    @property
    def milliseconds(self) -> float:
        return self.move + self.effect + (len(self.areas) * self.step + AFTER_COUNT if self.areas else 0)

    def at(self, elapsed: float) -> Moment:
        if elapsed >= self.milliseconds:
            return Moment()
        if elapsed < self.move:
            return Moment(elapsed / self.move, 0, None, self.first_scores)
        if (later := elapsed - self.move) < self.effect:
            return Moment(1, later / self.effect, None, self.first_scores)
        counted = self.areas[: int((later - self.effect) / self.step)]
        seats = [area.seat for area in counted]
        return Moment(1, 1, len(counted), [first + seats.count(at) for at, first in enumerate(self.first_scores or ())])


def motion(scene: Scene, previous: Scene | None, length: float, is_heard: bool) -> Motion:
    """`length` is a multiple of the usual length, or 0 for a scene that no move has just led to."""
    game, board = scene.game, scene.game.kind.board
    found = _of_move(scene, length) if length and game.moves else Motion()
    has_just_ended = scene.is_live and previous is not None and not previous.game.result
    if game.result and (found.move or has_just_ended):
        found = found._replace(ends_game=True)
        is_decided_by_score = game.state.is_over or "Stopped" in game.tags
        if has_just_ended and is_decided_by_score and (areas := board.scored_areas(game.state)):
            seats = [area.seat for area in areas]
            given = [score - seats.count(seat) for seat, score in enumerate(game.state.scores)]
            found = found._replace(areas=areas, first_scores=given, gains=(), ringed=())
    return found._replace(sounds=_sounds(scene, found)) if is_heard else found


def _of_move(scene: Scene, length: float) -> Motion:
    game, board = scene.game, scene.game.kind.board
    before, after = game.states[-2:]
    changes = [now - was for was, now in zip(before.scores, after.scores, strict=True)]
    if scene.hides_scores or not any(changes):
        return Motion(MOVE * length)
    gains = [(seat, gain) for seat, gain in enumerate(changes) if gain > 0]
    origin = board.scoring_spot(before, game.moves[-1])
    ringed = _first_area(scene) if scene.is_live else ()
    return Motion(MOVE * length, EFFECT * length, gains, origin, after.lowest_wins, before.scores, ringed)


def _first_area(scene: Scene) -> Sequence[Point]:
    """The mover's first area of the game, if the last move won it. The rival of a lone player gets no flourish."""
    states, board = scene.game.states, scene.game.kind.board
    mover = states[-2].mover
    if any(map(is_you, scene.names)) and not is_you(scene.names[mover]):
        return ()
    if any(state.scores[mover] != states[0].scores[mover] for state in reversed(states[:-1])):
        return ()
    won = [area for area in board.scored_areas(states[-1]) if area.seat == mover]
    return won[0].squares if won and len(won) == states[-1].scores[mover] - states[0].scores[mover] else ()


def _sounds(scene: Scene, found: Motion) -> list[tuple[float, Sound]]:
    sounds = [(0.0, scene.game.kind.board.move_sound)] if found.move else []
    start = found.move + found.effect
    sounds += [(start + found.step * number, Sound.TICK) for number in range(1, len(found.areas) + 1)]
    if found.ends_game:
        sounds.append((found.milliseconds, Sound.LOSS if scene.is_loss else Sound.END))
    elif found.gains:
        sounds.append((found.move, Sound.PENALTY if found.is_penalty else Sound.POINTS))
    return sounds
