"""Amounts as people type them."""

import re

from puzzle.engine.amounts import Amount

AND = r"(?:\+|and\b|y\b|et\b|و)"  # between the whole and the fraction of a mixed number
FRACTION = re.compile(
    rf"(?P<minus>- ?)?(?:(?P<whole>[0-9]+)(?: ?{AND} ?| ))?(?P<top>[0-9]+) ?/ ?(?P<bottom>[0-9]+)"
)
NUMBER = re.compile(r"(?P<minus>- ?)?(?=[.0-9])(?P<whole>[0-9]*)(?:[.,](?P<decimals>[0-9]+))?")


def is_amount(text: str) -> bool:
    return bool(FRACTION.fullmatch(text) or NUMBER.fullmatch(text))


def read(text: str) -> Amount:
    """For simplified text that `is_amount`. The engine refuses one that is out of bounds."""
    if match := FRACTION.fullmatch(text):
        amount = Amount.fraction(int(match["whole"] or 0), int(match["top"]), int(match["bottom"]))
    elif match := NUMBER.fullmatch(text):
        amount = Amount.number(match["whole"], match["decimals"] or "")
    else:
        raise ValueError(text)
    return Amount(-amount.numerator, amount.denominator) if match["minus"] else amount
