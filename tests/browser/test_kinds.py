"""Every kind of card in a real browser: by keys and by touch, on the narrowest phone."""

import pytest

from puzzle.engine.cursor import Direction
from puzzle.engine.kinds import KINDS
from puzzle.kinds import read_cards
from tests.support.kinds import EXAMPLES, examples, presses, wrong_works
from tests.support.players import deck_path

FIRST_EXAMPLES = [examples(kind)[0] for kind in KINDS]


def arrows(card, start, goal):
    routes = {start: []}
    while goal not in routes:
        for cursor, route in list(routes.items()):
            for direction in Direction:
                routes.setdefault(
                    card.step(cursor, direction), [*route, f"Arrow{direction.title()}"]
                )
    return routes[goal]


@pytest.mark.parametrize("line", FIRST_EXAMPLES)
def test_by_keys_alone(visit, line):
    card = read_cards(line)[0].card
    tab, cursor = visit(deck_path(card)), 0
    for button in presses(card, (), card.solution):
        tab.keys(*arrows(card, cursor, button), "Space")
        cursor = button
    assert tab.keys("c").has(feedback="correct").focus == "Next card"


def test_a_choice_can_be_typed(visit):
    tab = visit(deck_path(read_cards("2/3 ? 3/4")[0].card))
    tab.keys(">", "c").has(feedback="wrong").keys("<", "c").has(feedback="correct")


@pytest.mark.matrix
@pytest.mark.parametrize("language", ["fr", "ar"])
@pytest.mark.parametrize("line", EXAMPLES)
def test_every_step_of_help_fits_the_width_and_passes_axe(visit, line, language):
    card = read_cards(line)[0].card
    tab, work = visit(deck_path(card), size=(320, 640), locale=language), ()
    for goal in [*wrong_works(card)[:2], card.solution]:
        assert not tab.scrolls_sideways
        for button in presses(card, work, goal):
            tab.page.click(f'#grid [value="{button}"]')
        tab.page.click("[value=check]")
        tab.settle().axe()
        work = goal
    assert not tab.has(feedback="correct").scrolls_sideways
