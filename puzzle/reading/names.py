"""A class list, as spreadsheets really save it. The teacher confirms whatever is read here.

Reading takes linear time: no pattern can match one text in two ways, and no loop rereads the list.
"""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from . import vocabulary
from .characters import one_line, simplify
from .vocabulary import NamePart

HEADER_WITHIN = 12  # rows
LONGEST_HEADING = 40

# Old spreadsheets save in a code page that the file does not name, so go by how names look in each.
ARABIC_WORD = re.compile(rb"(?<![A-Za-z])[\xc1-\xff]{3}")
WINDOWS_ACCENT = re.compile(rb"[\xe0-\xff]")
MAC_ACCENT = re.compile(
    rb"[A-Za-z][\x87-\x89\x8b-\x91\x95\x98\x99\x9d\x9f]"
    rb"|[a-z][\x96\x97][a-z]"  # ñ and ó, which on Windows are dashes
)

EXCEL_PREAMBLE = re.compile(r"\A\ufeff?(sep=.\s*[\r\n])?")
QUOTED_CELL = re.compile(r'"[^"]*"')
LIST_MARK = re.compile(r"^(?:\d{1,3}[.) ]|[-•*] ) ?(?=\D)")
DIGIT = re.compile(r"\d")
DIGIT_OR_COLON = re.compile(r"[\d:]")
NUMBER_AFTER_WORD = re.compile(r"\w \d")  # Year 4
HEADING_WORD = re.compile(r"[^\W\d_]{2,}")
ID = re.compile(r"[^\s\d]*\d\S*")
FULL_NAME = re.compile(".+ .+")
CODE_IN_CAPITALS = re.compile("[A-Z]{1,4}")

NUMBER_OR_DATE = r"[\d\s/.,:%+`_-]*"
EMAIL = r"\S[^\s@]*@\S[^\s.]*\.\S+"
SPREADSHEET_ERROR = r"#N/A|#\w+[!?]"
NOT_A_NAME = re.compile(f"{NUMBER_OR_DATE}|{EMAIL}|{SPREADSHEET_ERROR}")

Rows = list[list[str]]


@dataclass(frozen=True)
class ClassList:
    names: list[str]
    skipped: list[str]  # rows that were taken for a title or a header, or that held no name


