"""Keeps the database's troubles away from the game."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache, wraps
from pathlib import Path
from typing import Any
from urllib.parse import quote

from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.db import DatabaseError, InterfaceError, connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from puzzle.http import View

FAILURES = (DatabaseError, InterfaceError, sqlite3.Error, OSError)
MIGRATION_LOCK = 0x6672616374  # any number, as long as every server uses the same

logger = logging.getLogger(__name__)


@cache  # a failure is not cached, so a database that comes back is picked up
def prepare() -> None:
    """Check and migrate the database. Nothing is ever written to a damaged one."""
    if connection.vendor == "sqlite":
        if sqlite_file().exists():
            _require_sound(sqlite_file())
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (settings.DATA_DIR / "migration.lock").open("ab") as lock:
            locks.lock(lock, locks.LOCK_EX)
            call_command("migrate", verbosity=0)
        sqlite_file().chmod(0o600)
        return
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", verbosity=0)
    finally:
        connection.close()  # which releases the lock


def note_failure(error: Exception) -> None:
    logger.error("The class database failed: %s", error)
    if "locked" not in str(error):  # it may have been damaged, or replaced by an empty file
        connection.close()
        prepare.cache_clear()


class Gate:
    """After a failure, lets one thread at a time try again. If every pupil's request waited on a
    locked or silent database, no thread would be left to play the game."""

    def __init__(self) -> None:
        self.has_failed = False
        self.trial = threading.Lock()

    @contextmanager
    def passage(self) -> Iterator[None]:
        is_trial = self.has_failed
        if is_trial and not self.trial.acquire(blocking=False):
            raise DatabaseError("still out of reach")
        try:
            prepare()
            yield
            self.has_failed = False
        except FAILURES as error:
            self.has_failed = True
            note_failure(error)
            raise
        finally:
            if is_trial:
                self.trial.release()


reading, writing = Gate().passage, Gate().passage  # two, since a lock stops only writers


def required(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            prepare()
            return view(request, **arguments)
        except FAILURES as error:
            note_failure(error)
            return render(request, "classroom/unavailable.html", status=503)

    return guarded


def scrub() -> None:
    """After a deletion: `secure_delete` has blanked the pages, but the log still has copies."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def back_up(destination: Path) -> None:
    """SQLite's own backup, which is consistent even while pupils play."""
    _require_sound(sqlite_file())
    destination.touch(mode=0o600, exist_ok=False)
    with _read_only(sqlite_file()) as source, closing(sqlite3.connect(destination)) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # one self-contained file


def sqlite_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"file:{quote(str(path))}?mode=ro", uri=True, timeout=0.5))


def _require_sound(path: Path) -> None:
    with _read_only(path) as database:
        (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError("database disk image is malformed")
