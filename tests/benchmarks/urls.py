"""The real site, and the empty view that a move is measured against."""

from django.http import HttpResponse
from django.urls import path

from fractiongame import urls


def empty(request):
    request.session["count"] = request.session.get("count", 0) + 1
    return HttpResponse()


urlpatterns = [path("empty/", empty), *urls.urlpatterns]
