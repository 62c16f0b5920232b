"""A face is a card with some work on it, as pages show it and screen readers say it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, Self, TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzle.drawing.pictures import Picture
from puzzle.engine.amounts import Amount, Scaling
from puzzle.engine.question import Question, Work
from puzzle.engine.run import Feedback, Help
from puzzle.reading.cards import Typed

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Text
else:
    Text = str

Card = TypeVar("Card", bound=Question, covariant=True)


class Button(NamedTuple):
    number: int
    is_pressed: bool
    is_at_cursor: bool
    is_frozen: bool


class Step(NamedTuple):
    """One sentence of help, with its × or ÷ worked out beside it."""

    text: str
    scaling: Scaling | None = None


class Exhibit(NamedTuple):
    """One of the pictures that help sets side by side."""

    caption: str
    amount: Amount
    picture: Picture


@dataclass(frozen=True)
class Face(ABC, Generic[Card]):
    card: Card
    work: Work = ()
    cursor: int = 0
    is_frozen: bool = False

    name: ClassVar[Text]
    typing_help: ClassVar[Text]  # for the deck maker
    examples: ClassVar[Sequence[Text]]
    check_label: ClassVar[Text] = gettext_lazy("Check")
    blank_label: ClassVar[Text] = gettext_lazy("No answer")
    hints: ClassVar[Mapping[str | None, Text]]  # by error; None when no one error is likely
    misconceptions: ClassVar[Mapping[str, Text]]  # by error, for the teacher
    columns: ClassVar[Mapping[str, Text]] = {}  # what this kind adds at the end of the CSV

    @staticmethod
    @abstractmethod
    def read(line: Typed) -> Question | str | None:
        """The card on a teacher's line, or what is wrong with it, or None for another kind's."""

    @abstractmethod
    def typed(self) -> str:
        """The card as a line that `read` understands."""

    @abstractmethod
    def task(self) -> str:
        """The question, with all that a sighted pupil takes from its picture."""

    @abstractmethod
    def message(self, feedback: Feedback | None) -> str:
        """What to do, or what a check found. A repeated mistake has one message for all kinds."""

    @abstractmethod
    def spoken_work(self) -> str:
        """What is read out after a press."""

    @abstractmethod
    def written_work(self) -> str:
        """The answer for a spreadsheet, in a form that none takes for a date or a formula."""

    @abstractmethod
    def numbers(self) -> Mapping[str, int]:
        """The card's integers, by CSV column."""

    @abstractmethod
    def finding(self) -> str:
        """Heads the help on checked work, right or wrong, without giving the answer away."""

    @abstractmethod
    def steps(self) -> list[Step]:
        """Why the solution is right."""

    @abstractmethod
    def conclusion(self) -> str:
        """The last of the worked steps."""

    @abstractmethod
    def exhibits(self, help: Help) -> Sequence[Exhibit]:
        """The amounts at stake, on wholes of the same size."""

    @abstractmethod
    def look_again(self) -> str:
        """Points a pupil who has missed twice to those pictures."""

    def spoken_products(self, caption: str) -> str:
        return ""

    def pressed(self) -> Collection[int]:
        return self.work

    def buttons(self) -> list[Button]:
        pressed = self.pressed()
        return [
            Button(number, number in pressed, number == self.cursor, self.is_frozen)
            for number in range(self.card.buttons)
        ]

    def solved(self) -> Self:
        return replace(self, work=self.card.solution)


def scaling_step(scaling: Scaling) -> Step:
    if scaling.splits:
        sentence = _("Cut each part into %(factor)s, and %(before)s becomes %(after)s.")
    else:
        sentence = _("Join the parts in groups of %(factor)s, and %(before)s becomes %(after)s.")
    before, after = ("{}/{}".format(*fraction) for fraction in (scaling.before, scaling.after))
    return Step(sentence % {"factor": scaling.factor, "before": before, "after": after}, scaling)


def picture_label(count: int, parts: int) -> str:
    sentence = _("Equal parts in one whole: %(parts)s. Shaded parts: %(count)s.")
    return sentence % {"parts": parts, "count": count}
