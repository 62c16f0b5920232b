from fractiongame.settings import *  # noqa: F403

ROOT_URLCONF = "tests.benchmarks.urls"
