"""Where a run's cards come from."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Protocol

from .cards import Card
from .refusals import Reason, Refusal, require
from .shapes import MAX_ACROSS, Shape

MAX_CARDS = 30


class Deck(Protocol):
    @property
    def fixed_cards(self) -> tuple[Card, ...]:
        """The cards that every deal gives, which therefore need not be stored with a run."""

    def deal(self, random: Random) -> tuple[Card, ...]: ...

    def spares(self, cards: tuple[Card, ...], position: int) -> Sequence[Card]:
        """Cards that could stand in for the one at `position`. Never empty."""


@dataclass(frozen=True)
class FixedDeck:
    fixed_cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        require(0 < len(self.fixed_cards) <= MAX_CARDS, Reason.DECK_SIZE)

    def deal(self, random: Random) -> tuple[Card, ...]:
        return self.fixed_cards

    def spares(self, cards: tuple[Card, ...], position: int) -> Sequence[Card]:
        """Another numerator on the same shape if there is one, else another part count or shape."""
        card = cards[position]
        most = card.wholes * card.denominator
        numerators = range(most - card.denominator + 1, most)
        part_counts = range(1, MAX_ACROSS + 1)
        return (
            _variants(card, [(numerator, card.parts) for numerator in numerators])
            or _variants(card, [(card.numerator, parts) for parts in part_counts])
            or [replace(card, shape=Shape.STRIP if card.shape is Shape.LINE else Shape.GRID)]
        )


def _variants(card: Card, sizes: list[tuple[int, int]]) -> list[Card]:
    variants = []
    for numerator, parts in sizes:
        with suppress(Refusal):
            variants.append(replace(card, numerator=numerator, parts=parts))
    return [variant for variant in variants if variant != card]


CLASSIC_DECK = FixedDeck(
    (Card(1, 2, 4), Card(2, 3, 6), Card(3, 4, 8), Card(2, 5, 10), Card(5, 6, 12))
)
