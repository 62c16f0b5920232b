"""A device's part in a lesson: taking a seat, leaving it, and having its checks recorded."""

import logging
from contextlib import suppress
from dataclasses import replace

from django.db import DatabaseError
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from puzzle import session
from puzzle.engine.records import Check
from puzzle.engine.run import Run
from puzzle.session import SavedRun, Ticket

from . import storage, unrecorded
from .models import Attempt, Lesson, Pupil, Seat, new_token

logger = logging.getLogger(__name__)


class SignedOut(Exception):
    """The lesson has ended, the pupil was deleted, or another device was let in."""


def take(request: HttpRequest, lesson: Lesson, pupil: Pupil) -> None:
    """Sit down as `pupil`, or wait for the teacher if another device already has."""
    ticket = session.ticket(request)
    if (
        ticket
        and (ticket.lesson, ticket.pupil) == (lesson.pk, pupil.pk)
        and _seats(ticket).exists()
    ):
        return
    leave(request)
    token = new_token()
    with storage.writing():
        seat = Seat.objects.filter(pk=_seat_for(lesson, pupil).pk)
        if not seat.filter(token="").update(token=token, claim="", joined_at=timezone.now()):
            seat.update(claim=token)
    session.save_ticket(request, Ticket(lesson.pk, pupil.pk, pupil.name, token))


def leave(request: HttpRequest) -> Lesson | None:
    """Give up the seat, even with no database. Returns the lesson, if it is still open."""
    ticket = session.ticket(request)
    session.forget_lesson(request)
    with suppress(SignedOut, storage.Unavailable):
        if ticket and (seat := find(ticket)):
            with storage.writing():
                _seats(ticket).filter(claim=ticket.token).update(claim="")
                # A device that was waiting for this name now gets it.
                _seats(ticket).update(token=F("claim"), claim="", needs_help=False)
            return seat.lesson
    return None


def find(ticket: Ticket) -> Seat | None:
    """The seat that the ticket holds or waits for, or None while the database is out of reach."""
    try:
        with storage.reading():
            seat = _seats(ticket).select_related("lesson").first()
    except storage.Unavailable:
        return None
    if seat is None:
        raise SignedOut
    return seat


def answer_claim(seat: Seat, *, let_in: bool) -> None:
    claimed = Seat.objects.filter(pk=seat.pk).exclude(claim="")
    claimed.update(token=F("claim" if let_in else "token"), claim="")


def ask_for_help(seat: Seat, *, is_needed: bool) -> None:
    changed = Seat.objects.filter(pk=seat.pk, needs_help=not is_needed)
    with storage.writing():
        changed.update(needs_help=is_needed, help_requests=F("help_requests") + int(is_needed))
    seat.needs_help = is_needed


def record(
    request: HttpRequest, ticket: Ticket, activity: str, checked: SavedRun, result: Run
) -> None:
    """Store a check before its answer is sent. If that fails, play goes on and both are told."""
    seat = find(ticket)
    if seat and seat.token != ticket.token:
        raise SignedOut
    is_stored = seat is not None and _store(seat, ticket, _attempt(seat, activity, checked, result))
    if not is_stored:
        unrecorded.note(ticket.lesson, ticket.pupil)
    missed = ticket.unrecorded + (not is_stored)
    session.save_ticket(request, replace(ticket, unrecorded=missed, is_warned=not is_stored))


def report_unrecorded(seat: Seat, ticket: Ticket) -> None:
    """The ticket's own count, for a board on another server or a disk that was full."""
    if ticket.unrecorded > seat.unrecorded:
        with storage.writing():
            Seat.objects.filter(pk=seat.pk).update(unrecorded=ticket.unrecorded)


def _seat_for(lesson: Lesson, pupil: Pupil) -> Seat:
    seat, is_new = Seat.objects.get_or_create(lesson=lesson, pupil=pupil)
    if is_new:  # a restored database gives out ids that other pupils have had
        unrecorded.forget_pupil(lesson.pk, pupil.pk)
    return seat


def _seats(ticket: Ticket) -> QuerySet[Seat]:
    seat = Seat.objects.filter(lesson=ticket.lesson, pupil=ticket.pupil, lesson__is_open=True)
    return seat.filter(Q(token=ticket.token) | Q(claim=ticket.token))


def _attempt(seat: Seat, activity: str, checked: SavedRun, result: Run) -> Attempt:
    check = Check.between(checked.run, result)
    return Attempt(
        seat=seat,
        revision=checked.revision,
        activity=activity,
        deck_title=seat.lesson.deck_title if activity == seat.lesson.activity else "",
        position=check.position,
        card=checked.run.card.code,
        shaded=list(check.work),
        feedback=check.feedback,
        is_first_try=check.is_first_try,
        phase=check.phase,
    )


def _store(seat: Seat, ticket: Ticket, attempt: Attempt) -> bool:
    try:
        report_unrecorded(seat, ticket)
        with storage.writing():
            Attempt.objects.bulk_create([attempt], ignore_conflicts=True)
    except storage.Unavailable:
        return False
    except DatabaseError:  # our own fault, which must not stop her game
        logger.exception("A check could not be recorded")
        return False
    return True
