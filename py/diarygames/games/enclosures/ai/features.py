"""The network's features for each open end. tools/training/native/enclosures/features.h is the same in C."""

from __future__ import annotations

from operator import getitem

from diarygames.games.enclosures.ai import local_features
from diarygames.games.enclosures.ai.bitboard import BOUNDARIES, POINTS, SIGNS, Bitboard
from diarygames.games.enclosures.ai.local_features import FAR, NO_GAIN, SPAN, EndTablesCache, Ray, Rows, turned
from diarygames.games.enclosures.rules.paper import ROW
from diarygames.search.memo import Memo

CACHE_LIFETIME = 5000
"""After this many positions the cached tables are dropped, so that they do not grow without end."""
NO_PARTNER = 3


class FeatureExtractor:
    """Turns a position into one vector for each open end: the sum of the rows of its features."""

    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        self.end_tables = EndTablesCache(rows)
        self.other_ends: Memo[tuple[int, bool, int, int], int] = Memo(self._other_end)
        self.extracted = 0

    def extract(self, board: Bitboard) -> list[list[tuple[int, list[Ray]]]]:
        """For the mover and then the other seat, each end's vector and rays."""
        self.extracted += 1
        if self.extracted % CACHE_LIFETIME == 0:
            self.end_tables = EndTablesCache(self.rows)
        rows, mover = self.rows, board.seat or 0
        blank = rows[local_features.BLANK + (board.marks.count(0) - POINTS + board.size**2) // 8]
        traced = [self._trace(board, mover), self._trace(board, 1 - mover)]
        by_seat = []
        for is_waiting in (0, 1):
            ends, (_, reached, passed) = traced[is_waiting][0], traced[1 - is_waiting]
            own, others = board.ends[mover ^ is_waiting], board.ends[mover ^ is_waiting ^ 1]
            threats = [(reached >> point & 1) + (passed >> point & 1) for point, _ in own]
            threats.append(NO_PARTNER)
            end_features = []
            for index, (vector, best_gain, rays) in enumerate(ends):
                safe = 0
                for ray in rays:
                    safe += ray.blanks.bit_count()
                    exposed = ray.blanks & reached
                    while exposed:
                        point = exposed.bit_length() - 1
                        exposed ^= 1 << point
                        is_passed = passed >> point & 1
                        safe -= is_passed
                        vector += rows[ray.exposures[point] + is_passed]
                vector += (
                    blank
                    + rows[local_features.BEST_GAIN + is_waiting * 6 + best_gain - NO_GAIN]
                    + rows[local_features.SAFE_STOPS + (safe if safe < 12 else 12)]
                    + rows[local_features.THREATS + (is_waiting * 3 + threats[index]) * 4 + threats[1 - index]]
                    + rows[local_features.ENDS_LEFT + (is_waiting * 2 + len(own) - 1) * 3 + len(others)]
                )
                end_features.append((vector, rays))
            by_seat.append(end_features)
        return by_seat

    def _trace(self, board: Bitboard, seat: int) -> tuple[list[tuple[int, int, list[Ray]]], int, int]:
        """Each of a seat's ends with its vector, best gain and rays; then the points that they reach and pass."""
        rows, marks, faces, labels, shadows = self.rows, board.marks, board.faces, board.labels, board.shadows
        sign, ends, reached, passed = SIGNS[seat], [], 0, 0
        for start, heading in board.ends[seat]:
            vector, cut_strips, strips, ways, square = self.end_tables[start, heading, seat, board.size]
            vector = sum(map(getitem, strips, cut_strips(marks)), vector) + rows[_face(*faces[labels[square]], sign)]
            row, col = divmod(start, ROW)
            for owner in (0, 1):
                for point, _ in board.ends[owner]:
                    if point != start:
                        vector += self.other_ends[heading, owner != seat, point % ROW - col, point // ROW - row]
            best_gain, rays = NO_GAIN, []
            for way, known in ways:
                ray = known[marks[way]]
                rays.append(ray)
                vector += ray.vector
                reached |= ray.reached
                passed |= ray.passed
                if ray.best_gain > best_gain:
                    best_gain = ray.best_gain
                # The rest is Bitboard._split without the updates, inlined because most of the time goes here.
                gain, last = 0, shadows[start]
                pieces: tuple[tuple[int, int, int], ...] = ()
                crossings = ray.crossings if board.pieces == 1 else board.as_one_piece(start, ray.crossings)
                for point, shadow, steps, square, feature, lands in crossings:
                    label = labels[square]
                    face, owner = faces[label]
                    for split, piece, piece_owner in pieces:
                        if split == label and piece >> square & 1:
                            face, owner = piece, piece_owner
                    inside = face & (last ^ shadow ^ (last := shadows[point]))
                    rest, green, rest_owner = face ^ inside, board.green | steps, 0
                    boundary = BOUNDARIES[inside]
                    inside_owner = boundary[green & boundary.edge]
                    if rest > 0:
                        boundary = BOUNDARIES[rest]
                        rest_owner = boundary[green & boundary.edge]
                    pieces += ((label, inside, inside_owner), (label, rest, rest_owner))
                    gain += sign * (inside_owner + rest_owner - owner)
                    vector += rows[feature + (3 if gain > 3 else -3 if gain < -3 else gain)]
                    if lands and (gain > best_gain or best_gain == NO_GAIN):
                        best_gain = 3 if gain > 3 else -1 if gain < -1 else gain
            ends.append((vector, best_gain, rays))
        return ends, reached, passed

    def _other_end(self, place: tuple[int, bool, int, int]) -> int:
        heading, is_rival, east, north = place
        ahead, aside = (max(-FAR, min(steps, FAR)) + FAR for steps in turned(heading, east, north))
        return self.rows[local_features.OTHER_END + (is_rival * SPAN + ahead) * SPAN + aside]


def _face(squares: int, owner: int, sign: int) -> int:
    if squares < 0:
        return local_features.FACE
    return local_features.FACE + 1 + (owner * sign + 1) * 5 + max(0, min(squares.bit_count().bit_length() - 3, 4))
