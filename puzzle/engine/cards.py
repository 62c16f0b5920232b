"""The shade card, under the name that it was released with."""

from .kinds.shade import Shade as Card

__all__ = ["Card"]
