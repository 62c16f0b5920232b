import pytest


@pytest.fixture(params=["en"])
def look(visit, request):
    return lambda path="/", **options: visit(path, locale=request.param, **options)


def test_every_state_of_the_classic_run(look):
    tab = look()
    tab.page.click("summary")
    tab.axe().answer(1).axe().answer(3).has(phase="deadlocked").axe()
    tab.keys("Enter").win(5).axe().keys("Escape").axe()


@pytest.mark.parametrize("path", ["/nowhere/", "/cookies/", "/connect/"])
def test_other_pages(look, path):
    assert not look(path, size=(320, 640)).axe().scrolls_sideways
