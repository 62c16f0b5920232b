"""Activities in words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzle.engine.codes import CLASSIC
from puzzle.engine.levels import LEVELS

CHAPTER_TITLES = {
    "parts": gettext_lazy("Parts of a whole"),
    "equal": gettext_lazy("Equal fractions"),
    "tenths": gettext_lazy("Tenths and hundredths"),
}
LEVEL_IDEAS = {
    1: gettext_lazy("One part"),
    2: gettext_lazy("Several parts"),
    3: gettext_lazy("Split one part"),
    4: gettext_lazy("Split several parts"),
    5: gettext_lazy("Join parts"),
    6: gettext_lazy("Number lines"),
    7: gettext_lazy("More splitting"),
    8: gettext_lazy("More joining"),
    9: gettext_lazy("Two steps"),
    10: gettext_lazy("More than a whole"),
    11: gettext_lazy("Tenths and hundredths"),
    12: gettext_lazy("Big grids"),
}


def level_title(number: int) -> str:
    return _("Level %(number)s: %(idea)s") % {"number": number, "idea": LEVEL_IDEAS[number]}


def built_in_activities() -> dict[str, str]:
    levels = {level.code: level_title(number) for number, level in LEVELS.items()}
    return {CLASSIC.code: _("Classic"), **levels}


def activity_title(code: str, deck_title: str = "") -> str:
    return deck_title or built_in_activities().get(code) or _("Fraction cards")
