"""The state of one play through a deck. Only `moves` makes a new one."""

from dataclasses import dataclass
from enum import StrEnum, auto

from .cards import Card
from .decks import Deck
from .products import Products
from .refusals import Reason, require
from .rules import Rules

TRIES_PER_CARD = 3  # under teaching rules, the last of them has the card worked through


class Phase(StrEnum):
    PLAYING = auto()
    COMPLETE = auto()
    DEADLOCKED = auto()


class Feedback(StrEnum):
    INCOMPLETE = auto()
    WRONG = auto()
    REPEATED = auto()
    CORRECT = auto()


@dataclass(frozen=True)
class Verdict:
    feedback: Feedback
    position: int  # of the card that was checked, which may no longer be the one on screen
    count: int


@dataclass(frozen=True)
class Run:
    deck: Deck
    rules: Rules
    cards: tuple[Card, ...]
    position: int = 0
    won: int = 0
    shaded: frozenset[int] = frozenset()
    cursor: int = 0
    mistakes: int = 0
    signatures: tuple[frozenset[int], ...] = ()  # the wrong shadings of this card, latest last
    stumbled: frozenset[int] = frozenset()  # the positions that had a mistake
    verdict: Verdict | None = None  # of the last check, until the shading changes
    complete: bool = False

    def __post_init__(self) -> None:
        positions = range(len(self.cards))
        require(self.position in positions, Reason.IMPOSSIBLE_RUN)
        require(not self.verdict or self.verdict.position in positions, Reason.IMPOSSIBLE_RUN)
        require(self.shaded | {self.cursor} <= set(range(self.card.cells)), Reason.IMPOSSIBLE_RUN)

    @property
    def card(self) -> Card:
        return self.cards[self.position]

    @property
    def score(self) -> int:
        return self.won * self.rules.points_per_card

    @property
    def phase(self) -> Phase:
        if self.complete:
            return Phase.COMPLETE
        return Phase.DEADLOCKED if self.mistakes == self.rules.mistake_limit else Phase.PLAYING

    @property
    def solved(self) -> bool:
        return self.won > self.position

    @property
    def waiting(self) -> bool:
        """The card is over, solved or worked through, and stays in view until "Next card"."""
        is_over = self.solved or len(self.signatures) >= TRIES_PER_CARD
        return is_over and self.rules.teaches and not self.complete

    @property
    def frozen(self) -> bool:
        return self.waiting or self.phase is not Phase.PLAYING

    @property
    def first_tries(self) -> int:
        return len(set(range(self.won)) - self.stumbled)

    @property
    def products(self) -> Products | None:
        if self.verdict is None or self.verdict.feedback is Feedback.INCOMPLETE:
            return None
        return self.cards[self.verdict.position].products(self.verdict.count)
