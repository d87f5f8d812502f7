"""The review's graph of who stood better. A slider lies over it, for a finger, the keys and a screen reader."""

from collections.abc import Sequence

from diarygames.web.platform.dom import by_id, clone

WIDTH = HEIGHT = 100
MOST_POINTS = 80
"""In a longer game, each point of a line is the mean of several positions."""


def label(names: Sequence[str], inks: Sequence[str]) -> None:
    """Two sides share one line, with the first side's name above it. More have a line each, and a key."""
    by_id("graph").dataset.sides = len(names)
    by_id("graph-key").replaceChildren(*(clone("graph-name", name=name) for name in names))
    by_id("graph-key").title = ", ".join(names)
    by_id("graph").style.setProperty("--upper", f"var(--{inks[0]})")


def draw(chances: Sequence[Sequence[float]], moves: int, mistakes: Sequence[int]) -> None:
    """`chances` has one figure for each side, for as many positions as have been judged."""

    def across(at: int) -> str:
        return f"{at * WIDTH / max(moves, 1):.1f}"

    sides, stride = len(chances[0]) if chances else 0, moves // MOST_POINTS + 1
    for side, line in enumerate(by_id("graph-lines").children):
        own = [each[side] for each in chances] if side < sides and (sides > 2 or side == 0) else []
        runs = {at: own[max(at - stride + 1, 0) : at + 1] for at in range((len(own) - 1) % stride, len(own), stride)}
        points = " ".join(f"{across(at)},{HEIGHT * (1 - sum(run) / len(run)):.0f}" for at, run in runs.items())
        line.setAttribute("points", points)
        if side == 0:
            closed = f"0,{HEIGHT // 2} {points} {across(len(chances) - 1)},{HEIGHT // 2}"
            by_id("graph-area").setAttribute("points", closed if sides == 2 else "")
    by_id("graph-mistakes").setAttribute("d", "".join(f"M{across(at)} 0v{HEIGHT}" for at in mistakes))


def point_at(at: int, moves: int, spoken: str) -> None:
    slider = by_id("graph-slider")
    slider.max, slider.value = moves, at
    slider.setAttribute("aria-valuetext", spoken)
