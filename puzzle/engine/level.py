"""A level is a rule whose cards can all be listed, and deals fair rounds of them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import gcd
from random import Random
from typing import NamedTuple

from .decks import Cards
from .kinds.shade import Shade
from .shapes import Shape

ROUND_SIZE = 5
SHORTCUTS_FROM_LEVEL = 3  # below it, copying the top number is the idea being taught
MOST_WINS_BY_SHORTCUT = 3


class Problem(NamedTuple):
    """top/bottom, to be shaded on wholes of so many parts. Levels are told by these properties."""

    top: int
    bottom: int
    parts: int

    @property
    def is_unit(self) -> bool:
        return self.top == 1

    @property
    def is_under_one(self) -> bool:
        return self.top < self.bottom

    @property
    def is_over_one(self) -> bool:
        return self.top > self.bottom

    @property
    def is_in_lowest_terms(self) -> bool:
        return gcd(self.top, self.bottom) == 1

    @property
    def keeps_parts(self) -> bool:
        return self.parts == self.bottom

    @property
    def splits_parts(self) -> bool:
        return self.parts > self.bottom and self.parts % self.bottom == 0

    @property
    def joins_parts(self) -> bool:
        return self.parts < self.bottom and self.bottom % self.parts == 0

    @property
    def takes_two_steps(self) -> bool:
        return not (self.keeps_parts or self.splits_parts or self.joins_parts)


@dataclass(frozen=True, kw_only=True)
class Level:
    number: int
    denominators: Collection[int]
    part_counts: Collection[int]
    admits: Callable[[Problem], bool]
    shapes: tuple[Shape, ...]
    example: Problem

    @property
    def code(self) -> str:
        return f"level-{self.number}"

    @property
    def size(self) -> int:
        return ROUND_SIZE

    @property
    def fixed_cards(self) -> Cards:
        return ()

    @cached_property
    def problems(self) -> tuple[Problem, ...]:
        winnable = [
            Problem(top, bottom, parts)
            for bottom in self.denominators
            for parts in self.part_counts
            for top in range(1, 2 * bottom + 1)
            if top * parts % bottom == 0
        ]
        return tuple(filter(self.admits, winnable))

    def cards(self, problem: Problem) -> list[Shade]:
        """Every way in which this level shows a problem."""
        top, bottom, parts = problem
        forms = (False, True) if top > bottom and top % bottom else (False,)
        shapes = [shape for shape in self.shapes if shape.fits(parts, wholes=-(-top // bottom))]
        return [Shade(*problem, shape, mixed) for shape in shapes for mixed in forms]

    def deal(self, random: Random) -> Cards:
        while not self.is_fair(problems := random.sample(self.problems, ROUND_SIZE)):
            pass
        return tuple(random.choice(self.cards(problem)) for problem in problems)

    def spares(self, cards: Cards, position: int) -> Sequence[Shade]:
        dealt = [Problem(*card.problem) for card in cards if isinstance(card, Shade)]
        kept = dealt[:position] + dealt[position + 1 :]
        fresh = [new for new in self.problems if new not in dealt and self.is_fair([*kept, new])]
        # Level 1 has only five problems, so there one must come twice.
        return [card for problem in fresh or kept for card in self.cards(problem)]

    def is_fair(self, problems: Sequence[Problem]) -> bool:
        """Few plain wholes, and no way to master the level by a trick."""
        if sum(top % bottom == 0 for top, bottom, _ in problems) > 1:
            return False
        wins = [
            [guess * bottom == top * parts for guess in (top, 2 * top, top + parts - bottom)]
            for top, bottom, parts in problems
        ]
        most_wins = max(map(sum, zip(*wins, strict=True)))
        return self.number < SHORTCUTS_FROM_LEVEL or most_wins <= MOST_WINS_BY_SHORTCUT
