"""The one owner of the game cookie's format. Its slots are fixed, so it cannot grow with play."""

import hashlib
import secrets
import sys
from dataclasses import asdict, dataclass
from enum import StrEnum, auto
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends import signed_cookies
from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest

from .engine.codes import card_code, read_card
from .engine.decks import Deck
from .engine.levels import LEVELS
from .engine.rules import Rules
from .engine.run import Feedback, Run, Verdict

VERSION = 1


class SessionStore(signed_cookies.SessionStore):
    """Django's signed cookie, but accepted at any age: it would silently drop an old one, and a
    Raspberry Pi's clock can jump by decades."""

    def get_session_cookie_age(self) -> int:
        return sys.maxsize

    def get_expiry_age(self, **kwargs: Any) -> int:
        return settings.SESSION_COOKIE_AGE


class Slot(StrEnum):
    CLASSIC = auto()
    PRACTICE = auto()
    DECK = auto()
    LESSON = auto()


class Note(StrEnum):
    """Why a move was not played, kept for the page that a redirect leads to."""

    OUTDATED = auto()
    CLEARED = auto()


@dataclass(frozen=True)
class Board:
    run: Run
    revision: str  # new after every write, so a move from an outdated page can be told apart


@dataclass(frozen=True)
class Ticket:
    """A device's right to a seat in a lesson."""

    lesson: int
    pupil: int
    name: str
    token: str
    unrecorded: int = 0  # checks that the database could not take
    is_warned: bool = False  # the last check was one of them


def load(request: HttpRequest, slot: Slot, name: str, deck: Deck, rules: Rules) -> Board | None:
    """The run in `slot`, if it is readable and is a run of the game called `name`."""
    try:
        stored = _read(request, slot)
        if stored["game"] != _fingerprint(name):
            return None
        return Board(_decode(stored, deck, rules), stored["revision"])
    except (LookupError, TypeError, ValueError):
        return None


def holds_another(request: HttpRequest, slot: Slot, name: str) -> bool:
    stored = _read(request, slot)
    return isinstance(stored, dict) and stored.get("game") != _fingerprint(name)


def save(request: HttpRequest, slot: Slot, name: str, run: Run) -> Board:
    board = Board(run, secrets.token_urlsafe(6))
    _writable(request)[slot.value] = {
        "game": _fingerprint(name),
        "revision": board.revision,
        **_encode(run),
    }
    return board


def progress(request: HttpRequest) -> dict[int, int]:
    """For each level, the most cards of one round that were right at the first try."""
    digits = str(_read(request, "progress"))
    if not (digits.isdecimal() and len(digits) == len(LEVELS)):
        digits = "0" * len(LEVELS)
    return dict(zip(LEVELS, map(int, digits), strict=True))


def note_progress(request: HttpRequest, level: int, first_tries: int) -> None:
    best = progress(request)
    best[level] = max(best[level], first_tries)
    _writable(request)["progress"] = "".join(map(str, best.values()))


def forget_player(request: HttpRequest) -> None:
    request.session.clear()


def leave_note(request: HttpRequest, note: Note) -> None:
    _writable(request)["note"] = note.value


def take_note(request: HttpRequest) -> str:
    return str(request.session.pop("note", ""))


def ticket(request: HttpRequest) -> Ticket | None:
    try:
        return Ticket(**_read(request, "ticket"))
    except TypeError:
        return None


def save_ticket(request: HttpRequest, ticket: Ticket) -> None:
    _writable(request)["ticket"] = asdict(ticket)


def forget_lesson(request: HttpRequest) -> None:
    for key in ("ticket", Slot.LESSON):
        request.session.pop(key, None)


def _fingerprint(name: str) -> str:
    """A deck's name is all its cards, which belong in its address and not in the cookie."""
    return name if len(name) <= 12 else hashlib.sha256(name.encode()).hexdigest()[:12]


def _read(request: HttpRequest, key: str) -> Any:
    return request.session.get(key) if request.session.get("version") == VERSION else None


def _writable(request: HttpRequest) -> SessionBase:
    if request.session.get("version") != VERSION:
        request.session.clear()
        request.session["version"] = VERSION
    return request.session


def _encode(run: Run) -> dict[str, Any]:
    fixed = dict(enumerate(run.deck.fixed_cards))
    verdict = run.verdict
    return {
        "cards": [
            "" if card == fixed.get(position) else card_code(card)
            for position, card in enumerate(run.cards)
        ],
        "position": run.position,
        "won": run.won,
        "shaded": sorted(run.shaded),
        "cursor": run.cursor,
        "mistakes": run.mistakes,
        "signatures": [sorted(signature) for signature in run.signatures],
        "stumbled": sorted(run.stumbled),
        "verdict": verdict and [verdict.feedback, verdict.position, verdict.count],
        "complete": run.complete,
    }


def _decode(stored: dict[str, Any], deck: Deck, rules: Rules) -> Run:
    verdict = stored["verdict"]
    return Run(
        deck,
        rules,
        cards=tuple(
            read_card(code) if code else deck.fixed_cards[position]
            for position, code in enumerate(stored["cards"])
        ),
        position=int(stored["position"]),
        won=int(stored["won"]),
        shaded=frozenset(stored["shaded"]),
        cursor=int(stored["cursor"]),
        mistakes=int(stored["mistakes"]),
        signatures=tuple(map(frozenset, stored["signatures"])),
        stumbled=frozenset(stored["stumbled"]),
        verdict=verdict and Verdict(Feedback(verdict[0]), int(verdict[1]), int(verdict[2])),
        complete=bool(stored["complete"]),
    )
