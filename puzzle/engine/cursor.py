from enum import StrEnum, auto


class Direction(StrEnum):
    """An arrow key. Where it takes the cursor is for the card to say."""

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()

    @property
    def is_sideways(self) -> bool:
        return self in (Direction.LEFT, Direction.RIGHT)

    @property
    def sign(self) -> int:
        return 1 if self in (Direction.RIGHT, Direction.DOWN) else -1
