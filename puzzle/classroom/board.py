"""The class board: who is stuck, and on what idea, from three queries."""

from collections import Counter

from puzzle.engine import records

from . import unrecorded
from .checks import checks_in
from .models import Lesson, Pupil
from .standing import Row, Status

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
    for check in checks_in(lesson):
        if check.pupil_id in by_pupil:
            by_pupil[check.pupil_id].add(check)
    return sorted(by_pupil.values(), key=lambda row: row.status != Status.STUCK)


def overview(lesson: Lesson) -> dict[str, object]:
    everyone = rows(lesson)
    statuses = Counter(row.status for row in everyone)
    all_records = [row.record for row in everyone]
    return {
        "lesson": lesson,
        "rows": everyone,
        "tally": [(status, statuses[status]) for status in Status if statuses[status]],
        "joined": len(everyone) - statuses[Status.NOT_JOINED],
        "done": statuses[Status.DONE],
        "solved": sum(record.solved for record in all_records),
        "unrecorded": sum(row.unrecorded for row in everyone),
        "hardest": records.hardest_cards(all_records)[:HIGHLIGHTS],
        "groups": [
            (error, [row.pupil for row in everyone if error in row.record.misconceptions])
            for error in records.common_misconceptions(all_records)[:HIGHLIGHTS]
        ],
    }
