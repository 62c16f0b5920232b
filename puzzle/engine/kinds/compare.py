"""Compare: two amounts, and a choice of <, = or > between them. The work is that choice."""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum, auto
from fractions import Fraction
from itertools import product
from math import floor, lcm
from typing import ClassVar, Self

from ..amounts import Amount, Form, Scaling
from ..cursor import Direction
from ..products import Products, cross_products
from ..question import Judgement, Work
from ..refusals import Reason, Refusal, require

MAX_AMOUNT = 20
NUDGES = range(-2, 3)  # to a numerator, to make a similar card


class Sign(IntEnum):
    LESS = 0
    EQUAL = 1
    MORE = 2

    @classmethod
    def between(cls, left: int, right: int) -> "Sign":
        return cls.LESS if left < right else cls.MORE if left > right else cls.EQUAL

    @property
    def symbol(self) -> str:
        return "<=>"[self]


class Error(StrEnum):
    BIGGER_NUMBERS = auto()
    SMALLER_BOTTOM = auto()
    SAME_GAP = auto()
    LONGER_DECIMAL = auto()


class Argument(StrEnum):
    """The plainest way to see the answer, in the order in which they are tried."""

    SAME_SIZE_PARTS = auto()
    SAME_NUMBER_OF_PARTS = auto()
    LANDMARK = auto()  # a whole or a half lies between them
    NEARER_TO_ONE = auto()
    RECUT = auto()  # into parts of the same size


@dataclass(frozen=True)
class Compare:
    kind: ClassVar[str] = "compare"
    link_version: ClassVar[int] = 2

    left: Amount
    right: Amount

    def __post_init__(self) -> None:
        require(max(self.left.value, self.right.value) <= MAX_AMOUNT, Reason.AMOUNT_TOO_LARGE)

    @classmethod
    def parse(cls, code: str) -> Self | None:
        first, _versus, second = code.partition("vs")
        if second and (left := Amount.parse(first)) and (right := Amount.parse(second)):
            return cls(left, right)
        return None

    @property
    def code(self) -> str:
        """2/3 against 0.7 is `2.3vs0d7`."""
        return f"{self.left.code}vs{self.right.code}"

    @property
    def problem(self) -> frozenset[Amount]:
        return frozenset((self.left, self.right))

    @property
    def buttons(self) -> int:
        return len(Sign)

    @property
    def products(self) -> Products:
        left, right = self.left, self.right
        return cross_products(
            left.numerator, left.denominator, right.numerator, right.denominator, wholes=MAX_AMOUNT
        )

    @property
    def solution(self) -> Work:
        return (Sign.between(self.products.shaded, self.products.target).value,)

    @property
    def wrong_answers(self) -> int:
        return len(Sign) - 1

    @property
    def teaches_products(self) -> bool:
        return True

    def accepts(self, work: Work) -> bool:
        return len(work) <= 1 and set(work) <= set(Sign)

    def press(self, work: Work, button: int) -> Work:
        """A second press changes nothing, so a double tap still chooses."""
        return (button,)

    def step(self, cursor: int, direction: Direction) -> int:
        button = cursor + direction.sign
        return button if direction.is_sideways and 0 <= button < self.buttons else cursor

    def signature(self, work: Work) -> Work:
        return work

    def judge(self, work: Work) -> Judgement | None:
        if not work:
            return None
        if work == self.solution:
            return Judgement(True, self.products)
        errors = tuple(error for error, sign in self._signs_by_error().items() if sign == work[0])
        return Judgement(False, None, errors)

    def variants(self) -> list[Self]:
        """Nearby numerators over the same denominators, for the same argument where that can be."""
        nearby = []
        for to_left, to_right in product(NUDGES, NUDGES):
            with suppress(Refusal):
                left, right = _nudged(self.left, to_left), _nudged(self.right, to_right)
                nearby.append(replace(self, left=left, right=right))
        fresh = [
            card for card in nearby if card.problem != self.problem and card.left != card.right
        ]
        return [card for card in fresh if card.argument is self.argument] or fresh

    @property
    def argument(self) -> Argument:
        left, right = self.left, self.right
        if left.denominator == right.denominator:
            return Argument.SAME_SIZE_PARTS
        if self._are_both(Form.FRACTION) and left.numerator == right.numerator > 0:
            return Argument.SAME_NUMBER_OF_PARTS
        if self.landmark and not self._are_both(Form.DECIMAL):
            return Argument.LANDMARK
        if self._are_both(Form.FRACTION) and _gap(left) == _gap(right) > 0:
            return Argument.NEARER_TO_ONE
        return Argument.RECUT

    @property
    def landmark(self) -> Amount | None:
        """A whole number, or else a half, that lies strictly between the two."""
        low, high = sorted((self.left.value, self.right.value))
        if (whole := floor(low) + 1) < high:
            return Amount(whole, 1, Form.WHOLE)
        if low < floor(low) + Fraction(1, 2) < high:
            return Amount.fraction(floor(low), 1, 2)
        return None

    @property
    def in_common_parts(self) -> list[Scaling]:
        """Each amount, cut into parts of a size that suits both."""
        parts = lcm(self.left.denominator, self.right.denominator)
        return [
            Scaling((each.numerator, each.denominator), (int(each.value * parts), parts))
            for each in (self.left, self.right)
        ]

    def _are_both(self, form: Form) -> bool:
        return self.left.form is self.right.form is form

    def _signs_by_error(self) -> dict[Error, Sign]:
        """What each error would choose, where it has an opinion."""
        left, right = self.left, self.right
        tops = Sign.between(left.numerator, right.numerator)
        bottoms = Sign.between(left.denominator, right.denominator)
        if bottoms is Sign.EQUAL:
            return {}
        if self._are_both(Form.DECIMAL):
            return {Error.LONGER_DECIMAL: bottoms}
        if not self._are_both(Form.FRACTION):
            return {}
        signs = {Error.SMALLER_BOTTOM: Sign.between(right.denominator, left.denominator)}
        if tops in (bottoms, Sign.EQUAL):
            signs[Error.BIGGER_NUMBERS] = bottoms
        if _gap(left) == _gap(right):
            signs[Error.SAME_GAP] = Sign.EQUAL
        return signs


def _gap(amount: Amount) -> int:
    return amount.denominator - amount.numerator


def _nudged(amount: Amount, by: int) -> Amount:
    require(amount.numerator + by > 0 or not by, Reason.ZERO_TARGET)
    return replace(amount, numerator=amount.numerator + by)
