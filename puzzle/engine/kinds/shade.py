"""Shade: a target fraction, and a shape to shade it on. The work is the shaded cells."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from math import gcd
from typing import ClassVar, Self

from ..amounts import MAX_DENOMINATOR, Amount, Form, Scaling
from ..cursor import Direction
from ..products import Products, cross_products
from ..question import Judgement, Work
from ..refusals import Reason, Refusal, require
from ..shapes import MAX_ACROSS, MAX_WHOLES, Shape, grid_columns

FEWEST_PARTS_TO_SLIP = 5  # with fewer, one part out is a long way out
_SHAPES = {shape[0]: shape for shape in Shape}
_CODE = re.compile(
    r"(?:(?P<whole>[12])\.)?(?P<top>\d{1,4})\.(?P<bottom>\d{1,4})"
    r"of(?P<parts>\d\d?)(?P<shape>[gscl])",
    re.ASCII,
)


class Error(StrEnum):
    FORGOT_THE_WHOLE = auto()
    COPIED_TOP = auto()
    KEPT_THE_GAP = auto()
    ONE_GROUP = auto()
    COPIED_BOTTOM = auto()
    COMPLEMENT = auto()
    WHOLE = auto()
    DOUBLED = auto()
    SLIP = auto()


@dataclass(frozen=True)
class Shade:
    kind: ClassVar[str] = "shade"
    link_version: ClassVar[int] = 1

    numerator: int
    denominator: int
    parts: int  # in each whole
    shape: Shape = Shape.GRID
    mixed: bool = False  # show 3/2 as 1 1/2

    def __post_init__(self) -> None:
        cross_products(0, self.parts, self.numerator, self.denominator)
        require(self.denominator <= MAX_DENOMINATOR, Reason.DENOMINATOR_TOO_LARGE)
        require(self.numerator > 0, Reason.ZERO_TARGET)
        require(self.wholes <= MAX_WHOLES, Reason.TOO_MANY_WHOLES)
        require(self.shape.fits(self.parts, self.wholes), Reason.SHAPE_DOES_NOT_FIT)
        require(self.numerator * self.parts % self.denominator == 0, Reason.NO_WHOLE_COUNT)

    @classmethod
    def parse(cls, code: str) -> Self | None:
        if not (match := _CODE.fullmatch(code)):
            return None
        whole, top, bottom, parts = map(int, match.groups("0")[:4])
        return cls(whole * bottom + top, bottom, parts, _SHAPES[match["shape"]], mixed=whole > 0)

    @cached_property
    def code(self) -> str:
        """3/4 on a grid of 8 is `3.4of8g`, and 1 1/2 on circles of 4 is `1.1.2of4c`."""
        return f"{self.target.code}of{self.parts}{self.shape[0]}"

    @property
    def target(self) -> Amount:
        is_mixed = self.mixed and all(divmod(self.numerator, self.denominator))
        return Amount(self.numerator, self.denominator, Form.MIXED if is_mixed else Form.FRACTION)

    @property
    def problem(self) -> tuple[int, int, int]:
        return self.numerator, self.denominator, self.parts

    @property
    def wholes(self) -> int:
        return -(-self.numerator // self.denominator)

    @property
    def cells(self) -> int:
        return self.parts * self.wholes

    @property
    def buttons(self) -> int:
        return self.cells

    @cached_property
    def columns(self) -> int:
        if self.shape is Shape.GRID:
            return grid_columns(self.parts, self.denominator)
        return self.parts

    @property
    def rows(self) -> int:
        return self.parts // self.columns

    @property
    def answer(self) -> int:
        """How many cells to shade. For hints and answer keys: verdicts come from `products`."""
        return self.numerator * self.parts // self.denominator

    @property
    def solution(self) -> Work:
        return tuple(range(self.answer))

    @property
    def wrong_answers(self) -> int:
        return self.cells - 1

    @property
    def teaches_products(self) -> bool:
        """Not until equal fractions, where the parts differ from the target's."""
        return self.parts != self.denominator

    def accepts(self, work: Work) -> bool:
        return set(work) <= set(range(self.cells))

    def press(self, work: Work, button: int) -> Work:
        if self.shape is Shape.LINE:
            return () if len(work) == button + 1 else tuple(range(button + 1))
        return tuple(sorted(set(work) ^ {button}))

    def step(self, cursor: int, direction: Direction) -> int:
        """Keys follow the picture, in which strips are stacked and other wholes side by side."""
        sign = direction.sign
        match self.shape:
            case Shape.CIRCLE if self.wholes == 1:
                return (cursor + sign) % self.cells  # a circle has no edge to stop at
            case Shape.CIRCLE if not direction.is_sideways:
                return self._slice_above_or_below(cursor, sign)
            case Shape.STRIP if not direction.is_sideways:
                cell = cursor + sign * self.parts
            case _ if not direction.is_sideways:
                row = cursor % self.parts // self.columns + sign
                cell = cursor + sign * self.columns if 0 <= row < self.rows else cursor
            case _ if 0 <= cursor % self.columns + sign < self.columns:
                cell = cursor + sign
            case _:  # off the side, into the same row of the next whole if there is one
                cell = cursor + sign * (self.parts - self.columns + 1)
        return cell if 0 <= cell < self.cells else cursor

    def signature(self, work: Work) -> Work:
        return tuple(range(len(work)))

    def products(self, count: int) -> Products:
        return cross_products(
            count, self.parts, self.numerator, self.denominator, wholes=self.wholes
        )

    def judge(self, work: Work) -> Judgement | None:
        if not work:
            return None
        products = self.products(len(work))
        return Judgement(
            products.equal, products, () if products.equal else self._errors(len(work))
        )

    def variants(self) -> list[Self]:
        """Another numerator on the same shape if there is one, else another part count or shape."""
        most = self.wholes * self.denominator
        numerators = range(most - self.denominator + 1, most)
        return (
            self._resized([(numerator, self.parts) for numerator in numerators])
            or self._resized([(self.numerator, parts) for parts in range(1, MAX_ACROSS + 1)])
            or [replace(self, shape=Shape.STRIP if self.shape is Shape.LINE else Shape.GRID)]
        )

    @property
    def scalings(self) -> list[Scaling]:
        """From the target to the answer: no step, one, or two by way of lowest terms."""
        top, bottom, parts = self.problem
        target, answer = (top, bottom), (self.answer, parts)
        if parts == bottom:
            return []
        if parts % bottom == 0 or bottom % parts == 0:
            return [Scaling(target, answer)]
        lowest = (top // gcd(top, bottom), bottom // gcd(top, bottom))
        return [Scaling(target, lowest), Scaling(lowest, answer)]

    @property
    def groups(self) -> int:
        """How many equal groups both the target's parts and the card's parts fall into."""
        return min(self.parts, self.denominator, *(step.after[1] for step in self.scalings))

    def _slice_above_or_below(self, cursor: int, sign: int) -> int:
        """Slices run clockwise from the top: down the right side, and up the left."""
        first, part = cursor - cursor % self.parts, cursor % self.parts

        def depth(part: int) -> int:
            return min(part, self.parts - 1 - part)

        beside = ((part + 1) % self.parts, (part - 1) % self.parts)
        return first + next((each for each in beside if depth(each) == depth(part) + sign), part)

    def _errors(self, count: int) -> tuple[Error, ...]:
        """Counts collide, so there may be several."""
        top, bottom, parts = self.problem
        fits = {
            Error.FORGOT_THE_WHOLE: top > bottom and count == self.answer % parts,
            Error.COPIED_TOP: count == top,
            Error.KEPT_THE_GAP: count == top + parts - bottom,
            Error.ONE_GROUP: count * bottom == parts,
            Error.COPIED_BOTTOM: count == bottom,
            Error.COMPLEMENT: count == parts - self.answer,
            Error.WHOLE: count == parts,
            Error.DOUBLED: count == 2 * top,
        }
        found = tuple(error for error, does_fit in fits.items() if does_fit)
        is_slip = abs(count - self.answer) == 1 and parts >= FEWEST_PARTS_TO_SLIP
        return found or ((Error.SLIP,) if is_slip else ())

    def _resized(self, sizes: list[tuple[int, int]]) -> list[Self]:
        cards = []
        for numerator, parts in sizes:
            with suppress(Refusal):
                cards.append(replace(self, numerator=numerator, parts=parts))
        return [card for card in cards if card != self]
