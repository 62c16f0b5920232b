"""The twelve practice levels. Each is a rule whose cards can all be listed."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import gcd
from random import Random

from .cards import Card
from .shapes import Shape

ROUND_SIZE = 5
FIRST_TRIES_TO_MASTER = 4
SHORTCUTS_FROM_LEVEL = 3  # below it, copying the top number is the idea being taught
MOST_WINS_BY_SHORTCUT = 3

Problem = tuple[int, int, int]  # a/b on n parts


@dataclass(frozen=True)
class Level:
    number: int
    denominators: Collection[int]
    part_counts: Collection[int]
    rule: Callable[[int, int, int], bool]
    shapes: tuple[Shape, ...]
    example: Problem

    @property
    def fixed_cards(self) -> tuple[Card, ...]:
        return ()

    @property
    def code(self) -> str:
        return f"level-{self.number}"

    @cached_property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(
            (a, b, n)
            for b in self.denominators
            for n in self.part_counts
            for a in range(1, 2 * b + 1)
            if a * n % b == 0 and self.rule(a, b, n)
        )

    def cards(self, problem: Problem) -> list[Card]:
        """Every way in which this level shows a problem."""
        a, b, n = problem
        forms = (False, True) if a > b and a % b else (False,)
        shapes = [shape for shape in self.shapes if shape.fits(n, wholes=-(-a // b))]
        return [Card(a, b, n, shape, mixed) for shape in shapes for mixed in forms]

    def deal(self, random: Random) -> tuple[Card, ...]:
        while not self.is_fair(problems := random.sample(self.problems, ROUND_SIZE)):
            pass
        return tuple(random.choice(self.cards(problem)) for problem in problems)

    def spares(self, cards: tuple[Card, ...], position: int) -> Sequence[Card]:
        dealt = [card.problem for card in cards]
        kept = dealt[:position] + dealt[position + 1 :]
        fresh = [new for new in self.problems if new not in dealt and self.is_fair([*kept, new])]
        # Level 1 has only five problems, so there one must come twice.
        return [card for problem in fresh or kept for card in self.cards(problem)]

    def is_fair(self, problems: Sequence[Problem]) -> bool:
        """Few plain wholes, and no way to master the level by a trick."""
        if sum(a % b == 0 for a, b, _ in problems) > 1:
            return False
        wins = [[guess * b == a * n for guess in (a, 2 * a, a + n - b)] for a, b, n in problems]
        most_wins = max(map(sum, zip(*wins, strict=True)))
        return self.number < SHORTCUTS_FROM_LEVEL or most_wins <= MOST_WINS_BY_SHORTCUT


def _splits(few: int, many: int) -> bool:
    return many > few and many % few == 0


GRADE_3 = (2, 3, 4, 6, 8)
GRADE_4 = (2, 3, 4, 5, 6, 8, 10, 12)
GRID, STRIP, CIRCLE, LINE = Shape

# fmt: off
LEVELS = {level.number: level for level in (
    Level(1, GRADE_3, GRADE_3, lambda a, b, n: a == 1 and n == b, (STRIP, CIRCLE), (1, 6, 6)),
    Level(2, GRADE_3, GRADE_3, lambda a, b, n: 1 < a <= b == n, (STRIP, CIRCLE), (5, 8, 8)),
    Level(3, GRADE_3, (4, 6, 8, 12), lambda a, b, n: a == 1 and _splits(b, n),
          (STRIP, GRID), (1, 4, 12)),
    Level(4, GRADE_3, (4, 6, 8, 12), lambda a, b, n: 1 < a <= b and _splits(b, n),
          (GRID, CIRCLE), (2, 3, 12)),
    Level(5, GRADE_3, GRADE_3, lambda a, b, n: a <= b and _splits(n, b),
          (STRIP, CIRCLE), (2, 8, 4)),
    Level(6, GRADE_3, GRADE_3, lambda a, b, n: a <= b != n, (LINE,), (6, 8, 4)),
    Level(7, GRADE_4, GRADE_4, lambda a, b, n: a < b and _splits(b, n),
          (GRID, STRIP, CIRCLE), (3, 5, 10)),
    Level(8, GRADE_4, GRADE_4, lambda a, b, n: a < b and _splits(n, b),
          (STRIP, CIRCLE), (9, 12, 4)),
    Level(9, GRADE_4, GRADE_4, lambda a, b, n: a < b and n % b != 0 and b % n != 0,
          (STRIP, GRID), (6, 8, 12)),
    Level(10, (2, 3, 4, 6), (2, 3, 4, 6), lambda a, b, n: a > b != n,
          (CIRCLE, STRIP, LINE), (4, 3, 6)),
    Level(11, (10, 100), (2, 4, 5, 10, 20), lambda a, b, n: a < b != n,
          (STRIP, GRID), (15, 100, 20)),
    Level(12, GRADE_4, (15, 16, 18, 20, 24), lambda a, b, n: 1 < a < b and gcd(a, b) == 1,
          (GRID,), (3, 8, 16)),
)}
# fmt: on
