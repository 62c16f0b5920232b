"""Ten classes of thirty with their boards open, on SQLite."""

import asyncio
import re
import sqlite3
from contextlib import closing

from tests.support.lessons import PASSWORD, setup_path

from .client import Device, percentile, play_run
from .server_side import memory, running

OLDER_ATTEMPTS = """
    WITH RECURSIVE count(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count WHERE n < 200000)
    INSERT INTO classroom_attempt
        (seat_id, revision, made_at, activity, deck_title, position, card, shaded, feedback, is_first_try, phase)
    SELECT n % 30 + 1, n, '2020-01-01 09:00:00', 'classic', '', 0, '1.2of4g', '[0]', 'wrong', 1, 'playing'
    FROM count"""


async def seat_a_class(teacher, timings):
    """Starts a lesson on the class page that the teacher has open."""
    code = re.search(
        r'data-field="code">(\w+)', await teacher.open(teacher.path, {"activity": "classic"})
    )[1]
    pupils = [Device(teacher.port, timings) for _ in range(30)]
    for at, pupil in enumerate(pupils):
        await pupil.open("/join/")
        ids = re.findall(r'name="pupil" value="(\d+)', await pupil.open("/join/", {"code": code}))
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
    for _ in range(18):
        await asyncio.gather(teacher.request(teacher.path + "live/", htmx=True), asyncio.sleep(2))
    return True


async def poll_bar(pupil, second):
    if second % 5 == 4:
        await pupil.request(pupil.path + "bar/", htmx=True)


async def board_time(teacher):
    teacher.timings.clear()
    for _ in range(300):
        await teacher.request(teacher.path + "live/", htmx=True)
    return percentile(teacher.timings, 0.5)


async def classes():
    with running() as server:
        head = Device(server.wait().port)
        await head.open(setup_path(server))
        await head.open(
            head.path, {"username": "lee", "password1": PASSWORD, "password2": PASSWORD}
        )

        # The first class has a lesson behind it, which will be given the older attempts.
        teachers = [await new_class(server, head.cookies, f"Class {at}") for at in range(10)]
        await seat_a_class(teachers[0], [])
        await teachers[0].open(teachers[0].path + "end/", {})
        await teachers[0].open("/teach/classes/1/")
        timings = []
        pupils = [pupil for teacher in teachers for pupil in await seat_a_class(teacher, timings)]
        timings.clear()
        for teacher in teachers:
            teacher.timings = timings
        results = await asyncio.gather(
            *(play_run(pupil, at * 5 / 300, poll_bar) for at, pupil in enumerate(pupils)),
            *(watch(teacher, at / 5) for at, teacher in enumerate(teachers)),
            return_exceptions=True,
        )
        log = server.data_dir / "errors.log"
        errors = (
            len(results)
            - results.count(True)
            + (log.exists() and len(log.read_text().splitlines()))
        )
        yield "10 classes: errors, wrong scores or “database is locked”", errors, "", 0
        yield "10 classes: p99, boards included", percentile(timings, 0.99), "ms", 100
        for row in memory(server, "10 classes"):
            yield row

        with closing(
            sqlite3.connect(server.data_dir / "classes.sqlite3", isolation_level=None)
        ) as database:
            (recorded,) = database.execute("SELECT count(*) FROM classroom_attempt").fetchone()
            made = sum(pupil.checks for pupil in pupils)
            yield (
                f"10 classes: of {made:,} checks, not recorded exactly once",
                abs(made - recorded),
                "",
                0,
            )
            before = await board_time(teachers[0])
            database.execute(OLDER_ATTEMPTS)
        yield "A board of 30, median", before, "ms", None
        yield (
            "The same with 200,000 older attempts",
            await board_time(teachers[0]),
            "ms",
            round(before * 1.25),
        )
