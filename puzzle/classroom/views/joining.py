from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from puzzle.classroom import seats, storage, throttle
from puzzle.classroom.forms import CodeForm
from puzzle.classroom.models import Lesson


@never_cache
@storage.required
def join(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST or None)
    status = 200
    if form.is_valid():
        with storage.writing():
            is_throttled = throttle.is_throttled(request)
        if is_throttled:  # a right code too, or guessing would not be slowed
            form.add_error("code", _("Too many tries. Wait a minute, or scan the QR code."))
            status = 429
        elif lesson := Lesson.objects.filter(is_open=True, code=form.cleaned_data["code"]).first():
            return redirect("pick_name", lesson.key)
        else:
            throttle.note_wrong_code(request)
            form.add_error("code", _("No lesson has that code. Look at the board and try again."))
    context = {"form": form, "is_over": "over" in request.GET and not form.is_bound}
    return render(request, "classroom/join.html", context, status=status)


@never_cache
@storage.required
def pick_name(request: HttpRequest, key: str) -> HttpResponse:
    lesson = Lesson.objects.filter(is_open=True, key=key).first()
    if lesson is None:
        return redirect(reverse("join", query={"over": 1}))
    pupils = {str(pupil.pk): pupil for pupil in lesson.school_class.pupils.all()}
    if pupil := pupils.get(request.POST.get("pupil", "")):
        seats.take(request, lesson, pupil)
        return redirect("lesson")
    return render(
        request, "classroom/pick_name.html", {"lesson": lesson, "pupils": pupils.values()}
    )
