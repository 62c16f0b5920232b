import pytest
from bs4 import BeautifulSoup

from fractiongame.serving import routing
from tests.support.server import ROOT

HTMX = {"HX-Request": "true"}


def read(reply):
    return BeautifulSoup(reply.content, "html.parser")


def texts(page, selector):
    return [" ".join(node.text.split()) for node in page.select(selector)]


def press(client, wall, move):
    return read(client.get("/explore/", {"wall": wall, "move": move}, headers=HTMX))


def test_the_version_1_link_opens(client):
    address = (ROOT / "tests/samples/wall-link-v1.txt").read_text(encoding="utf-8").strip()
    page = read(client.get(address))
    assert [figure["aria-label"] for figure in page.select(".figure")] == [
        "Row A, Strip, 6/9",
        "Row B, Number line, 7/6",
        "Row C, Circle, 4/8",
        "Row D, Grid, 8/12",
    ]
    assert texts(page, ".between b") == ["<", ">", "<"]
    assert texts(page, "#note") == ["2 × 3/3 × 3 = 6/9"]
    assert page.select_one("#wall")["data-address"] == address


def test_a_plain_form_leads_to_the_new_address_with_the_focus_kept(client):
    reply = client.get("/explore/", {"wall": "1-strip3.3-A.1.shown", "move": "A-more"})
    assert reply["Location"] == "/explore/?wall=1-strip4.3-A.1.shown#A-more"


def test_a_join_is_spoken_with_its_working_and_its_neighbour(client):
    page = press(client, "1-strip9.3f-strip4.7-A.1.shown", "join-3")
    assert texts(page, "#announcer") == [
        "Row A, Strip, 2/3. 6 ÷ 3 = 2. 9 ÷ 3 = 3. 2/3 is less than 3/4."
    ]


def test_a_refusal_is_explained_with_and_without_scripts(client):
    query = {"wall": "1-strip4.7-A.1.shown", "move": "join-2"}
    why = ["Those groups would leave some parts over."]
    assert texts(press(client, **query), "#announcer") == why
    assert texts(read(client.get("/explore/", query)), "#note") == why


def test_hidden_numbers_are_neither_shown_nor_spoken(client):
    page = press(client, "1-strip9.3f-strip4.7-A3.1.shown", "numbers")
    assert set(texts(page, ".dial b, .between")) == {"?"}
    assert texts(page, "#note, #announcer") == ["", "Row A, Strip. The numbers are hidden."]
    assert "6/9" not in str(page)
    assert not page.select("[data-sign]")


@pytest.mark.parametrize(
    "code",
    [
        "",
        "1",
        "1-A.1.shown",
        "1-strip0.0-A.1.shown",
        "1-strip25.0-A.1.shown",
        "1-strip2.7-A.1.shown",
        "1-strip٢.1-A.1.shown",
        "1-line4.5-A.1.shown",
        "1-strip2.1-B.1.shown",
        "1-strip2.1-A.3.shown",
        "1-strip4.1-A2.1.shown",
        "1-strip4.1-A4.1.shown",
        "1" + "-strip2.1" * 5 + "-A.1.shown",
        "9" * 5000,
    ],
    ids=lambda code: code[:30],
)
def test_a_damaged_address_says_so(client, code):
    reply = client.get("/explore/", {"wall": code})
    assert reply.status_code == 404
    assert texts(read(reply), "#main h1") == ["This link to the fraction wall does not work"]
    assert "missing or mistyped" in reply.text


def test_a_newer_address_says_so(client):
    assert "newer version" in client.get("/explore/", {"wall": "2-anything"}).text


@pytest.mark.parametrize("move", ["fly", "D-more", "A-tap-99", "join-0", "split-1", "\0"])
def test_a_move_that_no_button_makes_changes_nothing(client, move):
    page = press(client, "1-strip4.7-A.1.shown", move)
    assert page.select_one("[name=wall]")["value"] == "1-strip4.7-A.1.shown"


def test_it_waits_behind_no_database():
    assert routing.choose({"PATH_INFO": "/explore/", "REQUEST_METHOD": "GET"}, b"") is routing.PAGES
