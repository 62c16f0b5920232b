import re
from functools import cache
from math import ceil
from typing import ClassVar, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from puzzle.drawing.figures import Figure
from puzzle.drawing.pictures import Picture
from puzzle.engine.amounts import MAX_DENOMINATOR, Amount, Form
from puzzle.engine.kinds.compare import MAX_AMOUNT, Argument, Compare, Error, Sign
from puzzle.engine.refusals import Reason, Refusal
from puzzle.engine.run import Feedback, Help
from puzzle.engine.shapes import Shape
from puzzle.reading import amounts, vocabulary
from puzzle.reading.cards import MAX_LINE_LENGTH, Typed, too_long
from puzzle.reading.characters import WORD, simplify

from .face import Button, Exhibit, Face, Step, picture_label, scaling_step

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


class Choice(NamedTuple):
    button: Button
    symbol: str
    name: str


class CompareFace(Face[Compare]):
    name = pgettext_lazy("kind of card", "Compare")
    typing_help = gettext_lazy("To ask which is bigger, type compare 2/3, 3/4.")
    examples = (gettext_lazy("compare 2/3, 3/4"),)
    hints: ClassVar = {
        Error.BIGGER_NUMBERS: gettext_lazy(
            "Bigger numbers do not always make a bigger amount. How big is each part?"
        ),
        Error.SMALLER_BOTTOM: gettext_lazy(
            "You looked at the size of the parts. Now look at how many parts each has."
        ),
        Error.SAME_GAP: gettext_lazy(
            "Both are the same number of parts from a whole. Are those parts the same size?"
        ),
        Error.LONGER_DECIMAL: gettext_lazy(
            "More digits do not always make a bigger amount. Look at each place, from the left."
        ),
        None: gettext_lazy("Picture both on the same whole. How far does each of them reach?"),
    }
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
        if has_verb:
            return _("A compare card has two amounts. Write it as in compare 2/3, 3/4.")
        return None

    def typed(self) -> str:
        left, right = map(amounts.typed, (self.card.left, self.card.right))
        return f"{vocabulary.first(VERBS)} {left}, {right}"

    def task(self) -> str:
        return _("Is %(left)s less than, equal to or more than %(right)s?") % self._sides()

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
        return _statement(self.card.left, self.sign(), self.card.right)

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

    def finding(self) -> str:
        if self.is_right():
            return _("Right! %(statement)s") % {"statement": self.spoken_work()}
        denials = {
            Sign.LESS: _("%(left)s is not less than %(right)s."),
            Sign.EQUAL: _("%(left)s is not equal to %(right)s."),
            Sign.MORE: _("%(left)s is not more than %(right)s."),
        }
        return denials[self.sign()] % self._sides()

    def steps(self) -> list[Step]:
        card = self.card
        if card.argument is Argument.SAME_NUMBER_OF_PARTS:
            return [Step(_("Both have the same number of parts, so the bigger parts make more."))]
        if card.argument is Argument.NEARER_TO_ONE:
            sentence = _(
                "Both are the same number of parts short of a whole. Smaller parts leave a smaller gap."
            )
            return [Step(sentence)]
        if card.argument is Argument.LANDMARK and (landmark := card.landmark):
            signs = [Sign.LESS, Sign.MORE][:: 1 if card.left.value < landmark.value else -1]
            sides = zip((card.left, card.right), signs, strict=True)
            return [Step(_statement(side, sign, landmark)) for side, sign in sides]
        return self._recutting()

    def conclusion(self) -> str:
        return _("So %(statement)s Now try a new card.") % {"statement": self.spoken_work()}

    def exhibits(self, help: Help = Help.COMPARISON) -> list[Exhibit]:
        sides = self.card.left, self.card.right
        wholes = max(1, *(ceil(side.value) for side in sides))
        exhibits = []
        for side in sides:
            count, parts = side.numerator, side.denominator
            figure = Figure(Shape.STRIP if wholes == 1 else Shape.LINE, parts, wholes, parts)
            picture = Picture(figure, parts, range(count), picture_label(count, parts))
            exhibits.append(Exhibit("", side, picture))
        return exhibits

    def look_again(self) -> str:
        return _("Look at both, on wholes of the same size.")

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

    def _sides(self) -> dict[str, str]:
        return {"left": amounts.spoken(self.card.left), "right": amounts.spoken(self.card.right)}

    def _recutting(self) -> list[Step]:
        sides = self.card.left, self.card.right
        if all(side.form is Form.WHOLE for side in sides):
            return [Step(_("Both are whole numbers, so count the wholes."))]
        steps = []
        for side, scaling in zip(sides, self.card.in_common_parts, strict=True):
            is_whole = side.form is Form.WHOLE
            if side.form is not Form.FRACTION:
                fraction = "{}/{}".format(*scaling.after if is_whole else scaling.before)
                sentence = _("%(amount)s is the same as %(fraction)s.")
                steps.append(
                    Step(sentence % {"amount": amounts.spoken(side), "fraction": fraction})
                )
            if scaling.splits and not is_whole:
                steps.append(scaling_step(scaling))
        return [*steps, Step(_("The parts are the same size, so count them."))]


def _statement(left: Amount, sign: Sign, right: Amount) -> str:
    sentences = {
        Sign.LESS: _("%(left)s is less than %(right)s."),
        Sign.EQUAL: _("%(left)s is equal to %(right)s."),
        Sign.MORE: _("%(left)s is more than %(right)s."),
    }
    return sentences[sign] % {"left": amounts.spoken(left), "right": amounts.spoken(right)}


@cache
def _verbs() -> set[str]:
    return vocabulary.in_every_language(VERBS)


def _pairs(text: str, *, needs_a_blank: bool) -> set[tuple[str, str]]:
    """Every way to read the text as two amounts. `1,5,2` has two, and so is refused."""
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
