"""One pupil's row on the class board: her seat, and the engine's reading of her checks."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from puzzle.engine.records import Check, Record, unless_replayed
from puzzle.engine.run import Feedback

from .checks import StoredCheck, deck_of
from .models import Lesson, Pupil, Seat

IDLE_AFTER = timedelta(minutes=3)


class Status(TextChoices):
    STUCK = "stuck", _("Stuck")
    WORKING = "working", _("Working")
    IDLE = "idle", _("Idle")
    NOT_FINISHED = "not-finished", _("Not finished")
    DONE = "done", _("Done")
    NOT_JOINED = "not-joined", _("Not joined")


class Figures(NamedTuple):
    """What a row shows of her work. It names nobody, so its rendering can be kept."""

    card: tuple[int, int | None] | None  # the one that she is on, and of how many
    first_tries: tuple[bool, ...]
    right_first_time: int | None  # in a report
    last_wrong: Check | None
    misconceptions: tuple[str, ...]


@dataclass
class Row:
    lesson: Lesson
    pupil: Pupil
    seat: Seat | None
    unrecorded: int
    checks: list[StoredCheck] = field(default_factory=list)

    def add(self, check: StoredCheck) -> None:
        deck = deck_of(check.activity)
        if deck and deck.fixed_cards:
            check = unless_replayed(check, (c for c in self.checks if c.activity == check.activity))
        self.checks.append(check)

    @cached_property
    def record(self) -> Record:
        """Of the whole lesson."""
        return Record(self.checks)

    @cached_property
    def activity(self) -> str:
        """What is assigned now. In a report: what she last answered."""
        answered = [] if self.lesson.is_open else [c for c in self.checks if c.is_answer]
        return answered[-1].activity if answered else self.lesson.activity

    @cached_property
    def current(self) -> Record:
        """Of that activity alone."""
        after = self.lesson.assigned_after if self.lesson.is_open else 0
        latest_first = (c for c in reversed(self.checks) if c.feedback is not Feedback.INCOMPLETE)
        since = takewhile(lambda c: c.activity == self.activity and c.id > after, latest_first)
        return Record([*since][::-1])

    @property
    def figures(self) -> Figures:
        record, deck = self.record, deck_of(self.activity)
        card = self.current.card_number, deck.size if deck else None
        return Figures(
            card=None if self.status is Status.NOT_JOINED else card,
            first_tries=tuple(record.first_tries),
            right_first_time=None if self.lesson.is_open else record.right_first_time,
            last_wrong=record.wrong[-1] if record.wrong else None,
            misconceptions=tuple(record.misconceptions),
        )

    @property
    def asks_for_help(self) -> bool:
        return bool(self.seat and self.seat.needs_help and self.lesson.is_open)

    @property
    def is_seated(self) -> bool:
        """After "Not me" a seat is empty again, though a report still counts what was played."""
        return bool((self.seat and self.seat.token) or (self.checks and not self.lesson.is_open))

    @cached_property
    def status(self) -> Status:
        if self.is_seated and (self.asks_for_help or self.current.trouble):
            return Status.STUCK
        if self.current.is_finished:
            return Status.DONE
        if not (self.seat and self.is_seated):
            return Status.NOT_JOINED
        if not self.lesson.is_open:
            return Status.NOT_FINISHED
        last_check = [check.made_at for check in self.checks[-1:]]
        times = [self.seat.joined_at, self.lesson.assigned_at, *last_check]
        return Status.WORKING if any(map(_is_recent, times)) else Status.IDLE


def _is_recent(time: datetime) -> bool:
    return abs(timezone.now() - time) < IDLE_AFTER
