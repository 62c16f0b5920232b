"""`python -m tests.benchmarks [name ...]` prints a table, and fails if a limit is broken."""

import asyncio
import gc
import os
import platform
import sys
from importlib import import_module
from importlib.util import find_spec

import django

from fractiongame.serving.server import allow_many_connections

from .browser_side import browser
from .classes import classes
from .readers import readers
from .server_side import beset, idle, kinds, move, pupils, start
from .years import years

MEASUREMENTS = {
    each.__name__: each
    for each in (start, move, browser, kinds, idle, pupils, beset, classes, years, readers)
}


async def main(names):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # to read typed cards
    django.setup()
    allow_many_connections()
    gc.freeze()  # or this process's own pauses would count against the server
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| What | Measured | Limit |\n| --- | --- | --- |")
    is_broken = False
    for name in names:
        async for what, figure, unit, limit in MEASUREMENTS[name]():
            is_over = limit is not None and figure > limit
            is_broken |= is_over
            allowed = "" if limit is None else f"{limit} {unit}".strip() + " BROKEN" * is_over
            shown = f"{figure:,.0f}" if figure >= 100 else f"{figure:.3g}"
            print(f"| {what} | {f'{shown} {unit}'.strip()} | {allowed} |", flush=True)
    return is_broken


if unknown := set(sys.argv[1:]) - set(MEASUREMENTS):
    sys.exit(f"Unknown: {', '.join(unknown)}. Choose from {', '.join(MEASUREMENTS)}.")
# The clients take their time from the server's cores, so they get the quicker loop too.
loop = import_module("uvloop") if find_spec("uvloop") else asyncio
sys.exit(loop.run(main(sys.argv[1:] or MEASUREMENTS)))
