"""Settings of Python and of the system that keep busy workers quick and small."""

import ctypes
import gc
import os
import sys
from contextlib import suppress

# A move takes the GIL back several times. At Python's 5 ms, one busy thread would make each
# move wait many times as long as it works.
SWITCH_INTERVAL = 0.001
# At Python's 700 new objects, the collector would walk every cache several times a minute.
COLLECT_AFTER = 5000
M_ARENA_MAX = -8  # glibc's number for this setting


def before_forking() -> None:
    gc.collect()
    gc.freeze()  # so that no pupil waits while the collector walks all of Django
    _ask_glibc("malloc_trim", 0)  # gives back what starting up has freed


def in_a_worker(number: int | None, workers: int) -> None:
    """Call it before starting any thread. A worker with no number may use every core."""
    sys.setswitchinterval(SWITCH_INTERVAL)
    gc.set_threshold(COLLECT_AFTER)
    _ask_glibc("mallopt", M_ARENA_MAX, 1)  # one heap, as only one thread at a time runs Python
    if number is not None:
        _keep_to_own_cores(number, workers)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError, OSError):  # another C library may not have it
            getattr(ctypes.CDLL(None), function)(*arguments)


def _keep_to_own_cores(number: int, workers: int) -> None:
    """Its threads pass the GIL around all the time. Left to itself, Linux spreads them over the
    cores, where one worker's keep waiting behind another's."""
    if sys.platform == "linux":
        with suppress(OSError):  # a sandbox may forbid it
            cores = sorted(os.sched_getaffinity(0))
            if len(cores) % workers == 0:  # or some would be left with less than the others
                os.sched_setaffinity(0, cores[number::workers])
