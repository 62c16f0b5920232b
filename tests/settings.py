import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("FRACTIONGAME_")]:
    del os.environ[name]
os.environ["FRACTIONGAME_DATA_DIR"] = tempfile.mkdtemp(prefix="fractiongame-tests-")
os.environ["FRACTIONGAME_DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
atexit.register(shutil.rmtree, os.environ["FRACTIONGAME_DATA_DIR"], ignore_errors=True)

from fractiongame.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
