"""Shapes as SVG paths, for everything that is looked at and not played on."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puzzle.engine.shapes import Shape

from .figures import NARROWEST_PIECE, STRIP_HEIGHT, WIDTH, Figure

MOST_NUMBERS = 10  # under a line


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

    @property
    def drawings(self) -> list[Drawing]:
        if self.figure.shape is Shape.LINE:
            return [self._line()]
        return [self._whole(number) for number in range(self.figure.wholes)]

    def _whole(self, number: int) -> Drawing:
        figure = self.figure
        numbered = enumerate(figure.outlines(self.pieces, self.groups), number * self.pieces)
        return Drawing(
            view_box=f"-2 -2 {figure.frame.width + 4} {figure.frame.height + 4}",
            shade="".join(path for piece, path in numbered if piece in self.shaded),
            cuts=figure.cuts(self.pieces, self.groups),
            rim="".join(figure.outlines(1, 1)),
        )

    def _line(self) -> Drawing:
        wholes = self.figure.wholes
        steps = wholes * self.pieces
        every = 1 if wholes <= MOST_NUMBERS else 5
        return Drawing(
            view_box=f"-10 -2 {WIDTH + 20} {STRIP_HEIGHT + 4}",
            shade=f"M0 7h{WIDTH * len(self.shaded) / steps:.4g}v10H0z",
            cuts=_ticks(steps, reach=7) if WIDTH / steps >= NARROWEST_PIECE else "",
            rim=f"M0 12H{WIDTH}{_ticks(wholes, reach=11)}",
            numbers=[(WIDTH * whole // wholes, whole) for whole in range(0, wholes + 1, every)],
        )


def _ticks(steps: int, reach: int) -> str:
    return "".join(f"M{WIDTH * at / steps:.4g} {12 - reach}v{2 * reach}" for at in range(steps + 1))
