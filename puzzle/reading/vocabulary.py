"""The words that may stand in a teacher’s list. Those of every language are always understood."""

from enum import IntEnum
from functools import cache

from django.conf import settings
from django.utils import translation
from django.utils.translation import pgettext_lazy

from puzzle.engine.shapes import Shape

from .characters import simplify


class NamePart(IntEnum):
    WHOLE = 0
    FIRST = 1
    LAST = 2


# Each is a list of single words, and the game prints the first.
SHAPE_WORDS = {
    Shape.GRID: pgettext_lazy("typed words", "grid grids rectangle rectangles"),
    Shape.STRIP: pgettext_lazy("typed words", "strip strips bar bars"),
    Shape.CIRCLE: pgettext_lazy("typed words", "circle circles pie pies"),
    Shape.LINE: pgettext_lazy("typed words", "line lines numberline"),
}
LINKING_WORDS = pgettext_lazy(
    "typed words", "of on in out a and parts part cells pieces slices squares steps number"
)
HEADING_WORDS = pgettext_lazy(
    "typed words", "fraction fractions target targets card cards shape parts cells"
)

NAME_HEADINGS = {
    NamePart.WHOLE: pgettext_lazy(
        "typed words",
        "name names full pupil pupils student students child children learner of legal preferred",
    ),
    NamePart.FIRST: pgettext_lazy("typed words", "first firstname forename given"),
    NamePart.LAST: pgettext_lazy("typed words", "last lastname surname family"),
}


def first(words: object) -> str:
    return str(words).split()[0]


@cache
def name_headings() -> dict[str, NamePart]:
    return {
        word: part for part, words in NAME_HEADINGS.items() for word in in_every_language(words)
    }


@cache
def shapes() -> dict[str, Shape]:
    return {
        word: shape for shape, words in SHAPE_WORDS.items() for word in in_every_language(words)
    }


@cache
def links() -> set[str]:
    return in_every_language(LINKING_WORDS)


@cache
def headings() -> set[str]:
    return in_every_language(HEADING_WORDS)


def in_every_language(words: object) -> set[str]:
    found = set()
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            found.update(simplify(str(words)).split())
    return found
