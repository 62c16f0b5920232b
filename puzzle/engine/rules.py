"""The two ways to play a deck."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rules:
    points_per_card: int
    mistake_limit: int | None  # the run is deadlocked at this many
    mistake_is_the_count: bool  # if not, the same count in other cells is a new mistake
    teaches: bool  # helps after a wrong count, and waits on an answer until "Next card"


CLASSIC_RULES = Rules(200, mistake_limit=2, mistake_is_the_count=False, teaches=False)
PRACTICE_RULES = Rules(200, mistake_limit=None, mistake_is_the_count=True, teaches=True)
