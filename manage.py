#!/usr/bin/env python
import os
import sys

from django.core.management import execute_from_command_line

from fractiongame import cli

if __name__ == "__main__":
    if sys.argv[1:2] == ["serve"]:  # its flags shape the settings, so it starts before Django does
        cli.main(sys.argv[2:])
    else:
        os.environ["DJANGO_SETTINGS_MODULE"] = "fractiongame.settings"
        if sys.argv[1:2] == ["runserver"]:
            os.environ["FRACTIONGAME_DEBUG"] = "1"
        execute_from_command_line()
