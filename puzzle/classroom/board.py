"""Who is stuck, and on what idea: a lesson's attempts, read in three queries."""

from collections import Counter, defaultdict

from puzzle.engine.cards import Card

from . import unrecorded
from .models import Attempt, Lesson, Pupil
from .progress import Check, Row, Status

HIGHLIGHTS = 3


def rows(lesson: Lesson) -> list[Row]:
    """In the order of the class list, with those who need the teacher first."""
    seats = {seat.pupil_id: seat for seat in lesson.seats.all()}
    missed = unrecorded.counts(lesson.pk)
    by_pupil = {}
    for pupil in Pupil.objects.filter(school_class=lesson.school_class_id):
        seat = seats.get(pupil.pk)
        missing = max(missed[pupil.pk], seat.unrecorded) if seat else 0
        by_pupil[pupil.pk] = Row(lesson, pupil, seat, missing)
    columns = ["card" if name == "code" else name for name in Check._fields]
    attempts = Attempt.objects.filter(seat__lesson=lesson).values_list("seat__pupil", *columns)
    for pupil_id, *values in attempts:
        if pupil_id in by_pupil:
            by_pupil[pupil_id].add(Check(*values))
    return sorted(by_pupil.values(), key=lambda row: row.status != Status.STUCK)


def overview(lesson: Lesson) -> dict[str, object]:
    everyone = rows(lesson)
    statuses = Counter(row.status for row in everyone)
    return {
        "lesson": lesson,
        "rows": everyone,
        "tally": [(status, statuses[status]) for status in Status if statuses[status]],
        "joined": len(everyone) - statuses[Status.NOT_JOINED],
        "done": statuses[Status.DONE],
        "solved": sum(check.is_right for row in everyone for check in row.checks),
        "unrecorded": sum(row.unrecorded for row in everyone),
        "hardest": _hardest_cards(everyone),
        "groups": _groups(everyone),
    }


def _hardest_cards(everyone: list[Row]) -> list[tuple[Card, int, int]]:
    """Each with how many pupils got it wrong, and how many tried it."""
    tried = Counter(problem for row in everyone for problem in {c.card.problem for c in row.checks})
    missed = Counter(problem for row in everyone for problem in {c.card.problem for c in row.wrong})
    cards = {check.card.problem: check.card for row in everyone for check in row.wrong}
    hardest = sorted(missed, key=lambda problem: (-missed[problem], tried[problem], problem))
    return [(cards[problem], missed[problem], tried[problem]) for problem in hardest[:HIGHLIGHTS]]


def _groups(everyone: list[Row]) -> list[tuple[str, list[Pupil]]]:
    pupils = defaultdict(list)
    for row in everyone:
        for misconception in row.misconceptions:
            pupils[misconception].append(row.pupil)
    return sorted(pupils.items(), key=lambda group: -len(group[1]))[:HIGHLIGHTS]
