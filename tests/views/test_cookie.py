import time

import pytest
from django.core import signing

from tests.support.players import Player
from tests.support.server import ROOT

NAME = "fractiongame_run"
SALT = "django.contrib.sessions.backends.signed_cookies"


def edited(change):
    def edit(cookie):
        data = signing.loads(cookie, salt=SALT)
        change(data)
        return signing.dumps(data, salt=SALT)

    return edit


@pytest.mark.parametrize(
    "damage",
    [
        lambda cookie: cookie[:-9],
        lambda cookie: cookie[:9] + "zz" + cookie[11:],
        lambda cookie: signing.dumps(signing.loads(cookie, salt=SALT), key="foreign", salt=SALT),
        edited(lambda data: data.update(version=99)),
        edited(lambda data: data.update(classic=7)),
        edited(lambda data: data["classic"].update(position=5)),
        edited(lambda data: data["classic"].update(shaded=[40])),
        edited(lambda data: data["classic"].pop("cursor")),
    ],
)
def test_a_bad_cookie_gives_a_fresh_run(damage):
    player = Player().win()
    player.client.cookies[NAME] = damage(player.client.cookies[NAME].value)
    player.open().has(card="1/5", score="0").win().has(score="200")


def test_500_restarts_do_not_grow_the_cookie():
    player = Player().move("restart")
    first = len(player.client.cookies[NAME].value)
    for _ in range(500):
        player.client.post("/", {"move": "restart", "csrfmiddlewaretoken": player.token})
    assert len(player.client.cookies[NAME].value) < first + 16 < 400  # compression varies a little


@pytest.mark.parametrize("years", [-30, 56])
def test_a_run_survives_the_clock_being_corrected(monkeypatch, years):
    player = Player().win(2)
    then = time.time() + years * 365 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: then)
    player.win().has(score="600")


def test_cookie_ages_fit_in_32_bits(client):
    assert [cookie["max-age"] for cookie in client.get("/").cookies.values()] == [315_360_000] * 2


def test_another_sites_cookies_are_left_alone(client):
    client.cookies.load({"sessionid": "theirs", "csrftoken": "theirs"})
    assert set(client.get("/").cookies) == {NAME, "fractiongame_csrf"}


def test_a_version_1_cookie_opens_whole(client, settings):
    settings.SECRET_KEY = "the key that signed the sample"
    client.cookies[NAME] = (ROOT / "tests/samples/cookie-v1.txt").read_text().strip()
    player = Player(client=client).has(card="3/5", shaded="7/8", products="28,24", score="400")
    player.move("check").has(feedback="repeated", mistakes="1")
