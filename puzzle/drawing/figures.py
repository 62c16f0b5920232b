"""Some wholes of one shape, cut into equal parts, and their measures as something to play on."""

from dataclasses import dataclass
from math import cos, pi, sin, tau

from puzzle.engine.shapes import Shape

RADIUS = 50
TOUCH_TARGET = 44  # px
SMALLEST_CIRCLE = 136  # px


@dataclass(frozen=True)
class Figure:
    shape: Shape
    parts: int  # in each whole
    wholes: int
    columns: int

    @property
    def rows(self) -> int:
        return self.parts // self.columns

    @property
    def measures(self) -> str:
        """As custom properties, from which the style sheets lay out its buttons."""
        if self.shape is Shape.LINE:
            return f"--columns:{self.parts * self.wholes}"
        if self.shape is not Shape.CIRCLE:
            return f"--columns:{self.columns};--rows:{self.rows};--wholes:{self.wholes}"
        # Every slice is this one wedge, turned, so the slices cannot differ.
        half = pi / self.parts
        holds_a_finger = max(TOUCH_TARGET * (1 + 1 / sin(half)), SMALLEST_CIRCLE)
        return (
            f"--wedge:{sin(half):.3%};--shoulder:{1 - cos(half):.3%};"
            f"--smallest:{holds_a_finger:.0f}px;--wholes:{self.wholes}"
        )

    @property
    def circle_cuts(self) -> str:
        return "".join(slices(self.parts))


def turn(cell: int, parts: int) -> str:
    return f"{360 * (cell % parts + 0.5) / parts:.5g}deg"


def slices(count: int) -> list[str]:
    """The outlines of a circle's equal slices, clockwise from the top."""
    arc = f"A{RADIUS} {RADIUS} 0 0 1"
    start = f"M{RADIUS} {RADIUS}L" if count > 1 else "M"
    return [
        f"{start}{_rim(at / count)}{arc} {_rim((at + 0.5) / count)}{arc} {_rim((at + 1) / count)}z"
        for at in range(count)
    ]


def _rim(turn: float) -> str:
    return f"{RADIUS * (1 + sin(turn * tau)):.2f} {RADIUS * (1 - cos(turn * tau)):.2f}"
