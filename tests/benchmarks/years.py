"""A class with years behind it, stored as the first release would have, and then upgraded."""

import asyncio
import json
import shutil
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from itertools import count, islice
from pathlib import Path
from random import Random
from urllib.request import Request

from puzzle.engine.course import LEVELS
from tests.support.lessons import PASSWORD
from tests.support.players import RemotePlayer
from tests.support.server import ROOT, Server

from .classes import Pupil, new_class, seat_a_class

SAMPLE = ROOT / "tests/samples/data-v1"
WHEN = "2026-01-05 09:00:00"
# Class, pupils, lessons, and each pupil's attempts in each. The last two have one open lesson.
CLASSES = [(2, 30, 400, 25), (3, 200, 1, 50), (4, 200, 1, 100)]


def attempts(random):
    """Rounds of the released levels, with one card in four wrong at first."""
    while True:
        level = LEVELS[random.choice([1, 2, 3, 4, 5, 7, 8, 10, 11, 12])]
        for position, card in enumerate(level.deal(random)):
            miss = random.choice([n for n in range(1, card.cells + 1) if n != card.answer])
            tries = [miss, card.answer] if random.random() < 0.25 else [card.answer]
            for at, shaded in enumerate(tries):
                is_right = shaded == card.answer
                phase = "complete" if is_right and position == 4 else "playing"
                work, feedback = json.dumps([*range(shaded)]), "correct" if is_right else "wrong"
                yield level.code, position, card.code, work, feedback, at == 0, phase


def store(folder):
    """Returns the id of each class's last lesson."""
    shutil.copytree(SAMPLE, folder, dirs_exist_ok=True)
    random, revisions, last_lessons = Random(0), count(), []
    with closing(sqlite3.connect(folder / "classes.sqlite3")) as database, database:
        database.executescript((SAMPLE / "classes.sql").read_text(encoding="utf-8"))

        def insert(table, *values):
            marks = ", ".join("?" * len(values))
            return database.execute(
                f"INSERT INTO classroom_{table} VALUES ({marks})", values
            ).lastrowid

        for school_class, size, lessons, each in CLASSES:
            insert("schoolclass", school_class, f"Class {school_class}", 1)
            pupils = [insert("pupil", None, f"Pupil {at}", school_class) for at in range(size)]
            for number in range(lessons):
                code = f"{school_class}X{number}"
                lesson = insert(
                    "lesson",
                    None,
                    code,
                    code,
                    "level-3",
                    "",
                    WHEN,
                    WHEN,
                    0,
                    lessons == 1,
                    school_class,
                )
                for pupil in pupils:
                    seat = insert("seat", None, "token", "", WHEN, 0, 0, 0, lesson, pupil)
                    for activity, *rest in islice(attempts(random), each):
                        insert("attempt", None, next(revisions), WHEN, activity, "", *rest, seat)
            last_lessons.append(lesson)
    return last_lessons


def seconds(teacher, path, times=1, **headers):
    """The median. The reply is read and dropped, uncompressed, as it comes."""
    taken = []
    for _ in range(times):
        began = time.perf_counter()
        with teacher.client.open(Request(teacher.origin + path, headers=headers)) as reply:
            while reply.read(65536):
                pass
        taken.append(time.perf_counter() - began)
    return statistics.median(taken)


async def with_memory(server, work):
    """Its result, and by how many MB the server's memory rose at most meanwhile."""

    def used():
        return sum(process.memory_info().rss for process in server.family()) / 1e6

    before = most = used()
    task = asyncio.create_task(asyncio.to_thread(work))
    while not task.done():
        most = max(most, used())
        await asyncio.sleep(0.05)
    return task.result(), most - before


async def years():
    with tempfile.TemporaryDirectory() as name:
        _old, lighter, heavier = store(Path(name))
        began, server = time.perf_counter(), Server(Path(name))
        try:
            server.wait(seconds=120)
            yield (
                "330,000 attempts: the first start after an upgrade",
                time.perf_counter() - began,
                "s",
                None,
            )
            async for row in measure(server, lighter, heavier):
                yield row
        finally:
            server.stop()


async def measure(server, lighter, heavier):
    teacher = RemotePlayer(server.url, "/teach/").submit(username="lee", password=PASSWORD)
    teacher.timeout = 120  # a slow deletion is a figure to report
    paths = [f"/teach/lessons/{lesson}/live/" for lesson in (lighter, heavier)]
    # By turns, since a shared host's speed drifts.
    turns = [
        [seconds(teacher, path, **{"HX-Request": "true"}) for path in paths] for _ in range(31)
    ]
    polls = [statistics.median(taken) * 1000 for taken in zip(*turns, strict=True)]
    yield "A board of 200 with 10,000 attempts, median", polls[0], "ms", None
    yield "The same with 20,000 attempts", polls[1], "ms", round(polls[0] * 1.25)
    label = "400 lessons and 300,000 attempts"
    yield f"{label}: the grid", seconds(teacher, "/teach/classes/2/progress/", 5), "s", 0.5
    yield f"{label}: the class’s page", seconds(teacher, "/teach/classes/2/", 5), "s", None
    for table in ("pupils", "attempts"):
        path = f"/teach/classes/2/{table}.csv"
        taken, rise = await with_memory(server, lambda path=path: seconds(teacher, path))
        yield f"{label}: {table}.csv", taken, "s", 15
        yield f"{label}: {table}.csv, rise in memory", rise, "MB", 25
    yield f"{label}: attempts.xlsx", seconds(teacher, "/teach/classes/2/attempts.xlsx"), "s", None

    head = await new_class(server, {each.name: each.value for each in teacher.cookies}, "Beside")
    devices = await seat_a_class(head, [], activity="own-pace", start="level-27")
    playing = asyncio.gather(
        *(Pupil(each, at).play(at / 30, 30) for at, each in enumerate(devices))
    )
    await asyncio.sleep(2)
    began = time.perf_counter()
    await asyncio.to_thread(teacher.open("/teach/classes/2/delete/").submit)
    yield f"{label}: deleting the class", time.perf_counter() - began, "s", None
    await playing
    stored = teacher.open(f"{head.path}attempts.csv").reply.body.splitlines()[1:]
    missed = sum(device.checks for device in devices) - len(stored)
    yield "Checks that another lesson lost meanwhile", missed, "", 0
