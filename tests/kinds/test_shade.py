import re
from contextlib import suppress
from fractions import Fraction
from itertools import product

import pytest

from puzzle.engine.cards import Card
from puzzle.engine.cursor import Direction
from puzzle.engine.kinds.shade import Error
from puzzle.engine.levels import LEVELS
from puzzle.engine.refusals import Refusal
from puzzle.engine.run import Help
from puzzle.engine.shapes import Shape
from puzzle.kinds import face_of
from puzzle.kinds.shade import ShadeFace
from tests.support.players import Player, deck_path

PROBLEMS = {problem for level in LEVELS.values() for problem in level.problems}


def errors(card, count):
    return list(card.judge(tuple(range(count))).errors)


def likely_error(card, count):
    return card.judge(tuple(range(count))).likely_error


def test_each_wrong_count_has_its_reading():
    readings = {count: errors(Card(3, 5, 20), count) for count in range(1, 21)}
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


def test_a_line_fills_from_0_and_the_same_point_clears_it():
    line = Card(3, 2, 4, Shape.LINE)
    assert [len(line.press(line.press((), 5), point)) for point in (7, 1, 5)] == [8, 2, 0]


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
    assert [card.step(cursor, direction) for direction in Direction] == left_right_up_down


def test_every_working_leads_from_the_target_to_the_answer():
    for a, b, n in PROBLEMS:
        card, fraction = Card(a, b, n), (a, b)
        for scaling in card.scalings:
            by = Fraction(scaling.factor) ** (1 if scaling.splits else -1)
            fraction = (fraction[0] * by, fraction[1] * by)
            assert (fraction, scaling.factor > 1) == (scaling.after, True)
        assert fraction == (card.answer, n)
        assert b % card.groups == n % card.groups == a * card.groups % b == 0


def test_any_card_of_any_deck_has_a_different_spare():
    cards = []
    for b, n, shape in product((1, 2, 3, 7, 12), (1, 2, 3, 4, 7, 12, 35, 48), Shape):
        for a in range(1, 3 * b + 1):
            with suppress(Refusal):
                cards.append(Card(a, b, n, shape))
    assert len(cards) > 500
    for card in cards:
        spares = card.variants()
        assert spares
        assert card not in spares


@pytest.mark.parametrize(
    ("counts", "error"),
    [([3], "copied_top"), ([3, 20], "whole"), ([3, 20, 3], "copied_top"), ([20, 3, 20], "whole")],
)
def test_the_hint_is_for_the_count_just_checked(counts, error):
    player = Player(deck_path(Card(3, 5, 20)))
    for count in counts:
        player.answer(count)
    assert player.page.select_one("#help li").text.strip() == ShadeFace.hints[error]
    assert player.text("#help h2").startswith(f"{counts[-1]}/20 is too")


def test_no_hint_gives_a_count_in_words():
    assert set(ShadeFace.hints) == {*Error, None}
    numbers = r"\b(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty)\b"
    assert [
        hint for hint in ShadeFace.hints.values() if re.search(numbers, str(hint).lower())
    ] == []


def test_both_pictures_of_a_right_answer_shade_the_targets_area():
    for problem in PROBLEMS:
        card = Card(*problem)
        for _caption, amount, picture in face_of(card).solved().exhibits(Help.WHY_RIGHT):
            path = "".join(drawing.shade for drawing in picture.drawings)
            areas = [float(w) * float(h) for w, h in re.findall(r"h([\d.]+)v([\d.]+)", path)]
            each = 24 * 24 * card.parts / amount.denominator
            assert areas == pytest.approx([each] * amount.numerator, rel=0.001)


@pytest.mark.parametrize(("card", "has_cuts"), [(Card(50, 100, 2), False), (Card(5, 10, 2), True)])
def test_cuts_that_would_run_together_are_left_out(card, has_cuts):
    target = face_of(card).solved().exhibits(Help.WHY_RIGHT)[1].picture
    assert bool(target.drawings[0].cuts) is has_cuts
