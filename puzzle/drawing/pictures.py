"""Shapes as SVG paths, for everything that is looked at and not played on."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import gcd, tau
from typing import NamedTuple

from puzzle.engine.shapes import Shape

from .figures import RADIUS, Figure, slices

WIDTH = 240
STRIP_HEIGHT = 40
GRID_CELL = 24
NARROWEST_PIECE = 4  # closer cuts would run together as solid ink, so they are left out
MOST_NUMBERS = 10  # under a line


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


class Drawing(NamedTuple):
    """One SVG element: a whole, or all of a number line."""

    view_box: str
    shade: str
    cuts: str
    rim: str
    numbers: Sequence[tuple[int, int]] = ()  # each with its x first


@dataclass(frozen=True)
class Picture:
    figure: Figure
    pieces: int  # in each whole; not always the figure's own parts
    shaded: Collection[int]
    label: str  # for a screen reader
    groups: int = 1  # pieces are numbered group by group, so that equal amounts look alike
    is_outlined: bool = False  # a heavy line around each group

    @property
    def drawings(self) -> list[Drawing]:
        if self.figure.shape is Shape.LINE:
            return [self._line()]
        return [self._whole(number) for number in range(self.figure.wholes)]

    @property
    def _frame(self) -> Box:
        match self.figure.shape:
            case Shape.CIRCLE:
                return Box(0, 0, 2 * RADIUS, 2 * RADIUS)
            case Shape.GRID:
                return Box(0, 0, GRID_CELL * self.figure.columns, GRID_CELL * self.figure.rows)
        return Box(0, 0, WIDTH, STRIP_HEIGHT)

    @property
    def _outlined_groups(self) -> int:
        return self.groups if self.is_outlined else 1

    def _whole(self, number: int) -> Drawing:
        outlines, narrowest = self._cut(self.pieces, self.groups)
        rims, _narrowest = self._cut(self._outlined_groups, self._outlined_groups)
        numbered = enumerate(outlines, number * self.pieces)
        return Drawing(
            view_box=f"-2 -2 {self._frame.width + 4} {self._frame.height + 4}",
            shade="".join(path for piece, path in numbered if piece in self.shaded),
            cuts="".join(outlines) if narrowest >= NARROWEST_PIECE else "",
            rim="".join(rims),
        )

    def _cut(self, pieces: int, groups: int) -> tuple[list[str], float]:
        """The outlines of a whole's equal pieces, group by group, and how narrow they are."""
        if self.figure.shape is Shape.CIRCLE:
            return slices(pieces), tau * RADIUS / pieces
        columns = self.figure.columns
        across = gcd(groups, columns)  # so that a group's edges are edges of the figure's cells
        each = pieces // groups
        inside = columns // across if pieces == self.figure.parts else each
        boxes = [
            box
            for group in self._frame.cut(across, groups // across)
            for box in group.cut(inside, each // inside)
        ]
        return [box.path for box in boxes], min(boxes[0].width, boxes[0].height)

    def _line(self) -> Drawing:
        wholes = self.figure.wholes
        steps = wholes * self.pieces
        every = 1 if wholes <= MOST_NUMBERS else 5
        return Drawing(
            view_box=f"-10 -2 {WIDTH + 20} {STRIP_HEIGHT + 4}",
            shade=f"M0 7h{WIDTH * len(self.shaded) / steps:.4g}v10H0z",
            cuts=_ticks(steps, reach=7) if WIDTH / steps >= NARROWEST_PIECE else "",
            rim=f"M0 12H{WIDTH}{_ticks(wholes * self._outlined_groups, reach=11)}",
            numbers=[(WIDTH * whole // wholes, whole) for whole in range(0, wholes + 1, every)],
        )


def _ticks(steps: int, reach: int) -> str:
    return "".join(f"M{WIDTH * at / steps:.4g} {12 - reach}v{2 * reach}" for at in range(steps + 1))
