import re
from collections.abc import Callable
from functools import cache
from math import ceil
from typing import ClassVar, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from puzzle import wording
from puzzle.drawing.figures import Figure
from puzzle.drawing.pictures import Picture
from puzzle.engine.amounts import MAX_DENOMINATOR, Amount, Scaling
from puzzle.engine.kinds.compare import MAX_AMOUNT, Argument, Compare, Error, Sign
from puzzle.engine.question import Work
from puzzle.engine.refusals import Reason, Refusal
from puzzle.engine.run import Feedback, Help
from puzzle.engine.shapes import Shape
from puzzle.reading import amounts, vocabulary
from puzzle.reading.cards import MAX_LINE_LENGTH, Typed, too_long
from puzzle.reading.characters import WORD, simplify

from .face import Button, Face, Step, picture_label

MOST_PARTS_RECUT = 48  # along a bar; more could not be counted
VERBS = pgettext_lazy("typed words", "compare")
BLANKS = "?؟_□▢☐⬜○◯…"  # what a worksheet leaves between the two amounts
SEPARATOR = re.compile(
    rf"[ |,]*(?P<blank>[{BLANKS}]+|\.{{2,}}|\bvs\b\.?|\( ?\))[ |,]*"
    r"|[ |,]*(?:\b(?:and|with|to|or|y|con|et|avec|a|مع)\b|و)[ |]*"
    r"|[ |]*[,|][ |]*"
    r"|(?P<space> )"
)
GIVES_THE_SIGN = re.compile("[0-9][ |]*[<>][ |]*[0-9]")
SIGN_NAMES = {
    Sign.LESS: gettext_lazy("less than"),
    Sign.EQUAL: gettext_lazy("equal to"),
    Sign.MORE: gettext_lazy("more than"),
}
HINTS = {
    Error.BIGGER_NUMBERS: gettext_lazy("Bigger numbers can mean smaller parts."),
    Error.SMALLER_BOTTOM: gettext_lazy("Look at how many parts each has, as well as their size."),
    Error.SAME_GAP: gettext_lazy("Are the missing parts the same size?"),
    Error.LONGER_DECIMAL: gettext_lazy("Start from the left, and compare place by place."),
}
GENERAL_HINTS = {
    Argument.SAME_SIZE_PARTS: gettext_lazy("The parts are the same size, so count them."),
    Argument.SAME_NUMBER_OF_PARTS: gettext_lazy("Which has the bigger parts?"),
    Argument.LANDMARK: gettext_lazy("Set each one beside a half, or a whole."),
    Argument.NEARER_TO_ONE: gettext_lazy("How much does each need to make a whole?"),
    Argument.RECUT: gettext_lazy("Try cutting both into parts of the same size."),
}


class Choice(NamedTuple):
    button: Button
    symbol: str
    name: str


