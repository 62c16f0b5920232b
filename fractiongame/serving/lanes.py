"""A lane is a few threads, and a fair queue for them."""

import asyncio
import os
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http import HTTPStatus

from .replies import Refused, Reply

LONGEST_WAIT = 15  # seconds; by then a pupil has given up, so the work would be wasted


class Lane:
    """Devices take turns. Each runs `share` requests at once, and has `room` for more to wait.

    A device is an address, which a whole school may share. So a flood is slowed long before it
    is refused.
    """

    def __init__(self, *, threads: int, share: int, room: int, gives_way: bool = False) -> None:
        self.pool = ThreadPoolExecutor(threads, initializer=_give_way if gives_way else None)
        self.share, self.room = share, room
        self.present: Counter[str] = Counter()
        self.turns: dict[str, asyncio.Semaphore] = {}

    async def run(self, device: str, work: Callable[[], Reply]) -> Reply:
        if self.present[device] >= self.room:
            raise Refused(HTTPStatus.SERVICE_UNAVAILABLE)
        loop = asyncio.get_running_loop()
        deadline = loop.time() + LONGEST_WAIT

        def unless_late() -> Reply:
            if loop.time() > deadline:
                raise Refused(HTTPStatus.SERVICE_UNAVAILABLE)
            return work()

        self.present[device] += 1
        try:
            async with self.turns.setdefault(device, asyncio.Semaphore(self.share)):
                return await loop.run_in_executor(self.pool, unless_late)
        finally:
            self.present[device] -= 1
            if not self.present[device]:
                del self.present[device], self.turns[device]


def _give_way() -> None:
    """Let other threads have the processor first."""
    if sys.platform == "linux":  # elsewhere, this would slow the whole process
        with suppress(OSError):
            os.nice(10)
