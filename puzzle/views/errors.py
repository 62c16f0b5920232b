"""Friendly pages for what can go wrong. Django finds 400, 403, 404 and 500.html by name."""

from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    get_token(request)  # offers a new cookie, so that trying again can work
    back = request.get_full_path()
    if settings.CSRF_COOKIE_NAME in request.COOKIES:
        return render(request, "403.html", {"back": back}, status=403)
    response = render(request, "cookies.html", {"back": back}, status=403)
    response["HX-Redirect"] = f"{reverse('cookies')}?{urlencode({'back': back})}"
    return response


def cookies(request: HttpRequest) -> HttpResponse:
    """Tell cookies that are blocked from cookies that were only cleared."""
    back = request.GET.get("back", "")
    if not (back.startswith("/") and url_has_allowed_host_and_scheme(back, None)):
        back = reverse("classic")
    if settings.CSRF_COOKIE_NAME in request.COOKIES:
        return redirect(back)
    return render(request, "cookies.html", {"back": back})
