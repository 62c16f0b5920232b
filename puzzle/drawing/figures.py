"""Some wholes of one shape, cut into equal parts, to play on or to draw."""

from dataclasses import dataclass
from math import cos, gcd, pi, sin, tau
from typing import NamedTuple

from puzzle.engine.shapes import Shape

RADIUS = 50
WIDTH = 240
STRIP_HEIGHT = 40
GRID_CELL = 24
NARROWEST_PIECE = 4  # closer cuts would run together as solid ink, so they are left out
TOUCH_TARGET = 44  # px
SMALLEST_CIRCLE = 136  # px


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def cut(self, columns: int, rows: int) -> list["Box"]:
        width, height = self.width / columns, self.height / rows
        return [
            Box(self.x + column * width, self.y + row * height, width, height)
            for row in range(rows)
            for column in range(columns)
        ]

    @property
    def path(self) -> str:
        return f"M{self.x:.4g} {self.y:.4g}h{self.width:.4g}v{self.height:.4g}h-{self.width:.4g}z"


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

    @property
    def frame(self) -> Box:
        """Of one whole."""
        match self.shape:
            case Shape.CIRCLE:
                return Box(0, 0, 2 * RADIUS, 2 * RADIUS)
            case Shape.GRID:
                return Box(0, 0, GRID_CELL * self.columns, GRID_CELL * self.rows)
        return Box(0, 0, WIDTH, STRIP_HEIGHT)

    def outlines(self, pieces: int, groups: int) -> list[str]:
        """The paths of a whole's equal pieces, group by group."""
        if self.shape is Shape.CIRCLE:
            return slices(pieces)
        return [box.path for box in self._boxes(pieces, groups)]

    def cuts(self, pieces: int, groups: int) -> str:
        """The lines between those pieces, or none if they are too close to tell apart."""
        if self.shape is Shape.CIRCLE:
            if pieces == 1 or tau * RADIUS / pieces < NARROWEST_PIECE:
                return ""
            return "".join(f"M{RADIUS} {RADIUS}L{_rim(at / pieces)}" for at in range(pieces))
        boxes = self._boxes(pieces, groups)
        if min(boxes[0].width, boxes[0].height) < NARROWEST_PIECE:
            return ""
        down = (f"M{x:.4g} 0V{self.frame.height}" for x in sorted({box.x for box in boxes}) if x)
        across = (f"M0 {y:.4g}H{self.frame.width}" for y in sorted({box.y for box in boxes}) if y)
        return "".join([*down, *across])

    def group_of(self, cell: int, groups: int) -> int:
        """Groups are numbered on through the wholes."""
        whole, part = divmod(cell, self.parts)
        row, column = divmod(part, self.columns)
        across, down = self._arrangement(groups)
        return whole * groups + row * down // self.rows * across + column * across // self.columns

    def _arrangement(self, groups: int) -> tuple[int, int]:
        """So many across and down that a group's edges are edges of the figure's cells."""
        across = gcd(groups, self.columns)
        return across, groups // across

    def _boxes(self, pieces: int, groups: int) -> list[Box]:
        across, down = self._arrangement(groups)
        each = pieces // groups
        inside = self.columns // across if pieces == self.parts else each
        whole = self.frame.cut(across, down)
        return [box for group in whole for box in group.cut(inside, each // inside)]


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
