from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from puzzle.engine.codes import CLASSIC
from puzzle.play import Game, play
from puzzle.session import Slot


def classic(request: HttpRequest) -> HttpResponse:
    return play(request, Game(Slot.CLASSIC, CLASSIC, _("Classic")))
