"""The list of kinds. A new one goes at the end, which keeps the order of the CSV's columns."""

from ..question import Question
from .compare import Compare
from .shade import Shade

KINDS: tuple[type[Question], ...] = (Shade, Compare)
