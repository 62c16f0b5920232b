import pytest

from puzzle.engine.cards import Card
from puzzle.engine.shapes import Shape
from tests.support.players import deck_path


@pytest.fixture(params=["en"])
def look(visit, request):
    return lambda path="/", **options: visit(path, locale=request.param, **options)


def test_every_state_of_the_classic_run(look):
    tab = look()
    tab.page.click("summary")
    tab.axe().answer(1).axe().answer(3).has(phase="deadlocked").axe()
    tab.keys("Enter").win(5).axe().keys("Escape").axe()


@pytest.mark.parametrize(
    "path",
    [
        "/nowhere/",
        "/cookies/",
        "/connect/",
        "/practice/",
        "/join/",
        "/teach/",
        "/decks/new/",
        "/decks/cut-short/",
        "/worksheets/",
        "/worksheets/level-10/",
    ],
)
def test_other_pages(look, path):
    assert not look(path, size=(320, 640)).axe().scrolls_sideways


@pytest.mark.parametrize("shape", list(Shape))
def test_every_kind_of_help_on_every_shape(look, shape):
    tab = look(
        deck_path(Card(3, 2, 6, shape, mixed=True), Card(1, 2, 4, shape)), size=(320, 640)
    ).axe()
    for count in (1, 2, 3):
        assert not tab.answer(count).axe().scrolls_sideways
    tab.keys("Enter").solve().axe().keys("Enter").win().has(phase="complete").axe()
