import io
import re

import pytest
from pypdf import PdfReader

from puzzle.engine.cards import Card
from puzzle.engine.shapes import Shape
from tests.support.players import deck_path


def test_typing_previews_and_the_link_plays(visit):
    tab = visit("/decks/new/")
    tab.page.get_by_label("Cards, one on each line").press_sequentially("3/4 of 8 circle\n1/3 of 8")
    tab.page.get_by_text("Numbers of parts that work").wait_for()
    assert tab.axe().page.locator("#preview .circle").count() == 1
    tab.keys("Backspace", "6").page.locator("#preview .grid").wait_for()
    tab.press("Make the link").page.wait_for_url("**/share/")
    tab.axe().page.click("[data-field=deck-link]")
    tab.win(2).has(phase="complete")


@pytest.mark.matrix
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_printing_splits_no_card_and_keeps_the_key_apart(visit, paper):
    def pages(path):
        pdf = visit(path, color_scheme="dark").page.pdf(format=paper)
        return [page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages]

    tallest = [Card(1, 4, 12), Card(1, 2, 6, Shape.CIRCLE), Card(1, 2, 4, Shape.LINE)]
    for code in ("classic", *(deck_path(*[card] * 5).split("/")[2] for card in tallest)):
        assert ["Answer key" in page for page in pages(f"/worksheets/{code}/")] == [False, True]

    # A line's last label and its target are its lowest and highest marks: they must share a page.
    cards = [Card(3, 1, 48), *[Card(777, 777, 12, Shape.LINE)] * 29]
    printed = pages(deck_path(*cards).replace("decks", "worksheets"))
    sheets = printed[: next(at for at, page in enumerate(printed) if "Answer key" in page)]
    counts = [
        (page.count("777") / 2, len(re.findall(r"(?<!\d)0\s*1(?!\d)", page))) for page in sheets
    ]
    assert all(targets == lines for targets, lines in counts)
    assert sum(lines for _, lines in counts) == 29
