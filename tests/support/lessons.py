"""A teacher and her pupils, doing everything through the pages."""

import re
from urllib.parse import urlsplit

from .players import RemotePlayer

PASSWORD = "chalk and cheese"


def sign_up(teacher, name="lee"):
    return teacher.submit(username=name, password1=PASSWORD, password2=PASSWORD)


def setup_path(server):
    return urlsplit(re.search(r"\S+/teach/setup/\S+", server.output)[0]).path


def first_teacher(server):
    return sign_up(RemotePlayer(server.url, setup_path(server)))


def start_lesson(teacher, names=("Ada", "Ben", "Cy"), **activity):
    """Leaves the teacher on the board, and returns the lesson's code."""
    teacher.open("/teach/classes/new/").submit(name="4B", pupils="\n".join(names), confirmed="yes")
    return teacher.submit(**activity).text("[data-field=code]")


def join(pupil, code, name):
    pupil.open("/join/").submit(code=code)
    return pupil.submit(pupil=pupil.page.find("button", string=name)["value"])


def statuses(teacher):
    return {row.th.text: row["data-status"] for row in teacher.open().page.select("tbody tr")}
