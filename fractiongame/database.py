"""The class database, seen from the terminal: start-up, accounts and backups."""

import getpass
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ValidationError
from django.db import DatabaseError, connection
from django.urls import reverse

from puzzle.classroom import accounts, sqlite_file, storage

from .console import Stop, _, say


def start(origin: str) -> list[str]:
    """Migrate, and say what the teacher needs to know. No trouble here stops the game."""
    try:
        with storage.in_use():
            token = accounts.setup_token()
    except (storage.Unavailable, DatabaseError) as error:
        return [
            _trouble(error) + " " + _("It is left as it is. The game plays, but lessons do not.")
        ]
    finally:
        connection.close()  # workers must not inherit it
    if not token:
        return [_("For the teacher: %(url)s") % {"url": origin + reverse("classes")}]
    link = origin + reverse("setup", args=[token])
    return [
        _(
            "To use the class board, make the first teacher’s account here (keep this link from pupils):"
        ),
        f"  {link}",
    ]


def keep_watch() -> None:
    """A spawned worker inherits nothing, and would take a deleted database for a first start."""
    with suppress(storage.Unavailable):
        storage.prepare()
    connection.close()


def teacher(name: str) -> None:
    if sys.stdin.isatty():
        password = getpass.getpass(_("New password: "))
        if password != getpass.getpass(_("The same again: ")):
            raise Stop(_("The two passwords differ, so nothing was changed."))
    else:
        password = sys.stdin.readline().rstrip("\r\n")
    try:
        with storage.in_use():
            is_new = accounts.set_password(name, password)
    except ValidationError as error:
        raise Stop(" ".join(error.messages)) from None
    except storage.Unavailable as error:
        raise Stop(_trouble(error)) from None
    message = _("Added the teacher %(name)s.") if is_new else _("Changed the password of %(name)s.")
    say(message % {"name": name.lower()})


def backup(destination: str) -> None:
    if connection.vendor != "sqlite":
        raise Stop(_("This command is for SQLite. Back up PostgreSQL with pg_dump."))
    try:
        sqlite_file.back_up(Path(destination))
    except (sqlite3.Error, OSError) as error:
        raise Stop(_("No backup was made (%(cause)s).") % {"cause": error}) from None
    say(_("Saved the classes to %(path)s.") % {"path": destination})


def _trouble(error: Exception) -> str:
    details = {"name": connection.settings_dict["NAME"], "cause": str(error).partition("\n")[0]}
    return _("The class database %(name)s cannot be used (%(cause)s).") % details
