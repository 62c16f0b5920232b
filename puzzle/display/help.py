"""The help that teaching rules give: hints, pictures side by side, and worked steps."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzle.engine import teaching
from puzzle.engine.cards import Card
from puzzle.engine.run import Run
from puzzle.engine.teaching import Error, Help, Scaling

from . import pictures, words

# No hint holds a number, in digits or in words, so none can give the count away.
HINTS = {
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


@dataclass(frozen=True)
class Figure:
    caption: str
    top: int
    bottom: int
    picture: str


@dataclass(frozen=True)
class Step:
    text: str
    scaling: Scaling | None = None


@dataclass(frozen=True)
class Panel:
    kind: Help
    title: str
    steps: list[Step]
    figures: list[Figure] = field(default_factory=list)

    @property
    def spoken(self) -> str:
        return " ".join([self.title, *(step.text for step in self.steps)])


def panel(run: Run) -> Panel | None:
    card = run.card
    match kind := teaching.help_for(run):
        case None:
            return None
        case Help.WHY_RIGHT:
            figures = _figures(card, _("Yours"), card.answer, outlined=True)
            return Panel(kind, _("Right! They are the same size."), _steps(card), figures)
        case Help.WORKED:
            last = _("So the answer is %(fraction)s. Now try a new card.")
            steps = [*_steps(card), Step(last % {"fraction": f"{card.answer}/{card.parts}"})]
            figures = _figures(card, _("Answer"), card.answer, outlined=True)
            return Panel(kind, _("Let’s work it out together."), steps, figures)

    count = len(run.signatures[-1])
    products = card.products(count)
    title = (
        _("%(fraction)s is too much.")
        if products.shaded > products.target
        else _("%(fraction)s is too little.")
    )
    title %= {"fraction": f"{count}/{card.parts}"}
    hint = Step(str(HINTS[teaching.likely_error(card, count)]))
    if kind is Help.HINT:
        return Panel(kind, title, [hint])
    compare = Step(_("Compare your try with the target, on wholes of the same size."))
    return Panel(kind, title, [hint, compare], _figures(card, _("Your try"), count, outlined=False))


def _figures(card: Card, caption: str, count: int, *, outlined: bool) -> list[Figure]:
    def figure(caption: str, top: int, bottom: int) -> Figure:
        label, groups = words.picture(top, bottom), teaching.groups(card)
        picture = pictures.amount(card, top, bottom, groups, outlined=outlined, label=label)
        return Figure(caption, top, bottom, picture)

    return [
        figure(caption, count, card.parts),
        figure(_("Target"), card.numerator, card.denominator),
    ]


def _steps(card: Card) -> list[Step]:
    steps = [Step(_describe(scaling), scaling) for scaling in teaching.scalings(card)] or [
        Step(
            _(
                "The bottom number counts the parts in a whole. The top number counts the shaded parts."
            )
        )
    ]
    whole, top, bottom = card.written
    if not whole:
        return steps
    sentence = _("Count the wholes in parts too: %(whole)s and %(rest)s make %(fraction)s.")
    numbers = {"whole": whole, "rest": f"{top}/{bottom}", "fraction": f"{card.numerator}/{bottom}"}
    return [Step(sentence % numbers), *steps]


def _describe(scaling: Scaling) -> str:
    if scaling.splits:
        sentence = _("Cut each part into %(factor)s, and %(before)s becomes %(after)s.")
    else:
        sentence = _("Join the parts in groups of %(factor)s, and %(before)s becomes %(after)s.")
    before, after = ("{}/{}".format(*fraction) for fraction in (scaling.before, scaling.after))
    return sentence % {"factor": scaling.factor, "before": before, "after": after}
