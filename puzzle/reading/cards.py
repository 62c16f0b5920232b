"""A typed list of cards, one a line. A line that could mean two things is refused, not guessed."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext as _

from puzzle.engine.cards import Card
from puzzle.engine.decks import MAX_CARDS
from puzzle.engine.refusals import Refusal
from puzzle.engine.shapes import Shape, plainest_shape

from . import vocabulary
from .characters import simplify
from .mending import explain_refusal, explain_unreadable

MAX_LINE_LENGTH = 200
WORD = re.compile(r"[^\W\d_]+")
CARD = re.compile(r"(-)?(?:([0-9]+) )?([0-9]+)/(-?[0-9]+)[ |](-?[0-9]+)(?:\.0+)?")
CELL_BREAK = re.compile(r"(?<! ) *\|[| ]*")  # tried once for each run of spaces, not for each space
FRACTION = re.compile("[0-9 ]+/[0-9 ]+")
DATE_IN_DISGUISE = re.compile(r"0[0-9]/[0-9]{2}|[0-9]{2}/0[0-9]")


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    card: Card | None = None
    problem: str = ""


def read(text: str) -> list[Line]:
    numbered = [(at, line, simplify(line)) for at, line in enumerate(text.splitlines(), 1)]
    rows = [row for row in numbered if any(character.isalnum() for character in row[2])]
    lines = []
    for count, (number, original, simple) in enumerate(_below_header(rows), 1):
        found = _read_line(simple)
        if count > MAX_CARDS and isinstance(found, Card):
            found = _("A deck holds up to %(most)s cards. Move this one to a second deck.") % {
                "most": MAX_CARDS
            }
        outcome = (found, "") if isinstance(found, Card) else (None, found)
        lines.append(Line(number, original.strip(), *outcome))
    return lines


def typed(card: Card) -> str:
    """The card as a line that `read` understands."""
    whole, numerator, denominator = card.written
    link, shape = (
        str(words).split()[0]
        for words in (vocabulary.LINKING_WORDS, vocabulary.SHAPE_WORDS[card.shape])
    )
    return f"{whole or ''} {numerator}/{denominator} {link} {card.parts} {shape}".strip()


def _below_header(rows: list[tuple[int, str, str]]) -> list[tuple[int, str, str]]:
    """Drop a header row and any title above it."""
    start = 0
    heading_words = vocabulary.headings() | vocabulary.links()
    for at, (_number, _original, simple) in enumerate(rows):
        if re.search("[0-9] ?/ ?[0-9]", simple):
            break
        words = WORD.findall(simple)
        known = [word for word in words if word in heading_words]
        is_heading = vocabulary.headings() & set(words) and 2 * len(known) > len(words)
        if is_heading and not re.search("[0-9]", simple):
            start = at + 1
    if not start:
        return rows
    is_numbered = bool(re.match(r"(#|no?\.?|id|number|card) ?\|.*\|", rows[start - 1][2]))
    return [(at, text, _in_order(simple, is_numbered)) for at, text, simple in rows[start:]]


def _in_order(row: str, is_numbered: bool) -> str:
    """Under a header, a lone number before the fraction can only be the number of parts."""
    cells = (re.sub(r"^[0-9]+ ?\|", "", row) if is_numbered else row).split("|")
    if sum(bool(re.search("[0-9]", cell)) for cell in cells) == 2 and any(
        map(FRACTION.fullmatch, cells)
    ):
        cells.sort(key=lambda cell: "/" not in cell)
    return "|".join(cells)


def _read_line(line: str) -> Card | str:
    line = CELL_BREAK.sub("|", line)
    if len(line) > MAX_LINE_LENGTH:
        return _("This line is longer than %(most)s characters. Put one card on each line.") % {
            "most": MAX_LINE_LENGTH
        }
    words = WORD.findall(line)
    shapes = {vocabulary.shapes()[word] for word in words if word in vocabulary.shapes()}
    card_words = vocabulary.links() | vocabulary.shapes().keys()
    unknown = [word for word in words if word not in card_words]
    numbers = _numbers(line)
    match = CARD.fullmatch(numbers)
    if unknown or not match or DATE_IN_DISGUISE.match(numbers):
        return explain_unreadable(line, numbers, unknown)
    if len(shapes) > 1:
        return _("This line names more than one shape. Keep one of them.")
    whole, top, bottom, parts = (int(number or 0) for number in match.groups()[1:])
    if whole and top >= bottom > 0:
        return explain_unreadable(line, numbers, unknown)
    numerator = (whole * bottom + top) * (-1 if match[1] else 1)
    return _card(numerator, bottom, parts, next(iter(shapes), None), mixed=bool(whole and top))


def _numbers(line: str) -> str:
    """Only the numbers and what joins them: "3 / 4 of 8 (circle)." becomes "3/4|8"."""
    line = re.sub(r"(?<=[0-9]) ?(\+|and\b|y\b|et\b|و) ?(?=[0-9]+ ?/)", " ", line)
    line = re.sub(r"[():#+]| - |\.(?![0-9])", "|", WORD.sub("|", line))
    line = CELL_BREAK.sub("|", re.sub(" ?/ ?", "/", line))
    return line.lstrip("| ").rstrip("|- ")


def _card(
    numerator: int, denominator: int, parts: int, shape: Shape | None, *, mixed: bool
) -> Card | str:
    try:
        return Card(numerator, denominator, parts, shape or plainest_shape(parts), mixed)
    except Refusal as refusal:
        return explain_refusal(refusal.reason, numerator, denominator, parts, shape)
