from collections.abc import Collection
from typing import ClassVar, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from puzzle.drawing.figures import Figure, turn
from puzzle.drawing.pictures import Picture
from puzzle.engine.amounts import Amount, Form
from puzzle.engine.kinds.shade import Error, Shade
from puzzle.engine.products import Products
from puzzle.engine.run import Feedback, Help
from puzzle.engine.shapes import Shape
from puzzle.reading import amounts, shade, vocabulary

from .face import Button, Exhibit, Face, Step, picture_label, scaling_step


class Cell(NamedTuple):
    card: Shade
    button: Button

    def name(self) -> str:
        card, number = self.card, self.button.number
        whole, part = divmod(number, card.parts)
        row, column = divmod(part, card.columns)
        if card.shape is Shape.LINE:
            return _("Point %(number)s of %(total)s") % {"number": number + 1, "total": card.cells}
        if card.rows > 1:
            name = _("Row %(row)s, column %(column)s") % {"row": row + 1, "column": column + 1}
        else:
            name = _("Part %(number)s of %(total)s") % {"number": part + 1, "total": card.parts}
        if card.wholes > 1:
            return _("Whole %(number)s: %(part)s") % {"number": whole + 1, "part": name}
        return name

    def turn(self) -> str:
        return turn(self.button.number, self.card.parts) if self.card.shape is Shape.CIRCLE else ""

    def whole_number(self) -> int | None:
        """What stands under this point of a line."""
        wholes, rest = divmod(self.button.number + 1, self.card.parts)
        return wholes if self.card.shape is Shape.LINE and not rest else None


