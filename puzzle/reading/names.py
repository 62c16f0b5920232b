"""A class list, as spreadsheets really save it. The teacher confirms whatever is read here."""

import codecs
import csv
import io
import re
from collections import Counter
from dataclasses import dataclass

from . import vocabulary
from .characters import one_line, simplify
from .vocabulary import NamePart

HEADER_WITHIN = 12  # rows
LIST_MARK = re.compile(r"^(?:\d{1,3}[.)]|[-•*]) ")
NOT_A_NAME = re.compile(r"[\d\s/.,:%+`_-]*|\S+@\S+\.\S+|#N/A|#\w+[!?]")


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
    if re.search(rb"[\xc1-\xed]{4}", data):  # Western names never have four accents in a row
        return data.decode("cp1256")
    western = (data.decode(encoding, "replace") for encoding in ("cp1252", "mac_roman"))
    return max(western, key=lambda text: len(re.findall("[à-ÿ]", text)))


def read(text: str) -> ClassList:
    rows = _rows(text)
    header = next((at for at, row in enumerate(rows[:HEADER_WITHIN]) if _headed_columns(row)), None)
    if header is None:
        start = _title_rows(rows)
        columns = _text_columns(rows[start:])
    else:
        start, columns = header + 1, _headed_columns(rows[header])
    found, skipped = [], rows[:start]
    for row in rows[start:]:
        cells = [row[at] for at in columns if at < len(row) and not NOT_A_NAME.fullmatch(row[at])]
        if cells and not _headed_columns(row):
            found.append(LIST_MARK.sub("", " ".join(cells)))
        else:
            skipped.append(row)
    return ClassList(found, [" ".join(filter(None, row)) for row in skipped if any(row)])


def told_apart(names: list[str], already: list[str]) -> tuple[list[str], list[str]]:
    """The names with each repeat numbered, and the names that were repeated."""
    seen = Counter(name.casefold() for name in already)
    distinct, repeated = [], []
    for name in names:
        seen[name.casefold()] += 1
        count = seen[name.casefold()]
        distinct.append(name if count == 1 else f"{name} ({count})")
        if count == 2:
            repeated.append(name)
    return distinct, repeated


def _rows(text: str) -> list[list[str]]:
    text = re.sub(r"\A\ufeff?(sep=.\s*[\r\n])?", "", text)
    lines = re.sub(r'"[^"]*"', "", text).splitlines()
    separator = max("\t;,|،", key=lambda mark: sum(mark in line for line in lines))
    # With a quote left open, the reader would swallow every later name.
    text = text.replace('"', "") if text.count('"') % 2 else text
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        return [[one_line(cell) for cell in row] for row in reader]
    except csv.Error:
        return []


def _headed_columns(row: list[str]) -> list[int]:
    """If this is a header row, the columns that hold the name, first name first."""
    columns: dict[NamePart, int] = {}
    for at, cell in enumerate(row):
        words = re.findall(r"[^\W\d_]{2,}", simplify(cell)) if len(cell) < 40 else []
        parts = [vocabulary.name_headings().get(word) for word in words]
        if parts and None not in parts and not re.search(r"\d", cell):
            columns.setdefault(next((part for part in parts if part), NamePart.WHOLE), at)
    # Beside a first name, plain "Nom" is the last name; beside a last name, "Nombre" is the first.
    order = (NamePart.FIRST, NamePart.WHOLE, NamePart.LAST)
    if NamePart.FIRST in columns and NamePart.LAST in columns:
        columns.pop(NamePart.WHOLE, None)
    return [columns[part] for part in order if part in columns]


def _title_rows(rows: list[list[str]]) -> int:
    """With no header to go by, a title is a lone first cell that looks unlike the rows below."""
    filled = [(at, cells) for at, row in enumerate(rows) if (cells := list(filter(None, row)))]
    if len(filled) < 3 or len(filled[0][1]) > 1:
        return 0
    (at, (title,)), rest = filled[0], [cells for _, cells in filled[1:]]
    has_the_only_number = re.search(r"\w \d", title) and not any(
        re.search(r"\d", cells[0]) for cells in rest
    )
    return at + 1 if has_the_only_number or all(len(cells) > 1 for cells in rest) else 0


def _text_columns(rows: list[list[str]]) -> list[int]:
    """With no header, the first two columns of words. One that never varies is a class or a year."""
    columns: dict[int, list[str]] = {}
    for row in rows:
        for at, cell in enumerate(row):
            if not NOT_A_NAME.fullmatch(cell):
                columns.setdefault(at, []).append(cell)
    varied = [at for at, cells in columns.items() if len(cells) < 4 or len(set(cells)) > 1]
    return sorted(varied or columns)[:2]
