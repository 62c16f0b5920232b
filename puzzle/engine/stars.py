"""What a player has mastered."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from .run import Run

FIRST_TRIES_TO_MASTER = 4


def masters(first_tries: int) -> bool:
    return first_tries >= FIRST_TRIES_TO_MASTER


@dataclass(frozen=True)
class Stars:
    """By level code, the most cards of one round that were right at the first try."""

    best: Mapping[str, int] = field(default_factory=dict)

    def best_in(self, level_code: str) -> int:
        return self.best.get(level_code, 0)

    def after(self, level_code: str, run: Run) -> Self:
        """Only a finished round counts, and a worse one takes nothing away."""
        if not run.all_won or run.first_tries <= self.best_in(level_code):
            return self
        return type(self)({**self.best, level_code: run.first_tries})
