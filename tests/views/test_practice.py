import pytest

from puzzle.engine.cards import Card
from puzzle.engine.levels import LEVELS
from puzzle.engine.shapes import Shape
from tests.support.players import Player, deck_path


@pytest.mark.parametrize("htmx", [True, pytest.param(False, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("number", LEVELS)
def test_every_level_can_be_mastered(number, htmx):
    player = Player(f"/practice/{number}/", htmx).win(5).has(phase="complete", score="1000")
    assert "Level mastered! " in player.text("#help")
    onward = f"/practice/{number + 1}/" if number < 12 else "/practice/"
    assert player.page.select_one(".actions a")["href"] == onward
    assert [a["href"] for a in player.open("/practice/").page.select(".mastered")] == [
        f"/practice/{number}/"
    ]


@pytest.mark.parametrize("number", [0, 13])
def test_there_is_no_other_level(number):
    assert Player(f"/practice/{number}/").status == 404


def test_a_reload_does_not_redeal_but_restart_does():
    player = Player("/practice/11/")
    assert len({player.open().fields["target"] for _ in range(10)}) == 1
    assert len({player.move("restart").fields["target"] for _ in range(10)}) > 1


@pytest.mark.parametrize(("tricky", "state"), [(1, "★ Mastered"), (2, "Best: 3 of 5")])
def test_four_first_tries_master_a_level(tricky, state):
    player = Player("/practice/12/")
    for _ in range(tricky):
        player.miss().win()
    assert f"solved {tricky} tricky card" in player.win(5 - tricky).text("#help")
    assert player.open("/practice/").text("[href='/practice/12/'] .state") == state


def test_no_number_of_mistakes_ends_a_round():
    player = Player("/practice/12/")
    for _ in range(6):
        player.miss(3).move("next")
    player.has(phase="playing", mistakes="18", card="1/5").win(5).has(phase="complete")


def test_new_player_asks_first_and_then_clears_every_mode():
    deck = deck_path(Card(1, 2, 4), Card(1, 2, 6))
    player = Player().win(2).miss().open(deck).win().open("/practice/3/").win(5).open("/practice/")
    form = player.page.select_one("#main form")
    assert form["method"] == "get"
    assert "You cannot get them back" in player.open(form["action"]).text()
    assert len(player.open("/practice/").page.select(".mastered")) == 1

    assert player.submit("/practice/new-player/").page.select(".mastered") == []
    for path in ("/", deck, "/practice/3/"):
        player.open(path).has(score="0", mistakes="0")


def test_the_three_steps_of_help():
    player = Player(deck_path(Card(6, 8, 12, Shape.STRIP))).answer(6)
    assert player.text("#help h2") == "6/12 is too little."
    assert "as big as the target’s parts" in player.text("#announcer")
    assert player.page.select("#help svg") == []

    assert player.answer(12).text("#help h2") == "12/12 is too much."
    assert len({svg["viewbox"] for svg in player.page.select("#help svg")}) == 1
    assert [picture["aria-label"] for picture in player.page.select("#help [role=img]")] == [
        "Equal parts in one whole: 12. Shaded parts: 12.",
        "Equal parts in one whole: 8. Shaded parts: 6.",
    ]
    assert player.answer(1).text("#help .mixed") == "6 ÷ 2/8 ÷ 2 = 3/4 3 × 3/4 × 3 = 9/12"
    assert "the answer is 9/12" in player.text("#announcer")


def test_a_right_answer_shows_why():
    player = Player(deck_path(Card(3, 2, 4, Shape.CIRCLE, mixed=True))).has(target="3/2")
    assert player.text(".target") == "Shade 1 1/2"
    player.answer(6).has(shaded="6/4", products="12,12")
    assert "1 and 1/2 make 3/2" in player.text("#help")
    assert player.text("#help .mixed") == "3 × 2/2 × 2 = 6/4"
