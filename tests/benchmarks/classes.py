"""Ten classes of thirty at their own pace, with their boards open, on SQLite."""

import asyncio
import re
import sqlite3
import time
from contextlib import closing
from random import Random

from puzzle.engine.course import COURSE
from puzzle.engine.kinds import read_card
from tests.support.kinds import presses, wrong_works
from tests.support.lessons import PASSWORD, setup_path

from .client import Device, percentile
from .server_side import memory, running

RUNS = 5
SECONDS = 30
READING = 4  # seconds on each new card, on average, in one more run


async def seat_a_class(teacher, timings, **activity):
    """Starts a lesson on the class page that the teacher has open."""
    code = re.search(r'data-field="code">(\w+)', await teacher.open(teacher.path, activity))[1]
    pupils = [Device(teacher.port, timings) for _ in range(30)]
    for at, pupil in enumerate(pupils):
        await pupil.open("/join/")
        ids = re.findall(r'name="pupil"\s+value="(\d+)', await pupil.open("/join/", {"code": code}))
        await pupil.open(pupil.path, {"pupil": ids[at]})
    return pupils


async def new_class(server, cookies, name):
    teacher = Device(server.port)
    teacher.cookies = dict(cookies)
    await teacher.open("/teach/classes/new/")
    names = "\n".join(f"Pupil {number}" for number in range(30))
    await teacher.open(teacher.path, {"name": name, "pupils": names, "confirmed": "yes"})
    return teacher


async def watch(teacher, delay):
    await asyncio.sleep(delay)
    for _ in range(SECONDS // 2):
        await asyncio.gather(teacher.request(teacher.path + "live/", htmx=True), asyncio.sleep(2))
    return True


class Pupil:
    """Makes a move a second, unless she is reading. One card in four is wrong at first."""

    def __init__(self, device, seed):
        self.device, self.random, self.plan, self.page = device, Random(seed), [], ""
        self.reading = 0

    async def play(self, delay, seconds=SECONDS):
        start = time.monotonic() + delay
        for second in range(seconds):
            await asyncio.sleep(start + second - time.monotonic())
            await self.act()
            if second % 5 == 4:
                await self.device.request(self.device.path + "bar/", htmx=True)
        return True

    async def act(self):
        if not self.plan and (not self.page or 'id="result"' in self.page):
            self.page = await self.device.open("/lesson/?more=1")
            return
        if not self.plan:
            card = read_card(re.search(r'data-kind="\w+" data-key="\d+-([^"]+)', self.page)[1])
            wrong = wrong_works(card, 1)[0] if self.random.random() < 0.25 else ()
            self.plan = [None] * self.random.randint(0, 2 * self.reading)
            self.plan += [*presses(card, (), wrong), "check"] if wrong else []
            self.plan += [*presses(card, wrong, card.solution), "check", "next"]
        if (move := self.plan.pop(0)) is not None:
            self.page = await self.device.move(move)
        assert self.plan != ["next"] or 'data-value="correct"' in self.page, move


async def classes():
    with running() as server:
        head = Device(server.wait().port)
        await head.open(setup_path(server))
        await head.open(
            head.path, {"username": "lee", "password1": PASSWORD, "password2": PASSWORD}
        )
        teachers = [await new_class(server, head.cookies, f"Class {at}") for at in range(10)]
        timings, devices, errors, p99s = [], [], 0, []
        for teacher, level in zip(teachers, COURSE[::5] + COURSE[-1:], strict=True):
            devices += await seat_a_class(teacher, timings, activity="own-pace", start=level.code)
            teacher.timings = timings
        pupils = [Pupil(device, seed) for seed, device in enumerate(devices)]
        for pupil in pupils:
            await pupil.act()
        for reading in [0] * RUNS + [READING]:
            for pupil in pupils:
                pupil.reading = reading
            timings.clear()
            results = await asyncio.gather(
                *(pupil.play(at * 5 / 300) for at, pupil in enumerate(pupils)),
                *(watch(teacher, at / 5) for at, teacher in enumerate(teachers)),
                return_exceptions=True,
            )
            errors += len(results) - results.count(True)
            p99s.append(percentile(timings, 0.99))
        log = server.data_dir / "errors.log"
        errors += log.exists() and len(log.read_text().splitlines())
        yield "10 classes: errors, wrong verdicts or “database is locked”", errors, "", 0
        *p99s, with_reading = p99s
        yield f"10 classes: p99, boards included, best of {RUNS} runs", min(p99s), "ms", 100
        yield f"10 classes: p99, boards included, worst of {RUNS} runs", max(p99s), "ms", 100
        yield "10 classes: p99 if pupils pause to read each card", with_reading, "ms", None
        yield next(memory(server, "10 classes"))

        with closing(sqlite3.connect(server.data_dir / "classes.sqlite3")) as database:
            (recorded,) = database.execute("SELECT count(*) FROM classroom_attempt").fetchone()
        made = sum(device.checks for device in devices)
        label = f"10 classes: of {made:,} checks, not recorded exactly once"
        yield label, abs(made - recorded), "", 0
