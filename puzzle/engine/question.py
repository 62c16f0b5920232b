"""What every kind of card offers. The run and its moves know no more of a card than this."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Protocol, Self

from .cursor import Direction
from .products import Products

MOST_BUTTONS = 144

Work = tuple[int, ...]  # what the pupil has done on a card: shaded cells, a chosen sign


@dataclass(frozen=True)
class Judgement:
    is_right: bool
    products: Products | None = None  # unless they would give the answer away
    errors: tuple[str, ...] = ()  # every error that would give this work, the most telling first


class Question(Protocol):
    """A card: a frozen dataclass that refuses to be made unless it can be won."""

    kind: ClassVar[str]
    link_version: ClassVar[int]  # the first version of deck link that can carry it

    @classmethod
    def parse(cls, code: str) -> Self | None:
        """The card with this code, or None if the code is another kind's."""

    @property
    def code(self) -> str:
        """As it stands in a link: lower-case letters, digits and dots. Fixed once released."""

    @property
    def problem(self) -> Hashable:
        """What makes two cards the same question, however they are drawn."""

    @property
    def buttons(self) -> int: ...

    @property
    def solution(self) -> Work: ...

    @property
    def wrong_answers(self) -> int:
        """How many different signatures are wrong."""

    @property
    def teaches_products(self) -> bool:
        """Whether a child who is ready for this card is ready to see cross products."""

    def accepts(self, work: Work) -> bool:
        """Whether stored work fits this card."""

    def press(self, work: Work, button: int) -> Work: ...

    def step(self, cursor: int, direction: Direction) -> int: ...

    def signature(self, work: Work) -> Work:
        """The plainest work that gives the same answer."""

    def judge(self, work: Work) -> Judgement | None:
        """None if there is nothing to check yet."""

    def variants(self) -> Sequence[Self]:
        """Other cards on the same idea, for when this one has been worked through. Never empty."""