def decode(data: bytes) -> str | None:
    """The text of a file, or None if it is a workbook, a picture or the like."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data or data.startswith((b"PK\3\4", b"%PDF")):
        return None
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        pass
    if ARABIC_WORD.search(data):
        return data.decode("cp1256")
    is_mac = MAC_ACCENT.search(data) and not WINDOWS_ACCENT.search(data)
    return data.decode("mac_roman" if is_mac else "cp1252", "replace")


def read(text: str) -> ClassList:
    rows = _rows(text)
    headers = [at for at in range(min(len(rows), HEADER_WITHIN)) if _is_header(rows, at)]
    readings = [_under_header(rows, at) for at in headers] or [_without_header(rows)]
    return max(reversed(readings), key=lambda reading: len(reading.names))


def told_apart(names: list[str], already: list[str]) -> tuple[list[str], list[str]]:
    """The names with each repeat numbered, and the names that were repeated."""
    taken = {name.casefold() for name in already}
    numbers: Counter[str] = Counter()
    distinct, repeated = [], []
    for name in names:
        free, folded = name, name.casefold()
        while free.casefold() in taken:
            numbers[folded] += 1
            free = f"{name} ({numbers[folded] + 1})"
        taken.add(free.casefold())
        distinct.append(free)
        if free != name:
            repeated.append(name)
    return distinct, list(dict.fromkeys(repeated))


def _under_header(rows: Rows, header: int) -> ClassList:
    body = rows[header + 1 :]
    if len(rows[header]) == 1:  # one column, so a comma is part of the name
        body = [[", ".join(filter(None, row))] for row in body]
    columns = _headed_columns(rows[header], body)
    return _collect(body, columns, left_out=rows[: header + 1])


def _without_header(rows: Rows) -> ClassList:
    filled = [row for row in rows if any(row)]
    if len(filled) == 1 and len(_text_columns(filled)) > 2:  # a class typed along one line
        return _collect([[cell] for cell in filled[0]], [0], left_out=[])
    start = _title_rows(rows)
    columns = _text_columns(rows[start:])
    used = list(columns)[: 1 if _has_a_column_of_codes(list(columns.values())) else 2]
    unused = [cells for at, cells in columns.items() if at not in used]
    return _collect(rows[start:], used, left_out=rows[:start] + unused)


def _collect(rows: Rows, columns: list[int], left_out: Rows) -> ClassList:
    found, skipped = [], list(left_out)
    unwanted = set(map(tuple, left_out))
    for row in rows:
        cells = [row[at] for at in columns if at < len(row) and not NOT_A_NAME.fullmatch(row[at])]
        if cells and tuple(row) not in unwanted:  # a header may be repeated on each page
            found.append(LIST_MARK.sub("", " ".join(cells)))
        else:
            skipped.append(row)
    return ClassList(found, [" ".join(filter(None, row)) for row in skipped if any(row)])


def _rows(text: str) -> Rows:
    text = EXCEL_PREAMBLE.sub("", text)
    lines = QUOTED_CELL.sub("", text).splitlines()
    separator = max("\t;,|،", key=lambda mark: sum(mark in line for line in lines))
    # With a quote left open, the reader would swallow every later name.
    text = text.replace('"', "") if text.count('"') % 2 else text
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        return [[one_line(cell) for cell in row] for row in reader]
    except csv.Error:
        return []


def _is_header(rows: Rows, at: int) -> bool:
    """One heading-like word in a row like those above it is a pupil, such as Tom Child."""

    def width(row: list[str]) -> int:
        return sum(not (NOT_A_NAME.fullmatch(cell) or DIGIT_OR_COLON.search(cell)) for cell in row)

    headed = len(_headed_columns(rows[at]))
    if headed != 1:
        return headed > 1
    return width(rows[at]) <= 1 or width(rows[at]) not in map(width, rows[:at])


def _headed_columns(row: list[str], body: Sequence[list[str]] = ()) -> list[int]:
    """If this is a header row, the columns that hold the name, first name first."""
    columns: dict[NamePart, int] = {}
    below = _columns(body)
    for at, cell in enumerate(row):
        if (part := _heading(cell)) is not None and not _mostly(below.get(at, []), ID):
            columns.setdefault(part, at)
    # Beside a first name, plain "Nom" is the last name; beside a last name, "Nombre" is the first.
    order = (NamePart.FIRST, NamePart.WHOLE, NamePart.LAST)
    if NamePart.FIRST in columns and NamePart.LAST in columns:
        columns.pop(NamePart.WHOLE, None)
    return [columns[part] for part in order if part in columns]


def _heading(cell: str) -> NamePart | None:
    if len(cell) >= LONGEST_HEADING or DIGIT.search(cell):
        return None
    words = HEADING_WORD.findall(simplify(cell))
    parts = [vocabulary.name_headings().get(word) for word in words]
    if not parts or None in parts:
        return None
    return next((part for part in parts if part), NamePart.WHOLE)


def _title_rows(rows: Rows) -> int:
    """With no header to go by, a title is a lone first cell that looks unlike the rows below."""
    filled = [(at, cells) for at, row in enumerate(rows) if (cells := list(filter(None, row)))]
    if len(filled) < 3 or len(filled[0][1]) > 1:
        return 0
    (at, (title,)), rest = filled[0], [cells for _, cells in filled[1:]]
    has_the_only_number = NUMBER_AFTER_WORD.search(title) and not any(
        DIGIT.search(cells[0]) for cells in rest
    )
    return at + 1 if has_the_only_number or all(len(cells) > 1 for cells in rest) else 0


def _text_columns(rows: Rows) -> dict[int, list[str]]:
    """The columns that could hold names: not ids, and not a class or year that never varies."""
    columns = _columns(
        [["" if NOT_A_NAME.fullmatch(cell) else cell for cell in row] for row in rows]
    )
    likely = [
        at
        for at, cells in columns.items()
        if (len(cells) < 4 or len(set(cells)) > 1) and not _mostly(cells, ID)
    ]
    return {at: columns[at] for at in sorted(likely or columns)}


def _columns(rows: Sequence[list[str]]) -> dict[int, list[str]]:
    """The filled cells of each column that has any."""
    columns: dict[int, list[str]] = {}
    for row in rows:
        for at, cell in enumerate(row):
            if cell:
                columns.setdefault(at, []).append(cell)
    return columns


def _has_a_column_of_codes(columns: Rows) -> bool:
    """Marks such as F or SEN after a full name must not end up on the pupils' screens."""
    if len(columns) < 2:
        return False
    return _mostly(columns[0], FULL_NAME) and _mostly(columns[1], CODE_IN_CAPITALS)


def _mostly(cells: list[str], pattern: re.Pattern[str]) -> bool:
    return 2 * sum(bool(pattern.fullmatch(cell)) for cell in cells) > len(cells)
