"""Deleting a class or a pupil, without holding up a lesson that is running."""

import time
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from . import sqlite_file, unrecorded
from .models import Assignment, Attempt, Lesson, Pupil, Round, SchoolClass, Seat

BATCH = 2000


def erase_class(school_class: SchoolClass) -> None:
    school_class.lessons.update(is_open=False)
    for lesson in school_class.lessons.values_list("pk", flat=True):
        unrecorded.forget_lesson(lesson)
    _spare_those_who_moved(school_class)
    _erase_seats(Seat.objects.filter(pupil__school_class=school_class))
    school_class.delete()
    sqlite_file.scrub()


def erase_pupil(pupil: Pupil) -> None:
    _erase_seats(pupil.seats.all())
    pupil.delete()
    sqlite_file.scrub()


def _spare_those_who_moved(school_class: SchoolClass) -> None:
    """Their rounds here are their history, so each such lesson is copied to the class they are in."""
    moved = Seat.objects.filter(lesson__school_class=school_class, rounds__isnull=False)
    moved = moved.exclude(pupil__school_class=school_class)
    for pk, home in (
        moved.values_list("lesson", "pupil__school_class").distinct().order_by("lesson")
    ):
        with transaction.atomic():
            lessons = Lesson.objects.select_for_update().filter(pk=pk)  # two clicks take turns
            lesson = lessons.values("activity", "deck_title", "started_at").first()
            seats = list(
                moved.filter(lesson=pk, pupil__school_class=home).values_list("pk", flat=True)
            )
            if lesson and seats:
                copy = Lesson.objects.create(
                    school_class_id=home, is_open=False, is_inherited=True, **lesson
                )
                Seat.objects.filter(pk__in=seats).update(lesson=copy)


def _erase_seats(seats: QuerySet[Seat]) -> None:
    for model in (Attempt, Round, Assignment):
        _in_batches(model.objects.filter(seat__in=seats))
    _in_batches(seats)


def _in_batches(rows: QuerySet[Any]) -> None:
    """SQLite has one writer at a time, so after each batch the others get as long again."""
    batch = rows.model.objects.filter(pk__in=rows.order_by().values("pk")[:BATCH]).only("pk")
    while True:
        began = time.monotonic()
        _total, by_model = batch.delete()
        if by_model.get(rows.model._meta.label, 0) < BATCH:
            return
        time.sleep(time.monotonic() - began)
