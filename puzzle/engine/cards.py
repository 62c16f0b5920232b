"""A card: a target fraction, and the shape to shade it on. Every card that exists can be won."""

from dataclasses import dataclass
from functools import cached_property

from .products import Products, cross_products
from .refusals import Reason, require
from .shapes import MAX_WHOLES, Shape, grid_columns

MAX_DENOMINATOR = 1000


@dataclass(frozen=True)
class Card:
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

    @property
    def wholes(self) -> int:
        return -(-self.numerator // self.denominator)

    @property
    def cells(self) -> int:
        return self.parts * self.wholes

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
    def problem(self) -> tuple[int, int, int]:
        """What makes two cards the same question, however they are drawn."""
        return self.numerator, self.denominator, self.parts

    @property
    def written(self) -> tuple[int, int, int]:
        """The target as it is shown: whole number (0 for none), numerator, denominator."""
        whole, rest = divmod(self.numerator, self.denominator)
        if self.mixed and rest:
            return whole, rest, self.denominator
        return 0, self.numerator, self.denominator

    def products(self, shaded: int) -> Products:
        return cross_products(
            shaded, self.parts, self.numerator, self.denominator, wholes=self.wholes
        )
