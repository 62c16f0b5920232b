"""The twelve practice levels, and their chapters."""

from .level import Level, Problem
from .shapes import Shape

GRADE_3 = (2, 3, 4, 6, 8)
GRADE_4 = (2, 3, 4, 5, 6, 8, 10, 12)
GRID, STRIP, CIRCLE, LINE = Shape


def one_part(card: Problem) -> bool:
    return card.is_unit and card.keeps_parts


def several_parts(card: Problem) -> bool:
    return card.keeps_parts and not (card.is_unit or card.is_over_one)


def split_one_part(card: Problem) -> bool:
    return card.is_unit and card.splits_parts


def split_several_parts(card: Problem) -> bool:
    return card.splits_parts and not (card.is_unit or card.is_over_one)


def join_parts(card: Problem) -> bool:
    return card.joins_parts and not card.is_over_one


def other_parts_up_to_one(card: Problem) -> bool:
    return not (card.keeps_parts or card.is_over_one)


def split_under_one(card: Problem) -> bool:
    return card.splits_parts and card.is_under_one


def join_under_one(card: Problem) -> bool:
    return card.joins_parts and card.is_under_one


def two_steps(card: Problem) -> bool:
    return card.takes_two_steps and card.is_under_one


def other_parts_over_one(card: Problem) -> bool:
    return card.is_over_one and not card.keeps_parts


def other_parts_under_one(card: Problem) -> bool:
    return card.is_under_one and not card.keeps_parts


def several_parts_in_lowest_terms(card: Problem) -> bool:
    return card.is_under_one and card.is_in_lowest_terms and not card.is_unit


_IN_ORDER = (
    Level(
        number=1,
        admits=one_part,
        denominators=GRADE_3,
        part_counts=GRADE_3,
        shapes=(STRIP, CIRCLE),
        example=Problem(1, 6, 6),
    ),
    Level(
        number=2,
        admits=several_parts,
        denominators=GRADE_3,
        part_counts=GRADE_3,
        shapes=(STRIP, CIRCLE),
        example=Problem(5, 8, 8),
    ),
    Level(
        number=3,
        admits=split_one_part,
        denominators=GRADE_3,
        part_counts=(4, 6, 8, 12),
        shapes=(STRIP, GRID),
        example=Problem(1, 4, 12),
    ),
    Level(
        number=4,
        admits=split_several_parts,
        denominators=GRADE_3,
        part_counts=(4, 6, 8, 12),
        shapes=(GRID, CIRCLE),
        example=Problem(2, 3, 12),
    ),
    Level(
        number=5,
        admits=join_parts,
        denominators=GRADE_3,
        part_counts=GRADE_3,
        shapes=(STRIP, CIRCLE),
        example=Problem(2, 8, 4),
    ),
    Level(
        number=6,
        admits=other_parts_up_to_one,
        denominators=GRADE_3,
        part_counts=GRADE_3,
        shapes=(LINE,),
        example=Problem(6, 8, 4),
    ),
    Level(
        number=7,
        admits=split_under_one,
        denominators=GRADE_4,
        part_counts=GRADE_4,
        shapes=(GRID, STRIP, CIRCLE),
        example=Problem(3, 5, 10),
    ),
    Level(
        number=8,
        admits=join_under_one,
        denominators=GRADE_4,
        part_counts=GRADE_4,
        shapes=(STRIP, CIRCLE),
        example=Problem(9, 12, 4),
    ),
    Level(
        number=9,
        admits=two_steps,
        denominators=GRADE_4,
        part_counts=GRADE_4,
        shapes=(STRIP, GRID),
        example=Problem(6, 8, 12),
    ),
    Level(
        number=10,
        admits=other_parts_over_one,
        denominators=(2, 3, 4, 6),
        part_counts=(2, 3, 4, 6),
        shapes=(CIRCLE, STRIP, LINE),
        example=Problem(4, 3, 6),
    ),
    Level(
        number=11,
        admits=other_parts_under_one,
        denominators=(10, 100),
        part_counts=(2, 4, 5, 10, 20),
        shapes=(STRIP, GRID),
        example=Problem(15, 100, 20),
    ),
    Level(
        number=12,
        admits=several_parts_in_lowest_terms,
        denominators=GRADE_4,
        part_counts=(15, 16, 18, 20, 24),
        shapes=(GRID,),
        example=Problem(3, 8, 16),
    ),
)
LEVELS = {level.number: level for level in _IN_ORDER}
CHAPTERS = {
    "parts": (1, 2),
    "equal": (3, 4, 5, 6, 7, 8, 9, 10, 12),
    "tenths": (11,),
}
COURSE = [LEVELS[number] for numbers in CHAPTERS.values() for number in numbers]


def chapter_of(level: Level) -> str:
    return next(chapter for chapter, numbers in CHAPTERS.items() if level.number in numbers)


def next_after(level: Level) -> Level | None:
    return next(iter(COURSE[COURSE.index(level) + 1 :]), None)
