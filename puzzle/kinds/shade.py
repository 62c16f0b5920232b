from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import ClassVar, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from puzzle import wording
from puzzle.drawing.figures import Figure, turn
from puzzle.drawing.overlays import Layer, Overlay
from puzzle.drawing.pictures import Picture
from puzzle.engine.amounts import Amount
from puzzle.engine.kinds.shade import Error, Shade
from puzzle.engine.products import Products
from puzzle.engine.run import Feedback
from puzzle.engine.shapes import Shape
from puzzle.reading import shade, vocabulary

from . import shade_help
from .face import Button, Face, Step, picture_label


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
    misconceptions: ClassVar = {
        Error.FORGOT_THE_WHOLE: gettext_lazy("Forgets the whole, and shades only the rest"),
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
        return f"{wording.typed(self.card.target)} {link} {self.card.parts} {shape}"

    def task(self) -> str:
        if self.card.shape is Shape.LINE:
            sentence = _("Find %(target)s on the line. Steps in one whole: %(parts)s.")
        else:
            sentence = _("Shade %(target)s. Equal parts in one whole: %(parts)s.")
        return sentence % {"target": wording.spoken(self.card.target), "parts": self.card.parts}

    def message(self, feedback: Feedback | None) -> str:
        match feedback:
            case Feedback.CORRECT:
                return _("Yes! The fractions match.")
            case Feedback.WRONG:
                return _("Not a match yet. Change your shading and check again.")
            case Feedback.INCOMPLETE if self.card.shape is not Shape.LINE:
                return _("Nothing is shaded yet. Shade some parts, then check.")
            case Feedback.INCOMPLETE:
                return self.nudge()
        if self.card.shape is Shape.LINE:
            return _("Tap a point or press Space on it, then press Check shape.")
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

    def fields(self) -> dict[str, str]:
        target = Amount(self.card.numerator, self.card.denominator)
        return {"shaded": self.shaded().written(), "target": target.written()}

    def written_work(self) -> str:
        return _("%(number)s of %(total)s") % {"number": len(self.work), "total": self.card.parts}

    def numbers(self) -> dict[str, int]:
        top, bottom, parts = self.card.problem
        return {"numerator": top, "denominator": bottom, "parts": parts, "shaded": len(self.work)}

    def question(self) -> str:
        sentence = (
            _("Find %(target)s.") if self.card.shape is Shape.LINE else _("Shade %(target)s.")
        )
        return sentence % {"target": wording.in_words(self.card.target)}

    def prompt(self) -> str:
        if self.card.shape is Shape.LINE:
            return _("Tap a point, or press Space on it.")
        return _("Tap parts to shade them.")

    def nudge(self) -> str:
        if self.card.shape is Shape.LINE:
            return _("First tap a point, or press Space on it.")
        return _("Shade some parts first.")

    def direction(self) -> str:
        is_over = self.products().shaded > self.products().target
        if self.card.shape is Shape.LINE:
            return _("too far") if is_over else _("not far enough")
        return _("too much") if is_over else _("too little")

    def finding(self) -> str:
        return f"{wording.in_words(self.shaded())}: {self.direction()}."

    def hint(self) -> str:
        return shade_help.hint(self.card, self.work, self.figure())

    def look_again(self) -> str:
        if self.card.shape is Shape.LINE:
            sentence = _("The outline shows how far %(target)s goes.")
        else:
            sentence = _("The outline shows the size of %(target)s.")
        return sentence % {"target": wording.in_words(self.card.target)}

    def steps(self) -> Sequence[Step]:
        return [scene.step for scene in shade_help.scenes(self.card)]

    def praise(self) -> str:
        yours, target = map(wording.in_words, (self.shaded(), self.card.target))
        if yours == target:
            return _("Yes! That is %(target)s.") % {"target": target}
        return _("Yes! %(yours)s is the same as %(target)s.") % {"yours": yours, "target": target}

    def overlay(self) -> Overlay | None:
        if self.help is None:
            return None
        return shade_help.overlay(self.card, self.work, self.figure(), self.help, self.step)

    def help_in_words(self) -> str:
        return overlay.label if (overlay := self.overlay()) else ""

    def amounts(self) -> Sequence[Amount]:
        return self.card.target, self.shaded()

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

    def wholes(self) -> list[tuple[list[Cell], Overlay | None, Layer | None]]:
        """The cells of each, and the help that lies over them. A number line is drawn as one."""
        cells = [Cell(self.card, button) for button in self.buttons()]
        size = self.card.cells if self.card.shape is Shape.LINE else self.card.parts
        wholes = [cells[first : first + size] for first in range(0, len(cells), size)]
        overlay = self.overlay()
        layers = overlay.layers if overlay else []
        return [(whole, overlay, layer) for whole, layer in zip_longest(wholes, layers)]

    def picture(self) -> Picture:
        """The card as the pupil left it."""
        label = picture_label(len(self.work), self.card.parts) if self.work else self.task()
        return Picture(self.figure(), self.card.parts, self.work, label)

    def tidy_picture(self) -> Picture:
        """The same amount, filled group by group."""
        count, parts = len(self.work), self.card.parts
        label = picture_label(count, parts)
        return Picture(self.figure(), parts, range(count), label, self.card.groups)


FACE = ShadeFace
