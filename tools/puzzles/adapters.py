"""Each game's adapter for the puzzle tools, and the filter that keeps near copies out."""

from diarygames.core import State
from tools.puzzles import counterpoint, enclosures

ADAPTERS = {"enclosures": enclosures.ADAPTER, "counterpoint": counterpoint.ADAPTER}


class DuplicateFilter:
    """The positions that already have a puzzle."""

    def __init__(self, game: str) -> None:
        self._adapter = ADAPTERS[game]
        self._taken: list[int] = []

    def add(self, state: State) -> None:
        self._taken.append(self._adapter.fingerprints(state)[0])

    def has_one_like(self, state: State) -> bool:
        """Whether a position is a mirror image, a recolouring or a near copy of one here."""
        duplicate_overlap, views = self._adapter.duplicate_overlap, self._adapter.fingerprints(state)
        return any((a & b).bit_count() >= duplicate_overlap * (a | b).bit_count() for a in views for b in self._taken)
