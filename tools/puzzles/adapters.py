"""Each game's part in the puzzle tools."""

from diarygames.core import State
from tools.puzzles import counterpoint, enclosures

SEAMS = {"enclosures": enclosures.SEAM, "counterpoint": counterpoint.SEAM}


class Gallery:
    """The positions that are taken."""

    def __init__(self, game: str) -> None:
        self._seam = SEAMS[game]
        self._taken: list[int] = []

    def add(self, state: State) -> None:
        self._taken.append(self._seam.likenesses(state)[0])

    def has_one_like(self, state: State) -> bool:
        """Whether a position is a mirror image, a recolouring or a near copy of one here."""
        alike, views = self._seam.alike, self._seam.likenesses(state)
        return any((a & b).bit_count() >= alike * (a | b).bit_count() for a in views for b in self._taken)
