from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

View = Callable[..., HttpResponse]


def go_to(request: HttpRequest, address: str) -> HttpResponse:
    """Send the whole page elsewhere. htmx would follow a plain redirect and swap in the result."""
    return HttpResponseClientRedirect(address) if HtmxDetails(request) else redirect(address)
