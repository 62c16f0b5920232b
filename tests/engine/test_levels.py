from fractions import Fraction
from math import gcd
from random import Random

import pytest

from puzzle.engine.decks import FixedDeck
from puzzle.engine.levels import LEVELS
from puzzle.engine.moves import Action, apply, start
from puzzle.engine.rules import PRACTICE_RULES

G3 = {2, 3, 4, 6, 8}
G4 = G3 | {5, 10, 12}
# level: how many cards, their shapes, and their rule, written apart from the engine's
LADDER = {
    1: (5, "strip circle", lambda a, b, n: b in G3 and (a, n) == (1, b)),
    2: (18, "strip circle", lambda a, b, n: b in G3 and n == b and 2 <= a <= b),
    3: (9, "strip grid", lambda a, b, n: b in G3 and n in {4, 6, 8, 12} and a == 1 and n in range(2 * b, 13, b)),
    4: (19, "grid circle", lambda a, b, n: b in G3 and n in {4, 6, 8, 12} and 2 <= a <= b and n in range(2 * b, 13, b)),
    5: (13, "strip circle", lambda a, b, n: {b, n} <= G3 and a <= b and b in range(2 * n, 9, n)),
    6: (40, "line", lambda a, b, n: {b, n} <= G3 and a <= b and n != b),
    7: (24, "grid strip circle", lambda a, b, n: {b, n} <= G4 and a < b and n in range(2 * b, 13, b)),
    8: (24, "strip circle", lambda a, b, n: {b, n} <= G4 and a < b and b in range(2 * n, 13, n)),
    9: (18, "strip grid", lambda a, b, n: {b, n} <= G4 and a < b and gcd(b, n) not in (b, n)),
    10: (22, "circle strip line", lambda a, b, n: {b, n} <= {2, 3, 4, 6} and b < a <= 2 * b and n != b),
    11: (51, "strip grid", lambda a, b, n: b in {10, 100} and n in {2, 4, 5, 10, 20} and a < b and n != b),
    12: (26, "grid", lambda a, b, n: b in G4 and n in {15, 16, 18, 20, 24} and 1 < a < b and Fraction(a, b).numerator == a),
}  # fmt: skip


def every_card(level):
    return [card for problem in level.problems for card in level.cards(problem)]


def assert_fair(number, cards):
    problems = {card.problem for card in cards}
    assert len(problems) == 5
    assert sum(a == b for a, b, n in problems) <= 1
    for trick in (lambda a, b, n: a, lambda a, b, n: 2 * a, lambda a, b, n: a + n - b):
        wins = sum(Fraction(trick(a, b, n), n) == Fraction(a, b) for a, b, n in problems)
        assert wins <= 3 or number < 3


@pytest.mark.parametrize("number", LADDER)
def test_every_card_follows_its_rule_and_can_be_won(number):
    count, shapes, rule = LADDER[number]
    level = LEVELS[number]
    assert len(set(level.problems)) == len({card.problem for card in every_card(level)}) == count
    assert level.example in level.problems
    assert {card.shape for card in every_card(level)} == set(shapes.split())
    for card in every_card(level):
        assert rule(*card.problem)
        cells = int(Fraction(card.numerator, card.denominator) * card.parts)
        run = start(FixedDeck((card,)), PRACTICE_RULES)
        for move in (*range(cells), Action.CHECK, Action.NEXT):
            run = apply(run, move)
        assert (run.phase, run.first_tries) == ("complete", 1)


def test_10000_rounds_have_no_repeat_and_no_shortcut():
    seen = {number: set() for number in LEVELS}
    for seed in range(10_000):
        number = seed % 12 + 1
        cards = LEVELS[number].deal(Random(seed))
        assert_fair(number, cards)
        seen[number].update(cards)
    assert seen == {number: set(every_card(level)) for number, level in LEVELS.items()}


@pytest.mark.parametrize("number", LEVELS)
def test_a_spare_is_fresh_and_keeps_the_round_fair(number):
    for seed in range(20):
        cards = LEVELS[number].deal(Random(seed))
        spares = LEVELS[number].spares(cards, 0)
        assert spares
        for spare in spares:
            assert spare.problem in set(LEVELS[number].problems) - {cards[0].problem}
            if number > 1:
                assert_fair(number, (spare, *cards[1:]))
