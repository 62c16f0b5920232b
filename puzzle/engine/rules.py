"""The two ways to play a deck."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rules:
    points_per_card: int
    mistake_limit: int | None  # the run is deadlocked at this many
    layout_matters: bool  # the same wrong count in other cells is a new mistake
    teaches: bool  # helps after a wrong answer, and waits on an answer until "Next card"


CLASSIC_RULES = Rules(200, mistake_limit=2, layout_matters=True, teaches=False)
PRACTICE_RULES = Rules(200, mistake_limit=None, layout_matters=False, teaches=True)
