from dataclasses import dataclass

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from puzzle import session
from puzzle.classroom import seats
from puzzle.display import words
from puzzle.engine.codes import read_activity
from puzzle.engine.level import Level
from puzzle.engine.levels import LEVELS
from puzzle.engine.question import Question
from puzzle.engine.run import Run
from puzzle.engine.stars import masters
from puzzle.kinds import face_of
from puzzle.play import Game, play
from puzzle.session import SavedRun, Slot


@dataclass(frozen=True)
class LevelGame(Game):
    number: int

    is_for_a_star = True

    def after_check(self, request: HttpRequest, checked: SavedRun, result: Run) -> None:
        session.save_stars(request, session.stars(request).after(self.activity.code, result))

    def onward(self) -> tuple[str, str]:
        if self.number + 1 in LEVELS:
            return _("Next level"), reverse("level", args=[self.number + 1])
        return _("All levels"), reverse("levels")


@require_safe
@never_cache
def levels(request: HttpRequest) -> HttpResponse:
    stars = session.stars(request)
    tiles = [
        {
            "number": number,
            "idea": words.LEVEL_IDEAS[number],
            "example": face_of(_example(level)),
            "best": stars.best_in(level.code),
            "mastered": masters(stars.best_in(level.code)),
        }
        for number, level in LEVELS.items()
    ]
    suggested = next((tile for tile in tiles if not tile["mastered"]), None)
    return render(request, "practice.html", {"tiles": tiles, "suggested": suggested})


def level(request: HttpRequest, number: int) -> HttpResponse:
    if number not in LEVELS:
        raise Http404
    activity = read_activity(LEVELS[number].code)
    return play(request, LevelGame(Slot.PRACTICE, activity, words.level_title(number), number))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_player(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "new_player.html")
    seats.leave(request)
    session.forget_player(request)
    return redirect("levels")


def _example(level: Level) -> Question:
    cards = level.cards(level.example)
    return cards[level.number % len(cards)]  # a mix of shapes down the page
