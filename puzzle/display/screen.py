"""Everything that the play templates show of a run."""

from typing import Any

from puzzle.kinds import face_of
from puzzle.session import SavedRun

from . import help, words
from .status import Status


def after_a_press(saved: SavedRun) -> dict[str, Any]:
    run = saved.run
    return {
        "revision": saved.revision,
        "face": face_of(run.card, run.work, run.cursor, is_frozen=run.frozen),
        "card_key": f"{run.position}-{run.card.code}",
        "status": Status.of(run),
        # Django is slow to find that a name is missing, so a press has these too.
        "check_key": "",
        "spoken_help": "",
    }


def whole(saved: SavedRun, *, for_a_star: bool) -> dict[str, Any]:
    """With what only a check or a new card can change, and so a press need not pay for."""
    run = saved.run
    panel = help.panel(run)
    has_summary = run.complete and run.rules.teaches
    summary = words.summary(run, for_a_star=for_a_star) if has_summary else []
    return after_a_press(saved) | {
        "run": run,
        "help": panel,
        "summary": summary,
        "recap": [(face_of(card), run.is_on_first_try(at)) for at, card in enumerate(run.cards)],
        "spoken_help": panel.spoken if panel else " ".join(summary),
    }
