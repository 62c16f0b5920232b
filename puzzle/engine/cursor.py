"""Where an arrow key takes the cursor."""

from enum import StrEnum, auto

from .cards import Card
from .shapes import Shape


class Direction(StrEnum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()


def step(card: Card, cursor: int, direction: Direction) -> int:
    sign = 1 if direction in (Direction.RIGHT, Direction.DOWN) else -1
    sideways = direction in (Direction.LEFT, Direction.RIGHT)
    match card.shape:
        case Shape.CIRCLE if sideways or card.wholes == 1:
            return (cursor + sign) % card.cells  # a circle has no edge to stop at
        case Shape.LINE:
            cell = cursor + sign if sideways else cursor
        case _ if not sideways:
            cell = cursor + sign * card.columns
        case _ if 0 <= cursor % card.columns + sign < card.columns:
            cell = cursor + sign
        case _:  # off the side, into the same row of the next whole if there is one
            cell = cursor + sign * (card.parts - card.columns + 1)
    return cell if 0 <= cell < card.cells else cursor
