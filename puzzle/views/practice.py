from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from puzzle import session
from puzzle.classroom import seats
from puzzle.display import words
from puzzle.engine.cards import Card
from puzzle.engine.levels import FIRST_TRIES_TO_MASTER, LEVELS, Level
from puzzle.engine.rules import PRACTICE_RULES
from puzzle.engine.run import Run

from .play import Game, play


@require_safe
@never_cache
def levels(request: HttpRequest) -> HttpResponse:
    best = session.progress(request)
    tiles = [
        {
            "number": number,
            "idea": words.LEVEL_IDEAS[number],
            "example": _example(level),
            "best": best[number],
            "mastered": best[number] >= FIRST_TRIES_TO_MASTER,
        }
        for number, level in LEVELS.items()
    ]
    suggested = next((tile for tile in tiles if not tile["mastered"]), None)
    return render(request, "practice.html", {"tiles": tiles, "suggested": suggested})


def level(request: HttpRequest, number: int) -> HttpResponse:
    if number not in LEVELS:
        raise Http404

    def note_progress(checked: session.Board, run: Run) -> None:
        if run.won == len(run.cards):
            session.note_progress(request, number, run.first_tries)

    if number + 1 in LEVELS:
        onward = _("Next level"), reverse("level", args=[number + 1])
    else:
        onward = _("All levels"), reverse("levels")
    game = Game(
        session.Slot.PRACTICE,
        LEVELS[number].code,
        words.level_title(number),
        LEVELS[number],
        PRACTICE_RULES,
        for_a_star=True,
        onward=onward,
        after_check=note_progress,
    )
    return play(request, game)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_player(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "new_player.html")
    seats.leave(request)
    session.forget_player(request)
    return redirect("levels")


def _example(level: Level) -> Card:
    cards = level.cards(level.example)
    return cards[level.number % len(cards)]  # a mix of shapes down the page
