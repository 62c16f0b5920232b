from django.urls import path

from puzzle.views import classic, connect, errors

urlpatterns = [
    path("", classic.classic, name="classic"),
    path("connect/", connect.connect, name="connect"),
    path("cookies/", errors.cookies, name="cookies"),
    path("healthz", connect.health, name="health"),
]
