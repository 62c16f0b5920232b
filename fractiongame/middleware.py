from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from puzzle import network

Handler = Callable[[HttpRequest], HttpResponse]

# Inline styles carry the geometry that the server works out. Scripts get no such freedom.
POLICY = (
    "default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Content-Security-Policy"] = POLICY
        return response

    return middleware


def refuse_large_bodies(get_response: Handler) -> Handler:
    """Django's own limit leaves out uploads, and gives a bare 400."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or ""
        if length.isdecimal() and float(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return render(request, "413.html", status=413)
        return get_response(request)

    return middleware


def notice_other_devices(get_response: Handler) -> Handler:
    is_noted = not settings.IS_SERVED_BY_COMMAND

    def middleware(request: HttpRequest) -> HttpResponse:
        nonlocal is_noted
        if not is_noted and not network.is_this_machine(request.META["REMOTE_ADDR"]):
            is_noted = network.note_other_device()
        return get_response(request)

    return middleware
