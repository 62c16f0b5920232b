"""A pupil's browser, light enough to run a thousand beside the server."""

import asyncio
import re
import time
import zlib
from urllib.parse import urlencode

GZIP = 16 + zlib.MAX_WBITS


class Device:
    def __init__(self, port, timings=None):
        self.port, self.cookies, self.timings = port, {}, [] if timings is None else timings
        self.writer = None
        self.checks = 0

    async def request(self, path, data=None, htmx=False, headers=""):
        """Returns the text of the reply, after any redirects, and notes its time and size."""
        body = urlencode({"csrfmiddlewaretoken": self.token, **data}) if data is not None else ""
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        origin = f"http://127.0.0.1:{self.port}"
        headers += f"HX-Request: true\r\nHX-Target: main\r\nHX-Current-URL: {origin}/\r\n" * htmx
        message = (
            f"{'GET' if data is None else 'POST'} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n"
            f"Origin: {origin}\r\nAccept-Encoding: gzip\r\nAccept-Language: en-GB,en;q=0.9\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\nCookie: {cookies}\r\n"
            f"{headers}Content-Length: {len(body)}\r\n\r\n{body}"
        )
        head, content = await self._exchange(message.encode())
        self.cookies.update(re.findall(r"\nset-cookie: *([^=]+)=([^;]*)", head))
        if location := re.search(r"\nlocation: (\S+)", head):
            return await self.request(location[1])
        assert head.startswith("HTTP/1.1 20"), head
        self.size, self.last_path = len(content), path
        text = (zlib.decompress(content, GZIP) if "encoding: gzip" in head else content).decode()
        for attribute, name in (("token", "csrfmiddlewaretoken"), ("revision", "revision")):
            if found := re.search(rf'name="{name}" value="([^"]+)', text):
                setattr(self, attribute, found[1])
        return text

    async def _exchange(self, message):
        began = time.perf_counter()
        if self.writer is None or self.reader.at_eof():
            self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.writer.write(message)
        async with asyncio.timeout(20):
            head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        length = re.search(r"\ncontent-length: (\d+)", head)
        content = await self.reader.readexactly(int(length[1]) if length else 0)
        self.timings.append(time.perf_counter() - began)
        return head, content

    async def open(self, path, data=None):
        page = await self.request(path, data)
        self.path = self.last_path
        return page

    async def move(self, move):
        self.checks += move == "check"
        return await self.request(self.path, {"move": move, "revision": self.revision}, htmx=True)

    def close(self):
        self.writer.close()


def field(page, name):
    return re.search(rf'data-field="{name}" data-value="([^"]*)', page)[1]


def percentile(seconds, share):
    """In milliseconds."""
    return sorted(seconds)[int(share * (len(seconds) - 1))] * 1000


# One mistake on card 1, then every card: 32 moves.
RUN = [0, "check", 1, "check"] + [
    move for count in (4, 6, 4, 10) for move in (*range(count), "check")
]


async def play_run(device, delay, between=None):
    """A whole Classic run at one move a second. True if it ends as it should."""
    start = time.monotonic() + delay
    for second, move in enumerate(RUN):
        await asyncio.sleep(start + second - time.monotonic())
        page = await device.move(move)
        if between:
            await between(device, second)
    return (field(page, "score"), field(page, "mistakes")) == ("1000", "1")