class CompareFace(Face[Compare]):
    name = pgettext_lazy("kind of card", "Compare")
    typing_help = gettext_lazy("To ask which is bigger, type compare 2/3, 3/4.")
    examples = (gettext_lazy("compare 2/3, 3/4"),)
    misconceptions: ClassVar = {
        Error.BIGGER_NUMBERS: gettext_lazy("Thinks that bigger numbers make a bigger fraction"),
        Error.SMALLER_BOTTOM: gettext_lazy("Thinks that the smaller bottom number always wins"),
        Error.SAME_GAP: gettext_lazy("Takes the same gap between top and bottom as equal"),
        Error.LONGER_DECIMAL: gettext_lazy("Thinks that the longer decimal is bigger"),
    }
    columns: ClassVar = {
        "second_numerator": gettext_lazy("Second numerator"),
        "second_denominator": gettext_lazy("Second denominator"),
    }

    @staticmethod
    def read(line: Typed) -> Compare | str | None:
        """`compare 2/3, 3/4`, or `2/3 ? 3/4` with no verb."""
        text, has_verb = simplify(line.text, keep=f",<=>{BLANKS}").lstrip("| "), False
        while (word := WORD.match(text)) and word[0] in _verbs():
            text, has_verb = text[word.end() :].lstrip(":|, "), True
        text = text.rstrip(".|, ")
        if len(text) > MAX_LINE_LENGTH:  # with the marks that are kept here
            return too_long() if has_verb else None
        if GIVES_THE_SIGN.search(text):
            return _("The pupil chooses the sign. Put a question mark there, as in 2/3 ? 3/4.")
        pairs = _pairs(text, needs_a_blank=not has_verb)
        if len(pairs) == 1:
            return _card(*pairs.pop())
        if not has_verb and any("/" in left and "/" in right for left, right in _pairs(text)):
            return _("There is more than one fraction here. To compare them, type compare first.")
        if has_verb:
            return _("A compare card has two amounts. Write it as in compare 2/3, 3/4.")
        return None

    def typed(self) -> str:
        left, right = map(wording.typed, (self.card.left, self.card.right))
        return f"{vocabulary.first(VERBS)} {left}, {right}"

    def task(self) -> str:
        return _("Is %(left)s less than, equal to or more than %(right)s?") % self._sides(
            wording.spoken
        )

    def message(self, feedback: Feedback | None) -> str:
        match feedback:
            case Feedback.CORRECT:
                return _("Yes! That is the right sign.")
            case Feedback.WRONG:
                return _("Not that sign. Choose another and check again.")
            case Feedback.INCOMPLETE:
                return _("You have not chosen a sign yet. Choose one, then check.")
        return _("Tap a sign, then press Check.")

    def spoken_work(self) -> str:
        sentences = {
            Sign.LESS: _("%(left)s is less than %(right)s."),
            Sign.EQUAL: _("%(left)s is equal to %(right)s."),
            Sign.MORE: _("%(left)s is more than %(right)s."),
        }
        return sentences[self.sign()] % self._sides()

    def written_work(self) -> str:
        return str(SIGN_NAMES[self.sign()])

    def numbers(self) -> dict[str, int]:
        left, right = self.card.left, self.card.right
        return {
            "numerator": left.numerator,
            "denominator": left.denominator,
            "second_numerator": right.numerator,
            "second_denominator": right.denominator,
        }

    def question(self) -> str:
        return _("Is %(left)s less than, equal to or more than %(right)s?") % self._sides()

    def prompt(self) -> str:
        return _("Tap a sign.")

    def nudge(self) -> str:
        return _("Choose a sign first.")

    def finding(self) -> str:
        denials = {
            Sign.LESS: _("%(left)s is not less than %(right)s."),
            Sign.EQUAL: _("%(left)s is not equal to %(right)s."),
            Sign.MORE: _("%(left)s is not more than %(right)s."),
        }
        return denials[self.sign()] % self._sides()

    def hint(self) -> str:
        errors = judgement.errors if (judgement := self.card.judge(self.work)) else ()
        is_nothing_missing = errors == (Error.SAME_GAP,) and self.card.left.value >= 1
        if errors and not is_nothing_missing:
            return str(HINTS[Error(errors[0])])
        return str(GENERAL_HINTS[self.card.argument])

    def look_again(self) -> str:
        return _("See how far each one reaches.")

    def steps(self) -> list[Step]:
        recutting = self._recutting() if self.card.argument is Argument.RECUT else []
        answer = _("So %(statement)s") % {"statement": self.solved().spoken_work()}
        return [*recutting, Step(self._reason()), Step(answer)]

    def praise(self) -> str:
        return _("Yes! %(reason)s") % {"reason": self._reason()}

    def help_in_words(self) -> str:
        return (
            " ".join(picture.label for _side, picture in self.bars()) if self.shows_bars() else ""
        )

    def amounts(self) -> tuple[Amount, Amount]:
        return self.card.left, self.card.right

    def shows_bars(self) -> bool:
        return self.help not in (None, Help.HINT)

    def bars(self) -> list[tuple[Amount, Picture]]:
        """Both amounts on wholes of the same size, cut alike once that is the argument."""
        wholes = self._wholes()
        cuts = [scaling for scaling in self.card.in_common_parts if scaling.splits]
        made = cuts if self.help is Help.WHY_RIGHT else cuts[: self.step + 1]
        is_recut = self.card.argument is Argument.RECUT and self.is_frozen
        bars = []
        for side, scaling in zip(self.amounts(), self.card.in_common_parts, strict=True):
            is_cut = is_recut and scaling in made and self._can_draw(scaling)
            count, parts = scaling.after if is_cut else scaling.before
            figure = Figure(Shape.STRIP if wholes == 1 else Shape.LINE, parts, wholes, parts)
            bars.append((side, Picture(figure, parts, range(count), picture_label(count, parts))))
        return bars

    def pressed(self) -> Work:
        """While the card is worked through, her wrong sign gives way to the right one."""
        if self.help is not Help.WORKED:
            return self.work
        return () if self.has_more_steps() else self.card.solution

    def symbol_in_the_box(self) -> str:
        return "".join(Sign(button).symbol for button in self.pressed())

    def sign(self) -> Sign:
        return Sign(self.work[0])

    def is_right(self) -> bool:
        return self.work == self.card.solution

    def is_long(self) -> bool:
        """Too wide for a phone at full size."""
        return max(self.card.left.numerator, self.card.right.numerator) >= 1000

    def choices(self) -> list[Choice]:
        return [
            Choice(button, sign.symbol, str(SIGN_NAMES[sign]))
            for button, sign in zip(self.buttons(), Sign, strict=True)
        ]

    def _sides(self, say: Callable[[Amount], str] = wording.in_words) -> dict[str, str]:
        return {"left": say(self.card.left), "right": say(self.card.right)}

    def _reason(self) -> str:
        card = self.card
        if card.argument is Argument.SAME_NUMBER_OF_PARTS:
            return _("With the same number of parts, bigger parts make more.")
        if card.argument is Argument.NEARER_TO_ONE:
            return _("Smaller missing parts leave a smaller gap.")
        if card.argument is Argument.LANDMARK and (landmark := card.landmark):
            sentence = _("One is less than %(landmark)s, and the other is more.")
            return sentence % {"landmark": wording.in_words(landmark)}
        left, right = (scaling.after[0] for scaling in card.in_common_parts)
        sentence = _("In parts of the same size, one has %(left)s and the other has %(right)s.")
        return sentence % {"left": left, "right": right}

    def _wholes(self) -> int:
        return max(1, *(ceil(side.value) for side in self.amounts()))

    def _can_draw(self, scaling: Scaling) -> bool:
        return scaling.after[1] * self._wholes() <= MOST_PARTS_RECUT

    def _recutting(self) -> list[Step]:
        cut = _("Cut each part of %(amount)s into %(factor)s.")
        told = _("%(amount)s is the same as %(fraction)s.")
        steps = []
        for side, scaling in zip(self.amounts(), self.card.in_common_parts, strict=True):
            names = {"amount": wording.in_words(side), "fraction": wording.in_parts(*scaling.after)}
            sentence = cut if self._can_draw(scaling) else told
            if scaling.splits:
                steps.append(Step(sentence % {**names, "factor": scaling.factor}, scaling))
        return steps


