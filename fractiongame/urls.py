from django.urls import path

from puzzle.views import classic, connect, errors, practice

urlpatterns = [
    path("", classic.classic, name="classic"),
    path("practice/", practice.levels, name="levels"),
    path("practice/<int:number>/", practice.level, name="level"),
    path("practice/new-player/", practice.new_player, name="new_player"),
    path("connect/", connect.connect, name="connect"),
    path("cookies/", errors.cookies, name="cookies"),
    path("healthz", connect.health, name="health"),
]
