from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from puzzle.engine.decks import CLASSIC_DECK
from puzzle.engine.rules import CLASSIC_RULES
from puzzle.session import Slot

from .play import Game, play


def classic(request: HttpRequest) -> HttpResponse:
    return play(request, Game(Slot.CLASSIC, "classic", _("Classic"), CLASSIC_DECK, CLASSIC_RULES))
