"""What the status strip shows of a run."""

from dataclasses import dataclass, replace
from typing import Self

from puzzle.engine.cards import Card
from puzzle.engine.run import TRIES_PER_CARD, Run

from . import words


@dataclass(frozen=True)
class Status:
    run: Run

    @classmethod
    def of(cls, run: Run) -> Self:
        """Runs that look the same on the strip give equal values, and so share one rendering."""
        return cls(replace(run, cursor=0, shaded=frozenset(range(len(run.shaded)))))

    @property
    def checked_card(self) -> Card:
        """The card that the verdict is about, which after a win is no longer the one in play."""
        return self.run.cards[self.run.verdict.position] if self.run.verdict else self.run.card

    @property
    def card_pips(self) -> list[bool]:
        return [position < self.run.won for position in range(len(self.run.cards))]

    @property
    def mistake_pips(self) -> list[bool]:
        limit = self.run.rules.mistake_limit
        used = self.run.mistakes if limit else len(self.run.signatures)
        return [pip < used for pip in range(limit or TRIES_PER_CARD)]

    def message(self) -> str:
        return words.message(self.run)

    def products_caption(self) -> str:
        return words.products_caption(self.run)

    def place(self) -> str:
        return words.place(self.run)

    def mistakes(self) -> str:
        return words.mistakes(self.run)

    def announcement(self) -> str:
        return words.announcement(self.run)
