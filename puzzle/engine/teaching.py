"""What a wrong count may mean, how much help it earns, and how a card is worked out."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from math import gcd

from .cards import Card
from .run import Run

CARDS_TO_SUSPECT = 2


class Error(StrEnum):
    COPIED_TOP = auto()
    KEPT_THE_GAP = auto()
    ONE_GROUP = auto()
    COPIED_BOTTOM = auto()
    COMPLEMENT = auto()
    WHOLE = auto()
    DOUBLED = auto()
    SLIP = auto()


class Help(StrEnum):
    HINT = auto()
    COMPARISON = auto()
    WORKED = auto()
    WHY_RIGHT = auto()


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


def errors(card: Card, count: int) -> list[Error]:
    """Every error that would give this count. Counts collide, so there may be several."""
    a, b, n = card.problem
    if count in (0, card.answer):
        return []
    fits = {
        Error.COPIED_TOP: count == a,
        Error.KEPT_THE_GAP: count == a + n - b,
        Error.ONE_GROUP: count * b == n,
        Error.COPIED_BOTTOM: count == b,
        Error.COMPLEMENT: count == n - card.answer,
        Error.WHOLE: count == n,
        Error.DOUBLED: count == 2 * a,
    }
    found = [error for error, does_fit in fits.items() if does_fit]
    return found or ([Error.SLIP] if abs(count - card.answer) == 1 else [])


def likely_error(card: Card, count: int) -> Error | None:
    found = errors(card, count)
    if found == [Error.DOUBLED] and card.parts == card.denominator:
        return None  # its hint is about small and big parts, and here there is one size
    return found[0] if len(found) == 1 else None


def possible_misconceptions(checks: Iterable[tuple[Card, int]]) -> list[Error]:
    """The errors that different cards point to, the best supported first."""
    problems = defaultdict(set)
    for card, count in checks:
        for error in errors(card, count):
            problems[error].add(card.problem)
    suspects = [error for error in Error if len(problems[error]) >= CARDS_TO_SUSPECT]
    return sorted(suspects, key=lambda error: -len(problems[error]))


def help_for(run: Run) -> Help | None:
    if not run.rules.teaches or run.complete:
        return None
    if run.solved:
        return Help.WHY_RIGHT
    return (None, Help.HINT, Help.COMPARISON, Help.WORKED)[len(run.signatures)]


def scalings(card: Card) -> list[Scaling]:
    """From the target to the answer: no step, one, or two by way of lowest terms."""
    a, b, n = card.problem
    target, answer = (a, b), (card.answer, n)
    if n == b:
        return []
    if n % b == 0 or b % n == 0:
        return [Scaling(target, answer)]
    lowest = (a // gcd(a, b), b // gcd(a, b))
    return [Scaling(target, lowest), Scaling(lowest, answer)]


def groups(card: Card) -> int:
    """How many equal groups both the target's parts and the card's parts fall into."""
    steps = scalings(card)
    return min(card.parts, card.denominator, *(step.after[1] for step in steps))
