"""Fractions, amounts and pictures, each with its markup in templates/maths/."""

import re

from django import template

from puzzle import wording
from puzzle.drawing.pictures import Picture
from puzzle.engine.amounts import Amount, Scaling

COUNT_AND_WORD = re.compile(r"(\d+ [^\W\d]+)")

register = template.Library()
register.filter("in_words", wording.in_words)


@register.inclusion_tag("maths/fraction.html")
def fraction(top: int, bottom: int) -> dict[str, int]:
    return {"top": top, "bottom": bottom}


@register.inclusion_tag("maths/amount.html")
def amount(amount: Amount) -> dict[str, object]:
    return {"amount": amount, "typed": wording.typed(amount), "gap": wording.mixed_number_gap()}


@register.inclusion_tag("maths/scaling.html")
def scaling(scaling: Scaling) -> dict[str, object]:
    return {"scaling": scaling, "sign": "×" if scaling.splits else "÷"}


@register.inclusion_tag("maths/picture.html")
def picture(picture: Picture) -> dict[str, Picture]:
    return {"picture": picture}


@register.filter
def around_counts(sentence: str) -> list[tuple[str, str]]:
    """Pairs of plain text and a count such as "2 thirds", which no line's end should part."""
    pieces = COUNT_AND_WORD.split(sentence)
    return list(zip(pieces[::2], [*pieces[1::2], ""], strict=True))
