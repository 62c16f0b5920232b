"""One pupil's standing in a lesson, derived from their attempts."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzle.display import pictures, words
from puzzle.engine.cards import Card
from puzzle.engine.codes import read_activity, read_card
from puzzle.engine.levels import ROUND_SIZE
from puzzle.engine.run import Feedback, Phase
from puzzle.engine.teaching import Error, possible_misconceptions

from .models import Lesson, Pupil, Seat

IDLE_AFTER = timedelta(minutes=3)
WRONG_COUNTS_WHEN_STUCK = 2
RECENT = 5

MISCONCEPTIONS = {
    Error.COPIED_TOP: gettext_lazy("Copies the top number, whatever the size of the parts"),
    Error.KEPT_THE_GAP: gettext_lazy("Adds the same to the top and the bottom"),
    Error.ONE_GROUP: gettext_lazy("Stops after one group"),
    Error.COPIED_BOTTOM: gettext_lazy("Swaps the roles of the top and bottom numbers"),
    Error.COMPLEMENT: gettext_lazy("Shades what should stay empty"),
    Error.WHOLE: gettext_lazy("Shades the whole"),
    Error.DOUBLED: gettext_lazy("Always doubles the top number"),
    Error.SLIP: gettext_lazy("Miscounts by one"),
}


class Status(TextChoices):
    STUCK = "stuck", gettext_lazy("Stuck")
    WORKING = "working", gettext_lazy("Working")
    IDLE = "idle", gettext_lazy("Idle")
    NOT_FINISHED = "not-finished", gettext_lazy("Not finished")
    DONE = "done", gettext_lazy("Done")
    NOT_JOINED = "not-joined", gettext_lazy("Not joined")


class Check(NamedTuple):
    """An attempt, without the cost of a model instance."""

    id: int
    made_at: datetime
    activity: str
    deck_title: str
    position: int
    code: str
    shaded: list[int]
    feedback: str
    is_first_try: bool
    phase: str

    @property
    def card(self) -> Card:
        return read_card(self.code)

    @property
    def title(self) -> str:
        return words.activity_title(self.activity, self.deck_title)

    @property
    def is_right(self) -> bool:
        return self.feedback == Feedback.CORRECT

    @property
    def picture(self) -> str:
        return pictures.shading(
            self.card, self.shaded, words.picture(len(self.shaded), self.card.parts)
        )


@dataclass
class Row:
    lesson: Lesson
    pupil: Pupil
    seat: Seat | None
    unrecorded: int
    attempts: list[Check] = field(default_factory=list)
    met: set[tuple[str, int, str]] = field(default_factory=set)

    def add(self, check: Check) -> None:
        """After Restart a fixed deck gives the same cards, which are then no first tries."""
        if check.is_first_try and read_activity(check.activity)[0].fixed_cards:
            card = (check.activity, check.position, check.code)
            check = check._replace(is_first_try=card not in self.met)
            self.met.add(card)
        self.attempts.append(check)

    @cached_property
    def checks(self) -> list[Check]:
        return [check for check in self.attempts if check.feedback != Feedback.INCOMPLETE]

    @cached_property
    def current(self) -> list[Check]:
        """The checks on what is assigned now, the latest first. In a report: on what came last."""
        activity, after = self.lesson.activity, self.lesson.assigned_after
        if self.checks and not self.lesson.is_open:
            activity, after = self.checks[-1].activity, 0
        latest_first = reversed(self.checks)
        return list(takewhile(lambda c: c.activity == activity and c.id > after, latest_first))

    @cached_property
    def wrong(self) -> list[Check]:
        return [check for check in self.checks if not check.is_right]

    @cached_property
    def first_tries(self) -> list[bool]:
        return [check.is_right for check in self.checks if check.is_first_try]

    @property
    def recent_first_tries(self) -> list[bool]:
        return self.first_tries[-RECENT:]

    @property
    def right_first_time(self) -> int:
        return sum(self.first_tries)

    @cached_property
    def misconceptions(self) -> list[str]:
        errors = possible_misconceptions((check.card, len(check.shaded)) for check in self.wrong)
        return [str(MISCONCEPTIONS[error]) for error in errors]

    @cached_property
    def why_stuck(self) -> str:
        if not self.is_seated:
            return ""
        if self.seat and self.seat.needs_help and self.lesson.is_open:
            return _("Asked for help")
        if self.current and self.current[0].phase == Phase.DEADLOCKED:
            return _("Ran out of mistakes")
        # Only a right answer ends it: a fresh card in place of the hard one does not.
        misses = {
            (c.code, len(c.shaded)) for c in takewhile(lambda c: not c.is_right, self.current)
        }
        most = max(Counter(code for code, _count in misses).values(), default=0)
        return _("Several wrong counts on one card") if most >= WRONG_COUNTS_WHEN_STUCK else ""

    @property
    def is_seated(self) -> bool:
        """After "Not me" a seat is empty again, though a report still counts what was played."""
        return bool((self.seat and self.seat.token) or (self.attempts and not self.lesson.is_open))

    @cached_property
    def status(self) -> Status:
        if self.why_stuck:
            return Status.STUCK
        if any(check.phase == Phase.COMPLETE for check in self.current):
            return Status.DONE
        if not (self.seat and self.is_seated):
            return Status.NOT_JOINED
        if not self.lesson.is_open:
            return Status.NOT_FINISHED
        times = [
            self.seat.joined_at,
            self.lesson.assigned_at,
            *(c.made_at for c in self.attempts[-1:]),
        ]
        is_recent = any(abs(timezone.now() - time) < IDLE_AFTER for time in times)
        return Status.WORKING if is_recent else Status.IDLE

    @property
    def card_total(self) -> int:
        deck, _rules = read_activity(
            self.current[0].activity if self.current else self.lesson.activity
        )
        return len(deck.fixed_cards) or ROUND_SIZE

    @property
    def card_number(self) -> int:
        """The card on the pupil's screen, as far as checks can tell."""
        if not self.current:
            return 1
        last = self.current[0]
        return last.position + 1 + (last.is_right and last.phase != Phase.COMPLETE)
