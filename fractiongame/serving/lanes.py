"""A lane is a fair queue in front of a few threads."""

import asyncio
import os
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import suppress
from http import HTTPStatus

from .replies import Refused, Reply

LONGEST_WAIT = 15  # seconds; by then a pupil has given up, so the work would be wasted


class Lane:
    """Devices take turns. Each runs `share` requests at once, and has `room` for more to wait.

    A device is an address, which a whole school may share. So a flood is slowed long before it
    is refused. With no `pool`, work is done on the event loop's own thread and must never wait.
    """

    def __init__(self, pool: Executor | None, *, share: int, room: int) -> None:
        self.pool, self.share, self.room = pool, share, room
        self.present: Counter[str] = Counter()
        self.turns: dict[str, asyncio.Semaphore] = {}

    async def run(self, device: str, work: Callable[[], Reply]) -> Reply:
        if self.present[device] >= self.room:
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE)
        self.present[device] += 1
        turn = self.turns.setdefault(device, asyncio.Semaphore(self.share))
        try:
            if self.pool:
                return await _in_a_thread(self.pool, turn, work)
            async with turn:
                await asyncio.sleep(0)  # lets other devices step in ahead of this one's next
                return work()
        finally:
            self.present[device] -= 1
            if not self.present[device]:
                del self.present[device], self.turns[device]


async def _in_a_thread(pool: Executor, turn: asyncio.Semaphore, work: Callable[[], Reply]) -> Reply:
    """Work that has not begun in time is refused. Work that has begun is seen through."""
    job: Future[Reply] | None = None

    async def take_turn() -> Reply:
        nonlocal job
        async with turn:
            job = pool.submit(work)
            return await asyncio.wrap_future(job)

    task = asyncio.create_task(take_turn())
    await asyncio.wait([task], timeout=LONGEST_WAIT)
    if job is None or job.cancel():
        task.cancel()
        raise Refused(HTTPStatus.SERVICE_UNAVAILABLE)
    return await task


def give_way() -> None:
    """Let other threads have the processor before this one."""
    if sys.platform == "linux":  # elsewhere, this would slow the whole process
        with suppress(OSError):
            os.nice(10)