class ShadeFace(Face[Shade]):
    name = pgettext_lazy("kind of card", "Shade")
    typing_help = gettext_lazy(
        "To shade, type 3/4 of 8. To choose the shape, add grid, strip, circle or line."
    )
    examples = (
        gettext_lazy("3/4 of 8"),
        gettext_lazy("2/3 of 6 circle"),
        gettext_lazy("1 1/2 of 4 line"),
    )
    check_label = gettext_lazy("Check shape")
    blank_label = gettext_lazy("Nothing shaded")
    # No hint holds a number, in digits or in words, so none can give the count away.
    hints: ClassVar = {
        Error.COPIED_TOP: gettext_lazy(
            "Look at the size of the parts. Are these parts as big as the target’s parts?"
        ),
        Error.KEPT_THE_GAP: gettext_lazy(
            "Look at the space you left empty. Would the target leave a space of that size?"
        ),
        Error.ONE_GROUP: gettext_lazy(
            "You made a good group. How many groups does the top number ask for?"
        ),
        Error.COPIED_BOTTOM: gettext_lazy(
            "Which number tells how many groups make the whole? Which tells how many to shade?"
        ),
        Error.COMPLEMENT: gettext_lazy("Does the fraction name the shaded part or the empty part?"),
        Error.WHOLE: gettext_lazy("You shaded a whole. Is the target exactly a whole?"),
        Error.DOUBLED: gettext_lazy(
            "Doubling does not always work. How many small parts make a big part this time?"
        ),
        Error.SLIP: gettext_lazy("You are very close. Count again, group by group."),
        None: gettext_lazy(
            "First share the whole into equal groups. Then see how many groups the target needs."
        ),
    }
    misconceptions: ClassVar = {
        Error.COPIED_TOP: gettext_lazy("Copies the top number, whatever the size of the parts"),
        Error.KEPT_THE_GAP: gettext_lazy("Adds the same to the top and the bottom"),
        Error.ONE_GROUP: gettext_lazy("Stops after one group"),
        Error.COPIED_BOTTOM: gettext_lazy("Swaps the roles of the top and bottom numbers"),
        Error.COMPLEMENT: gettext_lazy("Shades what should stay empty"),
        Error.WHOLE: gettext_lazy("Shades the whole"),
        Error.DOUBLED: gettext_lazy("Always doubles the top number"),
        Error.SLIP: gettext_lazy("Miscounts by one"),
    }

    read = staticmethod(shade.read)

    def typed(self) -> str:
        link = vocabulary.first(vocabulary.LINKING_WORDS)
        shape = vocabulary.first(vocabulary.SHAPE_WORDS[self.card.shape])
        return f"{amounts.typed(self.card.target)} {link} {self.card.parts} {shape}"

    def task(self) -> str:
        if self.card.shape is Shape.LINE:
            sentence = _("Find %(target)s on the line. Steps in one whole: %(parts)s.")
        else:
            sentence = _("Shade %(target)s. Equal parts in one whole: %(parts)s.")
        return sentence % {"target": amounts.spoken(self.card.target), "parts": self.card.parts}

    def message(self, feedback: Feedback | None) -> str:
        match feedback:
            case Feedback.CORRECT:
                return _("Yes! The fractions match.")
            case Feedback.WRONG:
                return _("Not a match yet. Change your shading and check again.")
            case Feedback.INCOMPLETE:
                return _("Nothing is shaded yet. Shade some parts, then check.")
        if self.card.shape is Shape.LINE:
            return _("Tap a point on the line, then press Check shape.")
        return _("Tap parts to shade them, then press Check shape.")

    def spoken_work(self) -> str:
        return _("Shaded: %(fraction)s.") % {"fraction": self.shaded().written()}

    def spoken_products(self, caption: str) -> str:
        products = self.products()
        if products.equal:
            sentence = _("%(caption)s: %(left)s equals %(right)s.")
        else:
            sentence = _("%(caption)s: %(left)s does not equal %(right)s.")
        return sentence % {"caption": caption, "left": products.shaded, "right": products.target}

    def written_work(self) -> str:
        return _("%(number)s of %(total)s") % {"number": len(self.work), "total": self.card.parts}

    def numbers(self) -> dict[str, int]:
        top, bottom, parts = self.card.problem
        return {"numerator": top, "denominator": bottom, "parts": parts, "shaded": len(self.work)}

    def finding(self) -> str:
        products = self.products()
        if products.equal:
            return _("Right! They are the same size.")
        if products.shaded > products.target:
            return _("%(fraction)s is too much.") % {"fraction": self.shaded().written()}
        return _("%(fraction)s is too little.") % {"fraction": self.shaded().written()}

    def steps(self) -> list[Step]:
        same_parts = _(
            "The bottom number counts the parts in a whole. The top number counts the shaded parts."
        )
        steps = [*map(scaling_step, self.card.scalings)] or [Step(same_parts)]
        target = self.card.target
        if target.form is not Form.MIXED:
            return steps
        sentence = _("Count the wholes in parts too: %(whole)s and %(rest)s make %(fraction)s.")
        rest, fraction = (f"{top}/{target.denominator}" for top in (target.rest, target.numerator))
        return [
            Step(sentence % {"whole": target.whole, "rest": rest, "fraction": fraction}),
            *steps,
        ]

    def conclusion(self) -> str:
        sentence = _("So the answer is %(fraction)s. Now try a new card.")
        return sentence % {"fraction": self.solved().shaded().written()}

    def exhibits(self, help: Help) -> list[Exhibit]:
        caption = {Help.WHY_RIGHT: _("Yours"), Help.WORKED: _("Answer")}.get(help, _("Your try"))
        target = Amount(self.card.numerator, self.card.denominator)
        is_outlined = help is not Help.COMPARISON
        return [
            Exhibit(caption, self.shaded(), self._grouped(self.shaded(), is_outlined)),
            Exhibit(_("Target"), target, self._grouped(target, is_outlined)),
        ]

    def look_again(self) -> str:
        return _("Compare your try with the target, on wholes of the same size.")

    def pressed(self) -> Collection[int]:
        return self.work[-1:] if self.card.shape is Shape.LINE else self.work

    def shaded(self) -> Amount:
        return Amount(len(self.work), self.card.parts)

    def products(self) -> Products:
        return self.card.products(len(self.work))

    def figure(self) -> Figure:
        return Figure(self.card.shape, self.card.parts, self.card.wholes, self.card.columns)

    def style(self) -> str:
        """A line is filled from 0 as one bar, and not cell by cell."""
        filled = f";--filled:{len(self.work)}" if self.card.shape is Shape.LINE else ""
        return self.figure().measures + filled

    def wholes(self) -> list[list[Cell]]:
        """A number line is drawn as one."""
        cells = [Cell(self.card, button) for button in self.buttons()]
        size = self.card.cells if self.card.shape is Shape.LINE else self.card.parts
        return [cells[first : first + size] for first in range(0, len(cells), size)]

    def picture(self) -> Picture:
        """The card as the pupil left it."""
        label = picture_label(len(self.work), self.card.parts) if self.work else self.task()
        return Picture(self.figure(), self.card.parts, self.work, label)

    def tidy_picture(self) -> Picture:
        return self._grouped(self.shaded(), is_outlined=False)

    def _grouped(self, amount: Amount, is_outlined: bool) -> Picture:
        count, pieces = amount.numerator, amount.denominator
        label = picture_label(count, pieces)
        return Picture(self.figure(), pieces, range(count), label, self.card.groups, is_outlined)


FACE = ShadeFace
