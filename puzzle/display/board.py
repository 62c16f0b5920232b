"""Everything that the play templates show of a board."""

from functools import lru_cache
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from puzzle.engine.cards import Card
from puzzle.engine.codes import card_code
from puzzle.engine.run import TRIES_PER_CARD, Run
from puzzle.engine.shapes import Shape
from puzzle.session import Board

from . import words


def board_context(board: Board) -> dict[str, Any]:
    run, card = board.run, board.run.card
    checked = run.cards[run.verdict.position] if run.verdict else card
    limit = run.rules.mistake_limit
    return {
        "run": run,
        "card": card,
        "revision": board.revision,
        "phase": run.phase.value,
        "grid_key": f"{run.position}-{card_code(card)}",
        "wholes": _wholes(run),
        # As text: Django would localise each integer, at a tenth of the cost of a move.
        "count": str(len(run.shaded)),
        "shaded": f"{len(run.shaded)}/{card.parts}",
        "target": f"{card.numerator}/{card.denominator}",
        "score": str(run.score),
        "mistakes": str(run.mistakes),
        "grid_style": f"--columns:{card.columns};--rows:{card.rows}",
        "place": f"{run.position + 1}/{len(run.cards)}",
        "card_pips": _pips(run.won, len(run.cards)),
        "place_in_words": words.place(run),
        "mistakes_in_words": words.mistakes(run),
        "mistake_pips": _pips(run.mistakes, limit)
        if limit
        else _pips(len(run.signatures), TRIES_PER_CARD),
        "feedback": run.verdict.feedback.value if run.verdict else "",
        "message": words.message(run),
        "products": run.products,
        "products_caption": words.products_caption(run),
        "equation": _equation(run, checked),
        "announcement": words.announcement(run),
    }


def _pips(filled: int, total: int) -> SafeString:
    return mark_safe('<i class="on"></i>' * filled + "<i></i>" * (total - filled))


def _equation(run: Run, card: Card) -> tuple[str, str, str]:
    if run.verdict is None or (products := run.products) is None:
        return f"? × {card.denominator}", "", f"{card.numerator} × {card.parts}"
    return (
        f"{run.verdict.count} × {card.denominator} = {products.shaded}",
        "=" if products.equal else "≠",
        f"{card.numerator} × {card.parts} = {products.target}",
    )


def _wholes(run: Run) -> list[SafeString]:
    """Each whole's buttons. Template tags in every cell would be most of the cost of a move."""
    card = run.card
    is_line = card.shape is Shape.LINE
    pressed = {len(run.shaded) - 1} if is_line else run.shaded
    disabled = " disabled" if run.frozen else ""
    at_cursor = f"data-cursor{'' if run.frozen else ' autofocus'}"
    buttons = [
        f'<button {attributes} aria-pressed="{"true" if cell in pressed else "false"}" '
        f"{at_cursor if cell == run.cursor else 'tabindex=-1'}{disabled}></button>"
        for cell, attributes in enumerate(_cell_attributes(card, get_language()))
    ]
    size = card.cells if is_line else card.parts
    return [mark_safe("".join(buttons[at : at + size])) for at in range(0, card.cells, size)]


@lru_cache(maxsize=256)
def _cell_attributes(card: Card, language: str) -> list[SafeString]:
    return [
        format_html('name="move" value="{}" aria-label="{}"', cell, words.cell_name(card, cell))
        for cell in range(card.cells)
    ]
