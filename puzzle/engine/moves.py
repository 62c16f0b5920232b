"""Everything that a player can do: `apply(run, move)` gives the next run."""

from dataclasses import replace
from enum import StrEnum, auto
from random import Random

from .cursor import Direction, step
from .decks import Deck
from .rules import Rules
from .run import Feedback, Run, Verdict
from .shapes import Shape


class Action(StrEnum):
    TOGGLE = auto()  # the cell under the cursor
    CHECK = auto()
    NEXT = auto()
    RESTART = auto()


Move = Action | Direction | int  # an int toggles that cell


def start(deck: Deck, rules: Rules, random: Random | None = None) -> Run:
    return Run(deck, rules, deck.deal(random or Random()))


def apply(run: Run, move: Move | None, random: Random | None = None) -> Run:
    """Play a move. One that is unknown or not allowed gives back the very same run."""
    match move:
        case Action.RESTART:
            return start(run.deck, run.rules, random)
        case Action.NEXT if run.waiting:
            return _advance(run, None) if run.solved else _swap_card(run)
        case _ if run.frozen:
            return run
        case Action.CHECK:
            return _check(run)
        case Action.TOGGLE:
            return _toggle(run, run.cursor)
        case Direction() if (cursor := step(run.card, run.cursor, move)) != run.cursor:
            return replace(run, cursor=cursor)
        case int() if type(move) is int and 0 <= move < run.card.cells:
            return _toggle(run, move)
    return run


def _toggle(run: Run, cell: int) -> Run:
    if run.card.shape is Shape.LINE:
        up_to_cell = frozenset(range(cell + 1))
        shaded = frozenset() if run.shaded == up_to_cell else up_to_cell
    else:
        shaded = run.shaded ^ {cell}
    return replace(run, shaded=shaded, cursor=cell, verdict=None)


def _check(run: Run) -> Run:
    count = len(run.shaded)
    if count == 0:
        return replace(run, verdict=Verdict(Feedback.INCOMPLETE, run.position, count))
    if not run.card.products(count).equal:
        return _miss(run)
    verdict = Verdict(Feedback.CORRECT, run.position, count)
    run = replace(run, won=run.won + 1, verdict=verdict)
    return run if run.rules.teaches else _advance(run, verdict)


def _miss(run: Run) -> Run:
    count = len(run.shaded)
    signature = frozenset(range(count)) if run.rules.mistake_is_the_count else run.shaded
    is_new = signature not in run.signatures
    return replace(
        run,
        mistakes=run.mistakes + is_new,
        signatures=(*(known for known in run.signatures if known != signature), signature),
        stumbled=run.stumbled | {run.position},
        verdict=Verdict(Feedback.WRONG if is_new else Feedback.REPEATED, run.position, count),
    )


def _advance(run: Run, verdict: Verdict | None) -> Run:
    if run.won == len(run.cards):
        return replace(run, complete=True)
    return replace(_cleared(run), position=run.position + 1, verdict=verdict)


def _swap_card(run: Run) -> Run:
    spares = run.deck.spares(run.cards, run.position)
    cards = list(run.cards)
    # Seeded, so that a request which is sent twice draws the same card.
    cards[run.position] = Random(run.mistakes).choice(spares)
    return replace(_cleared(run), cards=tuple(cards))


def _cleared(run: Run) -> Run:
    return replace(run, shaded=frozenset(), cursor=0, signatures=(), verdict=None)
