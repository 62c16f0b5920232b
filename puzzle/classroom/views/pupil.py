"""Playing in a lesson. The activity is in the address, so a move needs no database."""

from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from puzzle import session
from puzzle.classroom import seats, storage
from puzzle.classroom.models import Seat
from puzzle.display import words
from puzzle.engine.codes import read_activity
from puzzle.engine.run import Run
from puzzle.http import View, go_to, is_htmx, spelled_out
from puzzle.play import Game, play
from puzzle.session import SavedRun, Slot, Ticket


@dataclass(frozen=True)
class LessonGame(Game):
    ticket: Ticket

    page = "classroom/play.html"

    def after_check(self, request: HttpRequest, checked: SavedRun, result: Run) -> None:
        seats.record(request, self.ticket, self.activity.code, checked, result)

    def notice(self, request: HttpRequest) -> str:
        if (session.ticket(request) or self.ticket).is_warned:
            return _("Your teacher could not get that check. You can keep playing.")
        return ""


def outside_lessons(view: View) -> View:
    """A pupil who wanders off, or reopens the browser, is taken back to the lesson."""

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if request.method == "GET" and (ticket := session.ticket(request)):
            try:
                if seats.find(ticket):
                    return redirect("lesson")
            except seats.SignedOut:
                session.forget_lesson(request)
        return view(request, **arguments)

    return guarded


def in_lesson(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        with suppress(seats.SignedOut):
            if ticket := session.ticket(request):
                return view(request, ticket, **arguments)
        session.forget_lesson(request)
        return go_to(request, reverse("join", query={"over": 1}))

    return never_cache(guarded)


@in_lesson
def lobby(request: HttpRequest, ticket: Ticket) -> HttpResponse:
    seat = seats.find(ticket)
    if seat and seat.token == ticket.token:
        return go_to(request, reverse("lesson_play", args=[seat.lesson.activity]))
    return render(request, "classroom/lobby.html", {"ticket": ticket, "seat": seat})


@spelled_out
@in_lesson
def lesson(request: HttpRequest, ticket: Ticket, code: str) -> HttpResponse:
    seat = None if request.method == "POST" else seats.find(ticket)
    if _is_misplaced(ticket, seat, code):
        return redirect("lesson")
    title = str(seat.lesson) if seat else words.activity_title(code)
    game = LessonGame(Slot.LESSON, read_activity(code), title, ticket)
    return play(request, game, ticket=ticket, seat=seat, code=code)


@in_lesson
def bar(request: HttpRequest, ticket: Ticket, code: str) -> HttpResponse:
    """The pupil's name and raised hand. Its polling also brings a change of activity, or the end.

    While the seat lasts this never writes the cookie, which a move may be writing too.
    """
    seat = seats.find(ticket)
    if _is_misplaced(ticket, seat, code):
        return go_to(request, reverse("lesson"))
    is_unheard = request.method == "POST"
    with suppress(storage.Unavailable):
        if seat and request.method == "POST":
            seats.ask_for_help(seat, is_needed=request.POST.get("help") == "yes")
            is_unheard = False
        if seat:
            seats.report_unrecorded(seat, ticket)
    if not is_htmx(request):
        return redirect("lesson_play", code)
    context = {"ticket": ticket, "seat": seat, "code": code, "is_unheard": is_unheard}
    return render(request, "classroom/bar.html", context)


@require_POST
def leave(request: HttpRequest) -> HttpResponse:
    lesson = seats.leave(request)
    return redirect("pick_name", lesson.key) if lesson else redirect("join")


def _is_misplaced(ticket: Ticket, seat: Seat | None, code: str) -> bool:
    return seat is not None and (seat.token, seat.lesson.activity) != (ticket.token, code)
