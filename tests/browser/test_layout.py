import pytest


@pytest.mark.parametrize("width", [320, 768, 1366])
def test_cells_are_equal_and_form_one_whole(visit, width):
    tab = visit(size=(width, 800))
    for cells in (4, 6, 8, 10, 12):
        boxes = [cell.bounding_box() for cell in tab.cells.all()]
        first = boxes[0]
        assert len(boxes) == cells
        assert min(first["width"], first["height"]) >= 44
        for index, box in enumerate(boxes):
            row, column = divmod(index, cells // 2)
            corner = {
                "x": first["x"] + column * first["width"],
                "y": first["y"] + row * first["height"],
            }
            assert box == pytest.approx(first | corner, abs=1)
        assert not tab.scrolls_sideways
        tab.win()


@pytest.mark.parametrize("size", [(360, 640), (1024, 768), (1366, 650)])
def test_the_game_fits_and_nothing_jumps(visit, size):
    tab = visit(size=size, reduced_motion="reduce")
    where = tab.page.locator("#grid").bounding_box(), tab.page.locator(".actions").bounding_box()
    for count in (0, 2, 4, 7, 6, 4, 1):
        tab.answer(count)
        assert (
            tab.page.locator("#grid").bounding_box(),
            tab.page.locator(".actions").bounding_box(),
        ) == where
        for part in ("#status", ".actions"):
            box = tab.page.locator(part).bounding_box()
            assert box["y"] + box["height"] <= size[1]
        assert tab.page.evaluate("scrollY") == 0
    tab.has(phase="deadlocked")


@pytest.mark.parametrize("forced", ["none", "active"])
def test_cells_differ_by_more_than_colour(visit, forced):
    tab = visit(forced_colors=forced).keys("Space", "ArrowRight").settle()
    looks = tab.cells.evaluate_all(
        """all => all.map(e => [getComputedStyle(e).backgroundImage.includes('gradient'),
                                getComputedStyle(e, '::after').borderTopWidth != '0px'])"""
    )
    assert looks == [[True, False], [False, True], [False, False], [False, False]]
