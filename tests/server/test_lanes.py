"""No kind of request, and no one device, can take the threads that others need."""

import asyncio
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from urllib.parse import urlencode

import psutil
import pytest
from django.urls import get_resolver

from fractiongame.serving import lanes, routing
from fractiongame.serving.replies import Refused
from tests.support.lessons import first_teacher, join, start_lesson, statuses
from tests.support.players import RemotePlayer
from tests.support.server import begin_post, command_after, cookie_header, eventually


@pytest.fixture
def server(serve_alone):
    command = command_after("", settings="tests.server.hanging")
    return serve_alone("--trusted-proxies", "127.0.0.1", command=command)


@contextmanager
def hanging(server, what, *requests):
    """Thirty devices send each request, and none is answered until the block ends."""
    (server.data_dir / f"hang-{what}").touch()
    with ExitStack() as stack:
        for player, path, form in requests:
            body = urlencode({"csrfmiddlewaretoken": player.token, **form})
            for device in range(30):
                headers = f"Cookie: {cookie_header(player)}\r\nX-Forwarded-For: 10.0.0.{device}\r\n"
                stack.enter_context(begin_post(server.port, path, body, headers=headers))
        eventually((server.data_dir / "has-hung").exists)
        yield


def test_a_silent_database_stops_no_move_and_no_page_of_the_game(server):
    teacher = first_teacher(server)
    code = start_lesson(teacher)
    ada = join(RemotePlayer(server.url), code, "Ada").move(0)
    with hanging(
        server,
        "queries",
        (ada, ada.path, {"move": "check", "revision": ada.revision}),
        (ada, f"{ada.path}bar/", {}),
        (ada, "/join/", {"code": code}),
        (teacher, teacher.path, {}),
        (teacher, "/teach/classes/1/attempts.csv", {}),
    ):
        assert ada.move(1, "right").pressed == [0, 1]
        outsider = RemotePlayer(server.url).win(5).has(score="1000")
        script = outsider.open().page.select("script")[0]["src"]
        assert [outsider.open(path).status for path in (script, "/practice/", "/healthz")] == [
            200
        ] * 3


def test_wrong_sign_ins_stop_no_lesson(server):
    teacher = first_teacher(server)
    code = start_lesson(teacher)
    guess = {"username": "kim", "password": "a guess"}
    with hanging(server, "hashes", (RemotePlayer(server.url), "/teach/sign-in/", guess)):
        join(RemotePlayer(server.url), code, "Ada").win(5)
        assert statuses(teacher)["Ada"] == "done"


def lane_of(path, cookies=""):
    return routing.choose({"PATH_INFO": path, "REQUEST_METHOD": "GET", "HTTP_COOKIE": cookies}, b"")


@pytest.mark.exhaustive
def test_a_page_that_looks_for_a_pupils_lesson_waits_with_the_lessons(serve_alone, settings):
    server = serve_alone(env={"FRACTIONGAME_SECRET_KEY": settings.SECRET_KEY})
    ada = RemotePlayer(server.url)
    assert lane_of("/", cookie_header(ada)) is routing.PAGES
    join(ada, start_lesson(first_teacher(server)), "Ada")
    assert lane_of("/", cookie_header(ada)) is routing.LESSONS


def test_a_route_that_nobody_placed_goes_with_the_others():
    assert lane_of("/worksheets/") is lane_of("/nowhere/") is routing.OTHERS


def test_every_route_that_is_placed_exists():
    assert routing.BY_ROUTE.keys() <= get_resolver().reverse_dict.keys()


def run_together(lane, devices):
    """The devices in the order that they were served, and the statuses of any refusals."""
    served, all_have_come = [], threading.Event()

    async def send():
        def work(device):
            return lambda: all_have_come.wait() and served.append(device)

        requests = [asyncio.create_task(lane.run(device, work(device))) for device in devices]
        await asyncio.sleep(0)
        all_have_come.set()
        return await asyncio.gather(*requests, return_exceptions=True)

    results = asyncio.run(send())
    assert not lane.present
    return "".join(served), [each.status for each in results if isinstance(each, Refused)]


@pytest.mark.parametrize("pool", [None, ThreadPoolExecutor(1)], ids=["on the loop", "in a thread"])
def test_a_flood_waits_behind_other_devices_and_is_refused_past_its_room(pool):
    assert run_together(lanes.Lane(pool, share=1, room=4), "aaaaab") == ("abaaa", [503])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ranks single threads")
def test_hashing_gives_way_to_the_rest_of_its_process():
    assert routing.PASSWORDS.pool.submit(os.nice, 0).result() > os.nice(0)


@pytest.mark.parametrize("device", ["a", "b"], ids=["for its turn", "for a thread"])
def test_work_that_waits_behind_a_hang_is_refused_while_the_hang_lasts(monkeypatch, device):
    monkeypatch.setattr(lanes, "LONGEST_WAIT", 0.2)
    has_begun, may_end, done = threading.Event(), threading.Event(), []

    async def send(lane):
        hung = asyncio.create_task(lane.run("a", lambda: has_begun.set() or may_end.wait(30)))
        await asyncio.to_thread(has_begun.wait)
        with pytest.raises(Refused):
            await lane.run(device, lambda: done.append(device))
        may_end.set()
        return await hung

    with ThreadPoolExecutor(1) as pool:
        assert asyncio.run(send(lanes.Lane(pool, share=1, room=4))) is True
    assert done == []


@pytest.mark.skipif(sys.platform != "linux", reason="workers keep to their cores only on Linux")
@pytest.mark.parametrize("workers", [2, 3])
def test_workers_share_out_the_cores_if_that_is_fair_and_a_new_one_takes_over(serve, workers):
    cores = sorted(os.sched_getaffinity(0))[:2]
    if len(cores) < 2:
        pytest.skip("needs two cores")
    command = command_after(f"import os; os.sched_setaffinity(0, {cores})")
    server = serve("--workers", str(workers), command=command)
    expected = [cores[:1], cores[1:]] if workers == 2 else [cores] * 3

    def are_in_place():
        with suppress(psutil.NoSuchProcess):
            return sorted(worker.cpu_affinity() for worker in server.family()[1:]) == expected

    eventually(are_in_place)
    (victim := server.family()[-1]).kill()
    eventually(lambda: victim not in server.family() and are_in_place())
    assert server.family()[0].cpu_affinity() == cores
