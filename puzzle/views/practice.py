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
from puzzle.display.result import Result
from puzzle.engine.codes import read_activity
from puzzle.engine.level import Level
from puzzle.engine.levels import CHAPTERS, COURSE, LEVELS, chapter_of, next_after
from puzzle.engine.question import Question
from puzzle.engine.run import Run
from puzzle.kinds import face_of
from puzzle.play import Game, play
from puzzle.session import SavedRun, Slot


@dataclass(frozen=True)
class LevelGame(Game):
    level: Level

    starts_again_when_reopened = True

    def after_check(self, request: HttpRequest, checked: SavedRun, result: Run) -> None:
        session.save_stars(request, session.stars(request).after(self.level, result))

    def result(self, request: HttpRequest, run: Run) -> Result:
        chapter = words.CHAPTER_TITLES[chapter_of(self.level)]
        return Result(run, session.stars(request).prize(self.level), str(chapter))

    def onward(self) -> tuple[str, str]:
        if level := next_after(self.level):
            return _("Next level"), reverse("level", args=[level.number])
        return _("All levels"), reverse("levels")


@require_safe
@never_cache
def levels(request: HttpRequest) -> HttpResponse:
    stars, half_done = session.stars(request), session.half_done_rounds(request)
    tiles = {
        level.number: {
            "number": level.number,
            "idea": words.LEVEL_IDEAS[level.number],
            "example": face_of(_example(level)),
            "best": stars.best_in(level),
            "mastered": stars.has(level),
            "half_done": half_done.get(level.code),
        }
        for level in COURSE
    }
    chapters = [
        {
            "title": words.CHAPTER_TITLES[chapter],
            "is_finished": stars.has_chapter(chapter),
            "tiles": [tiles[number] for number in numbers],
        }
        for chapter, numbers in CHAPTERS.items()
    ]
    suggested = next((tile for tile in tiles.values() if not tile["mastered"]), None)
    return render(request, "levels.html", {"chapters": chapters, "suggested": suggested})


def level(request: HttpRequest, number: int) -> HttpResponse:
    if not (level := LEVELS.get(number)):
        raise Http404
    title = words.level_title(number)
    return play(request, LevelGame(Slot.PRACTICE, read_activity(level.code), title, level))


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
