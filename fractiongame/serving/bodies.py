"""Reads a request's body within limits of time, size and memory."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any, Self

from django.conf import settings

from .replies import Refused

Receive = Callable[[], Awaitable[dict[str, Any]]]

PATIENCE = 20  # seconds of silence
SLOWEST = 500  # bytes a second, so that a trickle is no way round the patience
SMALL = 4096  # bytes: a move is always let in, however much memory uploads are holding
MEMORY_EACH = 8 * 1024 * 1024
MEMORY_IN_ALL = 32 * 1024 * 1024

_held: Counter[str] = Counter()  # by device; only the event loop touches it


class Body:
    """Counts against its device's share of memory until the `with` block ends."""

    def __init__(self, device: str) -> None:
        self.device = device
        self.charged = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        _held[self.device] -= self.charged
        if not _held[self.device]:
            del _held[self.device]

    async def read(self, receive: Receive, length: int | None) -> bytes:
        """A body sent in chunks declares no length."""
        _require_allowed(length or 0)
        now = asyncio.get_running_loop().time
        deadline = now() + PATIENCE
        content = bytearray()
        while len(content) != length:
            message = await _next_message(receive, deadline)
            content += message["body"]
            self._charge(len(content))
            if not message["more_body"]:
                break
            deadline = min(deadline + len(message["body"]) / SLOWEST, now() + PATIENCE)
        return bytes(content)

    def _charge(self, size: int) -> None:
        _require_allowed(size)
        if size > SMALL:
            _held[self.device] += size - self.charged
            self.charged = size
            if _held[self.device] > MEMORY_EACH or _held.total() > MEMORY_IN_ALL:
                raise Refused(HTTPStatus.SERVICE_UNAVAILABLE)


async def _next_message(receive: Receive, deadline: float) -> dict[str, Any]:
    try:
        async with asyncio.timeout_at(deadline):
            message = await receive()
    except TimeoutError:
        raise Refused(HTTPStatus.REQUEST_TIMEOUT) from None
    if message["type"] == "http.disconnect":  # half a form must never be acted on
        raise Refused(HTTPStatus.REQUEST_TIMEOUT)
    return message


def _require_allowed(length: int) -> None:
    if length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        raise Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
