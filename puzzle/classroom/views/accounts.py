from django.contrib import auth
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_POST

from puzzle.classroom import accounts
from puzzle.classroom.forms import AccountForm, SignInForm


@accounts.teacher_session
def setup(request: HttpRequest, token: str) -> HttpResponse:
    expected = accounts.setup_token()
    if expected is None:
        return redirect("sign_in")
    if not constant_time_compare(token, expected):
        raise Http404
    form = AccountForm(request.POST or None)
    if form.is_valid():
        accounts.sign_in(request, form.save())
        return redirect("classes")
    return render(request, "classroom/setup.html", {"form": form})


@accounts.teacher_session
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request, request.POST or None)
    if form.is_valid():
        accounts.sign_in(request, form.get_user())
        return redirect("classes")
    context = {"form": form, "needs_setup": bool(accounts.setup_token())}
    return render(request, "classroom/sign_in.html", context)


@require_POST
@accounts.teacher_only
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    return redirect("sign_in")
