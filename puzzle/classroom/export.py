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

from puzzle.engine.run import Feedback

from . import board
from .models import Lesson

Table = Iterator[list[object]]
NUMBER_LIKE = re.compile(r"[\d\s/.,:%-]+")
FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def pupils(lessons: Iterable[Lesson]) -> Table:
    yield [
        *(_("Lesson"), _("Activity"), _("Pupil"), _("Status"), _("Checks"), _("First tries")),
        *(_("Right at the first try"), _("Requests for help"), _("Checks not recorded")),
        _("Possible misconception"),
    ]
    for lesson in lessons:
        for row in board.rows(lesson):
            played = " · ".join(dict.fromkeys(check.title for check in row.attempts))
            yield [
                *(lesson.started_at, played or str(lesson), row.pupil.name, str(row.status.label)),
                *(len(row.attempts), len(row.first_tries), row.right_first_time),
                *(row.seat.help_requests if row.seat else 0, row.unrecorded),
                " · ".join(row.misconceptions),
            ]


def attempts(lessons: Iterable[Lesson]) -> Table:
    """A fraction takes two integer columns, since a spreadsheet would make a date of 3/4."""
    results = {
        Feedback.CORRECT.value: _("Right"),
        Feedback.WRONG.value: _("Wrong"),
        Feedback.REPEATED.value: _("Wrong again"),
        Feedback.INCOMPLETE.value: _("Nothing shaded"),
    }
    yield [
        *(_("Lesson"), _("Activity"), _("Pupil"), _("Time"), _("Card"), _("Numerator")),
        *(_("Denominator"), _("Parts in a whole"), _("Parts shaded"), _("Result"), _("First try")),
    ]
    for lesson in lessons:
        for row in board.rows(lesson):
            for check in row.attempts:
                yield [
                    *(lesson.started_at, check.title, row.pupil.name, check.made_at),
                    *(check.position + 1, *check.card.problem, len(check.shaded)),
                    *(results[check.feedback], int(check.is_first_try)),
                ]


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
