"""granian's main process, taught to behave as a program in a teacher's terminal."""

import multiprocessing
import signal
import sys
import threading
import time
from functools import partial
from importlib.util import find_spec
from typing import Any

from django.conf import settings
from granian import Granian
from granian.constants import HTTPModes, Interfaces, Loops
from granian.http import HTTP1Settings
from granian.log import LogLevels

from fractiongame.config import Config
from fractiongame.console import Stop, _

from . import bodies, worker

MAX_CONNECTIONS = 8192  # for each worker; a browser holds six, mostly idle
MAX_HEAD_SIZE = 64 * 1024  # room for other sites' cookies; each stalled connection may hold as much


class PolledEvent(threading.Event):
    """On Windows before Python 3.14, Ctrl+C cannot interrupt a wait on a lock. It can a sleep."""

    def wait(self, timeout: float | None = None) -> bool:
        while timeout is None and not self.is_set():
            time.sleep(0.1)
        return super().wait(timeout)


class Supervisor(Granian):  # type: ignore[misc, valid-type]
    def __init__(self, config: Config) -> None:
        super().__init__(
            "fractiongame.wsgi",
            address=config.host,
            port=config.port,
            interface=Interfaces.ASGINL,
            loop=Loops.uvloop if find_spec("uvloop") else Loops.asyncio,
            http=HTTPModes.http1,
            http1_settings=HTTP1Settings(
                header_read_timeout=bodies.PATIENCE * 1000, max_buffer_size=MAX_HEAD_SIZE
            ),
            websockets=False,
            workers=1 if sys.platform == "win32" else config.workers,  # granian's limit on Windows
            backpressure=MAX_CONNECTIONS,
            backlog=2048,
            respawn_failed_workers=True,
            respawn_interval=0,
            workers_kill_timeout=2,
            log_level=LogLevels.error,
            log_dictconfig={"loggers": {"_granian": {"propagate": True}}},  # to errors.log
        )
        self.main_loop_interrupt = PolledEvent()
        self.causes, self.reporter = multiprocessing.Pipe(duplex=False)

    def run(self) -> None:
        if sys.platform != "win32":
            # granian takes a closed terminal for "reload", and would undo nohup too.
            is_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
            on_hangup = signal.SIG_IGN if is_nohup else self.signal_handler_interrupt
            self.on_startup(partial(signal.signal, signal.SIGHUP, on_hangup))
        self.serve(target_loader=partial(worker.load, self.reporter.send), wrap_loader=False)

    def shutdown(self, exit_code: int = 0) -> None:
        """Unless it is asked to, granian only stops when a worker dies again and again."""
        complaint = None if self.interrupt_signal else self._complaint()
        self.interrupt_children.clear()
        super().shutdown(exit_code)
        if complaint:
            raise Stop(complaint)

    def _spawn_worker(self, idx: int, callback_loader: Any, **others: Any) -> Any:
        """Tells each worker its number, which one that replaces it has too."""
        loader = partial(callback_loader, number=idx)
        return super()._spawn_worker(idx=idx, callback_loader=loader, **others)

    def _complaint(self) -> str:
        status = self.wrks[self.interrupt_children[0]].inner.exitcode
        if self.causes.poll():
            cause = self.causes.recv()
        else:
            cause = signal.strsignal(-status) if status < 0 else f"exit {status}"
        message = _("The game kept crashing (%(cause)s), so it has stopped; see %(log)s.")
        return message % {"cause": cause, "log": settings.ERROR_LOG}
