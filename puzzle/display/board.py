"""Everything that the play templates show of a board."""

from typing import Any

from puzzle.engine.codes import card_code
from puzzle.engine.run import Run
from puzzle.session import Board

from . import cells, help, words
from .status import Status


def board_context(board: Board) -> dict[str, Any]:
    run, card = board.run, board.run.card
    return {
        "run": run,
        "card": card,
        "revision": board.revision,
        "status": Status.of(run),
        "grid_key": f"{run.position}-{card_code(card)}",
        "grid_style": cells.style(run),
        "wholes": cells.wholes(run),
        # Django is slow to find that a name is missing, so a toggle has these too.
        "check_key": "",
        "spoken_help": "",
    }


def help_context(run: Run, *, for_a_star: bool) -> dict[str, Any]:
    """What only a check or a new card can change, and so what a toggle need not pay for."""
    panel = help.panel(run)
    summary = (
        words.summary(run, for_a_star=for_a_star) if run.complete and run.rules.teaches else []
    )
    spoken = panel.spoken if panel else " ".join(summary)
    return {"help": panel, "summary": summary, "spoken_help": spoken}
