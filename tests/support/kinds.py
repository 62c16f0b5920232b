"""Examples of every kind of card, and a way to play any of them without knowing its kind."""

from pathlib import Path

from puzzle.engine.kinds import KINDS


def examples(kind):
    """The typed lines in tests/kinds/<kind>.txt."""
    path = Path(__file__).parents[1] / "kinds" / f"{kind.kind}.txt"
    return path.read_text(encoding="utf-8").splitlines()


EXAMPLES = [line for kind in KINDS for line in examples(kind)]


def presses(card, work, goal):
    """The buttons that turn `work` into `goal`."""
    for button in range(card.buttons):
        if card.press(work, button) == goal != work:
            return [button]
    return sorted(set(work) ^ set(goal))


def wrong_works(card):
    """Different wrong answers, as pressing the first few buttons makes them."""
    found, work = {}, ()
    for button in range(card.buttons):
        work = card.press(work, button)
        if not card.judge(work).is_right:
            found[card.signature(work)] = work
    return list(found.values())
