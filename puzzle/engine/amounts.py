"""An amount knows its exact value and how it is written, so any kind of card can ask about it."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction
from typing import Self

from .refusals import Reason, require

MAX_DENOMINATOR = 1000
DECIMAL_DENOMINATORS = (10, 100, 1000)

_FRACTION_CODE = re.compile(r"(?:(?P<whole>\d\d?)\.)?(?P<top>\d{1,5})\.(?P<bottom>\d{1,4})", re.A)
_NUMBER_CODE = re.compile(r"(?P<whole>\d\d?)(?:d(?P<decimals>\d{1,3}))?", re.A)


class Form(StrEnum):
    FRACTION = auto()  # 3/2
    MIXED = auto()  # 1 1/2
    WHOLE = auto()  # 2
    DECIMAL = auto()  # 1.5


@dataclass(frozen=True)
class Amount:
    numerator: int
    denominator: int
    form: Form = Form.FRACTION

    def __post_init__(self) -> None:
        require(self.denominator > 0, Reason.DENOMINATOR_NOT_POSITIVE)
        require(self.denominator <= MAX_DENOMINATOR, Reason.DENOMINATOR_TOO_LARGE)
        require(self.numerator >= 0, Reason.NEGATIVE_AMOUNT)
        can_be_written = {
            Form.FRACTION: True,
            Form.MIXED: self.whole and self.rest,
            Form.WHOLE: self.denominator == 1,
            Form.DECIMAL: self.denominator in DECIMAL_DENOMINATORS,
        }
        require(can_be_written[self.form], Reason.CANNOT_BE_WRITTEN)

    @classmethod
    def fraction(cls, whole: int, top: int, bottom: int) -> Self:
        """A mixed number, or a plain fraction if `whole` is 0."""
        require(not whole or top < bottom or bottom < 1, Reason.CANNOT_BE_WRITTEN)
        return cls(whole * bottom + top, bottom, Form.MIXED if whole else Form.FRACTION)

    @classmethod
    def number(cls, whole: str, decimals: str = "") -> Self:
        """From its digits, since 0.5 and 0.50 are written differently."""
        form = Form.DECIMAL if decimals else Form.WHOLE
        return cls(int(whole + decimals), 10 ** len(decimals), form)

    @classmethod
    def parse(cls, code: str) -> Self | None:
        if match := _FRACTION_CODE.fullmatch(code):
            return cls.fraction(*map(int, match.groups("0")))
        if match := _NUMBER_CODE.fullmatch(code):
            return cls.number(*match.groups(""))
        return None

    @property
    def code(self) -> str:
        """3/4 is `3.4`, 1 1/2 is `1.1.2`, 2 is `2`, and 0.75 is `0d75`."""
        return self.written(space=".", slash=".", point="d")

    @property
    def value(self) -> Fraction:
        return Fraction(self.numerator, self.denominator)

    @property
    def whole(self) -> int:
        return self.numerator // self.denominator

    @property
    def rest(self) -> int:
        return self.numerator % self.denominator

    def written(self, space: str = " ", slash: str = "/", point: str = ".") -> str:
        match self.form:
            case Form.FRACTION:
                return f"{self.numerator}{slash}{self.denominator}"
            case Form.MIXED:
                return f"{self.whole}{space}{self.rest}{slash}{self.denominator}"
            case Form.WHOLE:
                return str(self.whole)
            case Form.DECIMAL:
                places = len(str(self.denominator)) - 1
                return f"{self.whole}{point}{self.rest:0{places}}"


@dataclass(frozen=True)
class Scaling:
    """One step between equal fractions: top and bottom × or ÷ the same factor."""

    before: tuple[int, int]
    after: tuple[int, int]

    @property
    def splits(self) -> bool:
        return self.after[1] > self.before[1]

    @property
    def factor(self) -> int:
        return max(self.before[1], self.after[1]) // min(self.before[1], self.after[1])
