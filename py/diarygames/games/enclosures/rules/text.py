"""The paper drawn in plain characters, for a terminal."""

from diarygames.core import Point
from diarygames.games.enclosures.rules.paper import Steps, bit
from diarygames.games.enclosures.rules.scoring import enclosures

_ACROSS = ("---", "===")
_UP = ("|", "#")
_OWNERS = {0: " g ", 1: " r ", None: " ~ "}
_KEY = "Green - | and Red = #. G and R are open ends; g, r and ~ (a tie) are enclosed."


def as_text(size: int, steps: tuple[Steps, Steps], ends: tuple[tuple[Point, ...], ...]) -> str:
    drawn = steps[0].plus(steps[1])
    inside = {square: _OWNERS[each.owner] for each in enclosures(size, *steps) for square in each.squares}
    tips = {end: "GR"[seat] for seat in (0, 1) for end in ends[seat]}

    def point_and_step(point: Point) -> str:
        step = next((_ACROSS[seat] for seat in (0, 1) if steps[seat].across & bit(point)), "   ")
        return tips.get(point, "+" if drawn.count_at(point) else ".") + step

    def step_and_square(point: Point) -> str:
        step = next((_UP[seat] for seat in (0, 1) if steps[seat].up & bit(point)), " ")
        return step + inside.get(point, "   ")

    lines = []
    for row in reversed(range(size)):
        points = [Point(col, row) for col in range(size)]
        if row < size - 1:
            lines.append("   " + "".join(map(step_and_square, points)))
        lines.append(f"{row + 1:2} " + "".join(map(point_and_step, points)))
    lines += ["   " + "   ".join(chr(ord("a") + col) for col in range(size)), _KEY]
    return "\n".join(line.rstrip() for line in lines)
