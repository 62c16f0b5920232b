"""A teacher's data as CSV that a spreadsheet opens rightly."""

import csv
import re
from collections.abc import Iterable, Iterator
from datetime import datetime

from django.http import HttpResponse
from django.utils import timezone
from django.utils.formats import get_format
from django.utils.http import content_disposition_header
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from puzzle.display import words
from puzzle.engine.run import Feedback
from puzzle.kinds import FACES, MISCONCEPTIONS, face_of
from puzzle.kinds.face import Face

from . import board
from .checks import StoredCheck
from .models import Lesson
from .standing import Row

Table = Iterator[list[object]]
NUMBER_LIKE = re.compile(r"[\d\s/.,:%-]+")
FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def pupils(lessons: Iterable[Lesson]) -> Table:
    columns = {
        "lesson": _("Lesson"),
        "activity": _("Activity"),
        "pupil": _("Pupil"),
        "status": _("Status"),
        "checks": _("Checks"),
        "first_tries": _("First tries"),
        "right": _("Right at the first try"),
        "help": _("Requests for help"),
        "unrecorded": _("Checks not recorded"),
        "misconceptions": _("Possible misconception"),
        "shown": _("Presses of “Show me”"),
    }
    rows = (row for lesson in lessons for row in board.rows(lesson))
    return _table(columns, map(_pupil, rows))


def attempts(lessons: Iterable[Lesson]) -> Table:
    """A fraction takes two integer columns, since a spreadsheet would make a date of 3/4."""
    columns = {
        "lesson": _("Lesson"),
        "activity": _("Activity"),
        "pupil": _("Pupil"),
        "time": _("Time"),
        "card": _("Card"),
        "numerator": _("Numerator"),
        "denominator": _("Denominator"),
        "parts": _("Parts in a whole"),
        "shaded": _("Parts shaded"),
        "result": _("Result"),
        "first_try": _("First try"),
        "kind": _("Kind of card"),
        "question": _("Question"),
        "answer": _("Answer"),
        **{key: str(label) for face in FACES.values() for key, label in face.columns.items()},
    }
    rows = (row for lesson in lessons for row in board.rows(lesson))
    return _table(columns, (_attempt(row, check) for row in rows for check in row.checks))


def _table(columns: dict[str, str], records: Iterable[dict[str, object]]) -> Table:
    """Teachers' spreadsheets rely on the columns' names and order, so a new one goes last."""
    yield list(columns.values())
    for record in records:
        yield [record.get(key, "") for key in columns]


def _pupil(row: Row) -> dict[str, object]:
    played = " · ".join(dict.fromkeys(map(_title, row.checks)))
    ideas = (str(MISCONCEPTIONS[error]) for error in row.record.misconceptions)
    return {
        "lesson": row.lesson.started_at,
        "activity": played or str(row.lesson),
        "pupil": row.pupil.name,
        "status": str(row.status.label),
        "checks": len(row.checks) - row.record.times_shown,
        "shown": row.record.times_shown,
        "first_tries": len(row.record.first_tries),
        "right": row.record.right_first_time,
        "help": row.seat.help_requests if row.seat else 0,
        "unrecorded": row.unrecorded,
        "misconceptions": " · ".join(ideas),
    }


def _attempt(row: Row, check: StoredCheck) -> dict[str, object]:
    face = face_of(check.card, check.work) if check.card else None
    results = {
        Feedback.CORRECT: _("Right"),
        Feedback.WRONG: _("Wrong"),
        Feedback.REPEATED: _("Wrong again"),
        Feedback.SHOWN: _("Pressed “Show me”"),
        Feedback.INCOMPLETE: str((face or Face).blank_label),
    }
    record = {
        "lesson": row.lesson.started_at,
        "activity": _title(check),
        "pupil": row.pupil.name,
        "time": check.made_at,
        "card": check.position + 1,
        "result": results[check.feedback],
        "first_try": int(check.is_first_try),
    }
    if face is None:
        return record | {"question": check.code}
    answer = face.written_work() if check.is_answer else ""
    texts = {"kind": str(face.name), "question": face.typed(), "answer": answer}
    return {**record, **texts, **face.numbers()}


def _title(check: StoredCheck) -> str:
    return words.activity_title(check.activity, check.deck_title)


def download(table: Table, name: str) -> HttpResponse:
    response = HttpResponse("\ufeff", content_type="text/csv; charset=utf-8")  # tells Excel: UTF-8
    response["Content-Disposition"] = content_disposition_header(True, f"{name}.csv") or ""
    # Where the comma is the decimal mark, spreadsheets expect semicolons.
    uses_decimal_comma = get_format("DECIMAL_SEPARATOR") == "," and get_language() != "ar"
    writer = csv.writer(
        response, delimiter=";" if uses_decimal_comma else ",", quoting=csv.QUOTE_NONNUMERIC
    )
    writer.writerows([_as_text(cell) for cell in row] for row in table)
    return response


def _as_text(cell: object) -> object:
    """An apostrophe keeps a name from being run as a formula, or read as a number or a date."""
    if isinstance(cell, datetime):
        return timezone.localtime(cell).strftime("%Y-%m-%d %H:%M:%S")
    if not isinstance(cell, str):
        return cell
    return f"'{cell}" if cell.startswith(FORMULA_STARTS) or NUMBER_LIKE.fullmatch(cell) else cell
