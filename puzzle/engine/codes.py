"""Cards and decks spelled out as short text. Links carry these, so version 1 is fixed for good."""

import re
import zlib
from functools import lru_cache

from .cards import Card
from .decks import CLASSIC_DECK, Deck, FixedDeck
from .levels import LEVELS
from .refusals import Reason, Refusal, require
from .rules import CLASSIC_RULES, PRACTICE_RULES, Rules
from .shapes import Shape

VERSION = "1"
_SHAPES = {"g": Shape.GRID, "s": Shape.STRIP, "c": Shape.CIRCLE, "l": Shape.LINE}
_RULES = {"c": CLASSIC_RULES, "p": PRACTICE_RULES}
_LETTERS = {value: letter for table in (_SHAPES, _RULES) for letter, value in table.items()}
_LEVELS = {level.code: level for level in LEVELS.values()}
_CARD = re.compile(r"(?:([12])\.)?([0-9]{1,4})\.([0-9]{1,4})of([0-9]{1,2})([gscl])")
_DECK = re.compile(r"(v([0-9]{1,3})([a-z])-(.{1,600}))-([0-9a-f]{4})")


def card_code(card: Card) -> str:
    """3/4 on a grid of 8 is `3.4of8g`, and 1 1/2 on circles of 4 is `1.1.2of4c`."""
    target = ".".join(str(number) for number in card.written if number)
    return f"{target}of{card.parts}{_LETTERS[card.shape]}"


@lru_cache(maxsize=1024)
def read_card(code: str) -> Card:
    match = _CARD.fullmatch(code)
    if not match:
        raise Refusal(Reason.DAMAGED_CODE)
    whole, numerator, denominator, parts = (int(group or 0) for group in match.groups()[:4])
    return Card(whole * denominator + numerator, denominator, parts, _SHAPES[match[5]], whole > 0)


def deck_code(deck: FixedDeck, rules: Rules) -> str:
    body = "-".join([f"v{VERSION}{_LETTERS[rules]}", *map(card_code, deck.fixed_cards)])
    return f"{body}-{_checksum(body)}"


@lru_cache(maxsize=64)
def read_deck(code: str) -> tuple[FixedDeck, Rules]:
    match = _DECK.fullmatch(code.lower())
    if not match:
        raise Refusal(Reason.DAMAGED_CODE)
    body, version, rules, cards, checksum = match.groups()
    require(version == VERSION, Reason.UNKNOWN_VERSION)
    require(checksum == _checksum(body) and rules in _RULES, Reason.DAMAGED_CODE)
    return FixedDeck(tuple(map(read_card, cards.split("-")))), _RULES[rules]


def read_activity(code: str) -> tuple[Deck, Rules]:
    """Anything that can be played: `classic`, `level-3` or a deck's code."""
    if code == "classic":
        return CLASSIC_DECK, CLASSIC_RULES
    if code in _LEVELS:
        return _LEVELS[code], PRACTICE_RULES
    return read_deck(code)


def _checksum(body: str) -> str:
    """Without it, a link that was cut short or mistyped would open as some other deck."""
    return f"{zlib.crc32(body.encode()) & 0xFFFF:04x}"
