"""Settings under which a file in the data folder makes every query, or every hash, hang."""

import time

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db.backends.utils import CursorWrapper

from fractiongame.settings import *  # noqa: F403
from fractiongame.settings import DATA_DIR


def hanging(name, function):
    def wrapper(*arguments, **options):
        while (DATA_DIR / name).exists():
            (DATA_DIR / "has-hung").touch()
            time.sleep(0.05)
        return function(*arguments, **options)

    return wrapper


CursorWrapper.execute = hanging("hang-queries", CursorWrapper.execute)
PBKDF2PasswordHasher.encode = hanging("hang-hashes", PBKDF2PasswordHasher.encode)
