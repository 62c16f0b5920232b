from contextlib import suppress
from fractions import Fraction
from itertools import product

import pytest

from puzzle.engine.cards import Card
from puzzle.engine.cursor import Direction, step
from puzzle.engine.decks import FixedDeck
from puzzle.engine.levels import LEVELS
from puzzle.engine.moves import Action, apply, start
from puzzle.engine.refusals import Refusal
from puzzle.engine.rules import PRACTICE_RULES
from puzzle.engine.shapes import Shape
from puzzle.engine.teaching import (
    errors,
    groups,
    help_for,
    likely_error,
    possible_misconceptions,
    scalings,
)

CHECK = Action.CHECK


def play(card, *moves):
    run = start(FixedDeck((card, card)), PRACTICE_RULES)
    for move in moves:
        run = apply(run, move)
    return run


def test_each_wrong_count_has_its_reading():
    readings = {count: errors(Card(3, 5, 20), count) for count in range(21)}
    assert {count: found for count, found in readings.items() if found} == {
        3: ["copied_top"],
        4: ["one_group"],
        5: ["copied_bottom"],
        6: ["doubled"],
        8: ["complement"],
        11: ["slip"],
        13: ["slip"],
        18: ["kept_the_gap"],
        20: ["whole"],
    }


def test_colliding_counts_keep_every_code_and_get_the_general_hint():
    assert errors(Card(2, 3, 6), 2) == ["copied_top", "one_group", "complement"]
    assert likely_error(Card(2, 3, 6), 2) is None


def test_the_doubling_hint_needs_two_sizes_of_part():
    assert (likely_error(Card(1, 8, 8), 2), likely_error(Card(3, 5, 20), 6)) == (None, "doubled")


def test_a_misconception_needs_two_different_cards():
    once = [(Card(3, 5, 10), 3), (Card(3, 5, 10, Shape.STRIP), 3)]
    assert possible_misconceptions(once) == []
    assert possible_misconceptions([*once, (Card(2, 3, 6), 2)]) == ["copied_top"]


def test_the_same_count_in_other_cells_is_the_same_mistake():
    run = play(Card(3, 4, 8), 0, CHECK, 0, 5, CHECK)
    assert (run.verdict.feedback, run.mistakes, help_for(run)) == ("repeated", 1, "hint")


def test_help_grows_and_then_a_fresh_card_takes_the_place():
    card, moves = Card(3, 4, 8), [0, CHECK, 1, CHECK, 2, CHECK]
    assert [help_for(play(card, *moves[:end])) for end in (0, 2, 4, 6)] == [
        None,
        "hint",
        "comparison",
        "worked",
    ]
    assert play(card, *moves, 3, CHECK) == play(card, *moves)
    run = play(card, *[*moves, Action.NEXT])
    assert (run.position, run.phase, run.shaded, run.mistakes, help_for(run)) == (
        0,
        "playing",
        set(),
        3,
        None,
    )
    assert run.card != card


def test_a_right_answer_waits_for_next_card_and_pays_once():
    run = play(Card(1, 2, 2), 0, CHECK, CHECK, 1)
    assert (run.position, run.score, run.shaded, help_for(run)) == (0, 200, {0}, "why_right")


def test_a_line_fills_from_0_and_the_same_point_clears_it():
    line = Card(3, 2, 4, Shape.LINE)
    assert [len(play(line, *moves).shaded) for moves in ([5], [5, 1], [5, 5])] == [6, 2, 0]


@pytest.mark.parametrize(
    ("card", "cursor", "left_right_up_down"),
    [
        (Card(1, 2, 6, Shape.STRIP), 5, [4, 5, 5, 5]),
        (Card(3, 2, 4, Shape.STRIP), 3, [2, 4, 3, 7]),
        (Card(1, 2, 6, Shape.CIRCLE), 0, [5, 1, 5, 1]),
        (Card(3, 2, 4, Shape.CIRCLE), 3, [2, 4, 3, 7]),
        (Card(3, 2, 4, Shape.LINE), 0, [0, 1, 0, 0]),
        (Card(4, 3, 6), 5, [4, 9, 2, 8]),
    ],
)
def test_arrows_follow_the_picture(card, cursor, left_right_up_down):
    assert [step(card, cursor, direction) for direction in Direction] == left_right_up_down


def test_every_working_leads_from_the_target_to_the_answer():
    for a, b, n in {problem for level in LEVELS.values() for problem in level.problems}:
        card, fraction = Card(a, b, n), (a, b)
        for scaling in scalings(card):
            by = Fraction(scaling.factor) ** (1 if scaling.splits else -1)
            fraction = (fraction[0] * by, fraction[1] * by)
            assert (fraction, scaling.factor > 1) == (scaling.after, True)
        assert fraction == (card.answer, n)
        assert b % groups(card) == n % groups(card) == a * groups(card) % b == 0


def test_any_card_of_any_deck_has_a_different_spare():
    cards = []
    for b, n, shape in product((1, 2, 3, 7, 12), (1, 2, 3, 4, 7, 12, 35, 48), Shape):
        for a in range(1, 3 * b + 1):
            with suppress(Refusal):
                cards.append(Card(a, b, n, shape))
    assert len(cards) > 500
    for card in cards:
        spares = FixedDeck((card,)).spares((card,), 0)
        assert spares
        assert card not in spares