@cache
def _verbs() -> set[str]:
    return vocabulary.in_every_language(VERBS)


def _pairs(text: str, *, needs_a_blank: bool = False) -> set[tuple[str, str]]:
    """Every way to read the text as two amounts. `1,5,2` has two, and so is refused."""
    if amounts.is_amount(text):  # 1,5 is one decimal
        return set()
    pairs = set()
    for gap in SEPARATOR.finditer(text):
        left, right = text[: gap.start()], text[gap.end() :]
        is_inside_a_mixed_number = gap["space"] and left.isdecimal()
        is_gap = gap["blank"] or not (needs_a_blank or is_inside_a_mixed_number)
        if is_gap and amounts.is_amount(left) and amounts.is_amount(right):
            pairs.add((left, right))
    return pairs


def _card(left: str, right: str) -> Compare | str:
    try:
        return Compare(amounts.read(left), amounts.read(right))
    except Refusal as refusal:
        problems = {
            Reason.DENOMINATOR_NOT_POSITIVE: _(
                "The bottom number cannot be zero or negative. Make it 1 or more."
            ),
            Reason.DENOMINATOR_TOO_LARGE: _(
                "Keep a bottom number to %(most)s or less, and a decimal to three places."
            )
            % {"most": MAX_DENOMINATOR},
            Reason.NEGATIVE_AMOUNT: _("An amount cannot be negative. Remove the minus sign."),
            Reason.CANNOT_BE_WRITTEN: _(
                "In a mixed number, the fraction is more than 0 and less than 1, as in 1 1/2."
            ),
            Reason.AMOUNT_TOO_LARGE: _("Keep both amounts to %(most)s or less.")
            % {"most": MAX_AMOUNT},
        }
        return problems[refusal.reason]


FACE = CompareFace
