"""The shape that is played on. Built here, since template tags in every cell would be most of
the cost of a move."""

from functools import lru_cache
from math import cos, pi, sin

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from puzzle.engine.cards import Card
from puzzle.engine.run import Run
from puzzle.engine.shapes import Shape

from . import words
from .pictures import slice_outline


def wholes(run: Run) -> list[SafeString]:
    """The buttons of each whole. A number line is drawn as one."""
    card = run.card
    pressed = {len(run.shaded) - 1} if card.shape is Shape.LINE else run.shaded
    disabled = " disabled" if run.frozen else ""
    at_cursor = "data-cursor" if run.frozen else "data-cursor autofocus"
    buttons = [
        f'<button {attributes} aria-pressed="{"true" if cell in pressed else "false"}" '
        f"{at_cursor if cell == run.cursor else 'tabindex=-1'}{disabled}></button>"
        for cell, attributes in enumerate(_attributes(card, get_language()))
    ]
    size = card.cells if card.shape is Shape.LINE else card.parts
    return [
        mark_safe("".join(buttons[first : first + size]) + _overlay(card))
        for first in range(0, card.cells, size)
    ]


def style(run: Run) -> str:
    card = run.card
    if card.shape is Shape.CIRCLE:
        # Every slice is this one wedge, turned, so the slices cannot differ.
        half = pi / card.parts
        smallest = 22 * (1 + 1 / sin(half)) * 2  # the circle whose slices hold a 44 px target
        return (
            f"--wedge:{100 * sin(half):.3f}%;--shoulder:{100 * (1 - cos(half)):.3f}%;"
            f"--smallest:{max(smallest, 136):.0f}px;--wholes:{card.wholes}"
        )
    if card.shape is Shape.LINE:
        return f"--columns:{card.cells};--filled:{len(run.shaded)}"
    return f"--columns:{card.columns};--rows:{card.rows};--wholes:{card.wholes}"


@lru_cache(maxsize=256)
def _attributes(card: Card, language: str) -> list[str]:
    return [
        format_html('name="move" value="{}" aria-label="{}"', cell, words.cell_name(card, cell))
        + _place(card, cell)
        for cell in range(card.cells)
    ]


def _place(card: Card, cell: int) -> str:
    whole, part = divmod(cell, card.parts)
    if card.shape is Shape.CIRCLE:
        return f' style="transform:rotate({360 * (part + 0.5) / card.parts:.5g}deg)"'
    if card.shape is Shape.LINE and part == card.parts - 1:
        return f' data-number="{whole + 1}"'
    return ""


def _overlay(card: Card) -> str:
    """A circle's cuts: a clipped button cannot draw its own edges."""
    if card.shape is not Shape.CIRCLE:
        return ""
    cuts = "".join(
        slice_outline(at / card.parts, (at + 1) / card.parts) for at in range(card.parts)
    )
    return f'<svg viewBox="0 0 100 100" aria-hidden="true"><path d="{cuts}"/></svg>'
