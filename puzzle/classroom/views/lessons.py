from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from puzzle import network
from puzzle.classroom import seats
from puzzle.classroom.accounts import teacher_only
from puzzle.classroom.board import overview
from puzzle.classroom.forms import ActivityForm
from puzzle.classroom.models import Lesson, Seat
from puzzle.http import is_htmx


def own_lesson(request: HttpRequest, pk: int) -> Lesson:
    lessons = Lesson.objects.select_related("school_class")
    return get_object_or_404(lessons, pk=pk, school_class__teacher=request.user)


@teacher_only
def board(request: HttpRequest, pk: int) -> HttpResponse:
    """The live board with the form that changes the activity; once ended, the lesson's report."""
    lesson = own_lesson(request, pk)
    form = ActivityForm(request.POST or None, lesson)
    if lesson.is_open and form.is_valid():
        lesson.assign(**form.assignment())
        return redirect(lesson)
    context = {"form": form, "is_paused": "paused" in request.GET} | _ways_in(request, lesson)
    return render(request, "classroom/board.html", overview(lesson) | context)


@teacher_only
def live(request: HttpRequest, pk: int) -> HttpResponse:
    lesson = own_lesson(request, pk)
    if not is_htmx(request):
        return redirect(lesson)
    if not lesson.is_open:
        return HttpResponseClientRefresh()
    return render(request, "classroom/live.html", overview(lesson))


@teacher_only
def projector(request: HttpRequest, pk: int) -> HttpResponse:
    lesson = own_lesson(request, pk)
    return render(request, "classroom/projector.html", overview(lesson) | _ways_in(request, lesson))


@require_POST
@teacher_only
def end(request: HttpRequest, pk: int) -> HttpResponse:
    lesson = own_lesson(request, pk)
    Lesson.objects.filter(pk=pk).update(is_open=False)
    return redirect(lesson)


@require_POST
@teacher_only
def attend(request: HttpRequest, pk: int) -> HttpResponse:
    """The teacher's answer to a raised hand, or to a second device that wants a name."""
    seat = get_object_or_404(Seat, pk=pk, lesson__school_class__teacher=request.user)
    match action := request.POST.get("action"):
        case "let-in" | "refuse":
            seats.answer_claim(seat, let_in=action == "let-in")
        case "helped":
            seats.ask_for_help(seat, is_needed=False)
    return redirect(seat.lesson)


def _ways_in(request: HttpRequest, lesson: Lesson) -> dict[str, object]:
    return {
        "join_address": network.link_for_others(request, reverse("join")),
        "join_link": network.link_for_others(request, reverse("pick_name", args=[lesson.key])),
    }
