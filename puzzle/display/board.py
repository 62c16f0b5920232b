"""Everything that the play templates show of a board."""

from typing import Any

from django.utils.safestring import SafeString, mark_safe

from puzzle.engine.cards import Card
from puzzle.engine.codes import card_code
from puzzle.engine.run import TRIES_PER_CARD, Run
from puzzle.session import Board

from . import cells, help, words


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
        "wholes": cells.wholes(run),
        # As text: Django would localise each integer, at a tenth of the cost of a move.
        "count": str(len(run.shaded)),
        "shaded": f"{len(run.shaded)}/{card.parts}",
        "target": f"{card.numerator}/{card.denominator}",
        "score": str(run.score),
        "mistakes": str(run.mistakes),
        "grid_style": cells.style(run),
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


def help_context(run: Run, *, for_a_star: bool) -> dict[str, Any]:
    """What only a check or a new card can change, and so what a toggle need not pay for."""
    panel = help.panel(run)
    summary = (
        words.summary(run, for_a_star=for_a_star) if run.complete and run.rules.teaches else []
    )
    spoken = [panel.spoken] if panel else summary
    announcement = " ".join([words.announcement(run), *spoken])
    return {"help": panel, "summary": summary, "announcement": announcement}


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
