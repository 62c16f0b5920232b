"""The end of a round, which tells a clean one from a muddled one."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzle.engine.run import Run
from puzzle.engine.stars import FIRST_TRIES_TO_MASTER, Prize
from puzzle.kinds import face_of
from puzzle.kinds.face import Face


@dataclass(frozen=True)
class Result:
    run: Run
    prize: Prize | None = None  # only a level has one
    chapter: str = ""

    def is_clean(self) -> bool:
        return self.run.first_tries == len(self.run.cards)

    def grade(self) -> str:
        """Each has a grander picture and tune than the last: round, clean, star, chapter."""
        if self.prize in (Prize.STAR, Prize.CHAPTER):
            return self.prize.value
        return "clean" if self.is_clean() else "round"

    def wants_another_go(self) -> bool:
        return self.prize is Prize.NOT_YET

    def headline(self) -> str:
        return {
            "chapter": _("Chapter finished!"),
            "star": _("Level mastered!"),
            "clean": _("Perfect round!"),
            "round": _("Good work!"),
        }[self.grade()]

    def tally(self) -> str:
        sentence = ngettext(
            "%(count)s of %(total)s right at the first try.",
            "%(count)s of %(total)s right at the first try.",
            self.run.first_tries,
        )
        return sentence % {"count": self.run.first_tries, "total": len(self.run.cards)}

    def remark(self) -> str:
        match self.prize:
            case Prize.CHAPTER:
                return _("You have every star in “%(chapter)s”.") % {"chapter": self.chapter}
            case Prize.NOT_YET:
                return _("Get %(count)s to master this level.") % {"count": FIRST_TRIES_TO_MASTER}
            case Prize.KEPT:
                return _("You keep your star.")
        return "" if self.is_clean() else _("You kept going and solved them all.")

    def cards(self) -> list[tuple[Face[Any], bool]]:
        """Each with whether it was right at the first try."""
        run = self.run
        return [(face_of(card), run.is_on_first_try(at)) for at, card in enumerate(run.cards)]

    def speech(self) -> str:
        return f"{self.headline()} {self.tally()} {self.remark()}"
