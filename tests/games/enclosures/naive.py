"""Enclosures once more, with sets and a walk round each boundary. It shares nothing with the engine."""

from itertools import pairwise

WAYS = ((1, 0), (0, 1), (-1, 0), (0, -1))


def step(one, other):
    return frozenset((one, other))


def walk(start, way, count):
    return [(start[0] + way[0] * each, start[1] + way[1] * each) for each in range(count + 1)]


def edges(square):
    """Each edge of a square as (from, to, the square beyond), anticlockwise."""
    x, y = square
    corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)]
    beyond = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
    return [(*ends, other) for ends, other in zip(pairwise(corners), beyond, strict=True)]


class Paper:
    def __init__(self, size):
        self.size, self.colours, self.ends, self.lines, self.turn = size, {}, [[], []], 0, 0

    def touching(self, point):
        return sum(step(*walk(point, way, 1)) in self.colours for way in WAYS)

    def open_ends(self, seat):
        return [end for end in self.ends[seat] if self.touching(end) == 1]

    def draw(self, start, end):
        count = abs(end[0] - start[0]) + abs(end[1] - start[1])
        way = ((end[0] - start[0]) // count, (end[1] - start[1]) // count)
        self.colours |= {step(*ends): self.turn for ends in pairwise(walk(start, way, count))}
        if self.lines < 2:
            self.ends[self.turn] = [start, end]
        else:
            self.ends[self.turn][self.ends[self.turn].index(start)] = end
        self.lines += 1
        able = [seat for seat in (1 - self.turn, self.turn) if self.lines == 1 or self.open_ends(seat)]
        self.turn = able[0] if able else None

    def later_moves(self):
        moves = set()
        for start in self.open_ends(self.turn):
            for way in WAYS:
                for count in range(1, self.size):
                    points = walk(start, way, count)
                    on_paper = all(0 <= coordinate < self.size for coordinate in points[-1])
                    is_new = not any(step(*ends) in self.colours for ends in pairwise(points))
                    is_long = all(map(self.touching, points[5:-1])) and not self.touching(points[-1])
                    if on_paper and is_new and (count <= 5 or is_long):
                        moves.add((start, points[-1]))
        return moves

    def enclosures(self):
        """Each enclosure's squares, with Green's sides and Red's."""
        squares = {(x, y) for x in range(self.size - 1) for y in range(self.size - 1)}
        found, left = {}, set(squares)
        while left:
            area, leaks = [left.pop()], False
            for square in area:
                for one, other, beyond in edges(square):
                    if step(one, other) not in self.colours:
                        leaks |= beyond not in squares
                        if beyond in left:
                            left.remove(beyond)
                            area.append(beyond)
            if not leaks:
                found[frozenset(area)] = self.sides(set(area))
        return found

    def sides(self, area):
        boundary = {(one, other) for square in area for one, other, beyond in edges(square) if beyond not in area}
        sides = [0, 0]
        for one, other in boundary:
            way = (other[0] - one[0], other[1] - one[1])
            if (walk(one, (-way[0], -way[1]), 1)[1], one) in boundary:
                continue  # Only a step that leaves a corner begins a side.
            colours = set()
            while (one, other) in boundary:
                colours.add(self.colours[step(one, other)])
                one, other = walk(other, way, 1)
            for colour in colours:
                sides[colour] += 1 / len(colours)
        return tuple(sides)
